#include "view/interface/prompt.hpp"

#include "content/strings.hpp"
#include "game/input.hpp"
#include "view/paint/line_breaking.hpp"

namespace dusk {
namespace {

constexpr int prompt_line = key_cap_height + 2;
constexpr int capital_height = 7;
constexpr int word_gap = 3;

bool is_button(std::string_view name) {
    return name == inspector_button || std::ranges::find(button_names, name) != button_names.end();
}

/// Takes a key, or the text before the next brace, off the front of a word. Braces round anything else stay text.
Prompt::Piece take_piece(const InterfaceKit& kit, std::string_view& word) {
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

struct PromptLine {
    std::vector<Prompt::Piece> pieces;
    int width = 0;
};

PromptLine lay_out_line(const InterfaceKit& kit, std::string_view text) {
    PromptLine line;
    for (const std::string& word : split(text, " ")) {
        int x = line.pieces.empty() ? 0 : line.width + 1 + word_gap;
        for (std::string_view rest = word; !rest.empty(); x = line.width + 1) {
            Prompt::Piece& piece = line.pieces.emplace_back(take_piece(kit, rest));
            piece.at.x = x;
            line.width = x + (piece.is_key ? key_cap_width(kit, piece.text) : kit.font.width(piece.text));
        }
    }
    return line;
}

}  // namespace

Prompt::Prompt(const InterfaceKit& kit, std::string_view text, int room) : kit_(&kit), size_{0, capital_height} {
    const auto width_of = [&kit](std::string_view part) { return lay_out_line(kit, part).width; };
    std::vector<PromptLine> lines;
    for (const std::string_view line : break_lines(text, room, width_of)) {
        size_.x = std::max(size_.x, lines.emplace_back(lay_out_line(kit, line)).width);
    }
    int y = 0;
    for (PromptLine& line : lines) {
        for (Piece& piece : line.pieces) {
            pieces_.push_back({std::move(piece.text), piece.is_key, {piece.at.x + (size_.x - line.width) / 2, y}});
        }
        size_.y = y + capital_height;
        y += prompt_line;
    }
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
