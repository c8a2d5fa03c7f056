#include "view/interface/prompt.hpp"

#include "game/input.hpp"

namespace dusk {
namespace {

constexpr int prompt_line = key_cap_height + 2;
constexpr int capital_height = 7;
constexpr int word_gap = 3;

bool is_button(std::string_view name) {
    return name == inspector_button || std::ranges::find(button_names, name) != button_names.end();
}

/// Takes a key, or the text before the next brace, off the front of a word. Braces round anything else stay text.
Prompt::Piece take_piece(const Kit& kit, std::string_view& word) {
    const std::size_t close = word.find('}');
    if (word.front() == '{' && close != std::string_view::npos && is_button(word.substr(1, close - 1))) {
        Prompt::Piece key{kit.key_for(word.substr(1, close - 1)), true};
        word.remove_prefix(close + 1);
        return key;
    }
    Prompt::Piece plain{std::string(word.substr(0, word.find('{', 1)))};
    word.remove_prefix(plain.text.size());
    return plain;
}

}  // namespace

Prompt::Prompt(const Kit& kit, std::string_view text, int room) : kit_(&kit) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(" \n"), text.size());
        if (end > 0) add_word(text.substr(0, end), room);
        if (end < text.size() && text[end] == '\n') end_line();
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    end_line();
    size_ = {std::ranges::max(line_widths_), cursor_.y - prompt_line + capital_height};
    for (Piece& piece : pieces_) piece.at.x += (size_.x - line_widths_[piece.at.y / prompt_line]) / 2;
}

void Prompt::add_word(std::string_view word, int room) {
    std::vector<Piece> parts;
    int width = 0;
    while (!word.empty()) {
        Piece& piece = parts.emplace_back(take_piece(*kit_, word));
        piece.at.x = width;
        width += (piece.is_key ? key_cap_width(*kit_, piece.text) : kit_->font.width(piece.text)) + 1;
    }
    if (cursor_.x > 0 && cursor_.x + width - 1 > room) end_line();
    for (Piece& piece : parts) pieces_.push_back({std::move(piece.text), piece.is_key, piece.at + cursor_});
    cursor_.x += width + word_gap;
}

void Prompt::end_line() {
    line_widths_.push_back(std::max(cursor_.x - word_gap - 1, 0));
    cursor_ = {0, cursor_.y + prompt_line};
}

void Prompt::draw(Painter& painter, Vec at, Pen pen) const {
    if (pen.align == Align::centre) at.x -= size_.x / 2;
    if (pen.align == Align::right) at.x -= size_.x;
    pen.align = Align::left;
    for (const Piece& piece : pieces_) {
        if (piece.is_key) {
            draw_key_cap(painter, *kit_, piece.text, at + piece.at);
        } else {
            kit_->font.draw(painter, piece.text, at + piece.at, pen);
        }
    }
}

}  // namespace dusk
