#include "view/interface/kit.hpp"

#include <cctype>
#include <utility>

#include "content/utf8.hpp"
#include "game/enemies/enemy_kind.hpp"
#include "game/items/items.hpp"

namespace dusk {

InterfaceKit::InterfaceKit(Atlases& all_atlases, Text all_text)
    : atlases(&all_atlases),
      font(all_atlases, "regular"),
      large_font(all_atlases, "large"),
      art(all_atlases.atlas("interface")),
      icons(all_atlases.atlas("items")) {
    set_text(std::move(all_text));
}

void InterfaceKit::set_text(Text all_text) {
    text = std::move(all_text);
    const bool is_tall = text.has("language.name") && has_wide_character(text["language.name"]);
    font.set_tall_lines(is_tall);
    large_font.set_tall_lines(is_tall);
}

std::string InterfaceKit::words(std::string_view key, std::initializer_list<Blank> fillings) const {
    return text.filled(key, fillings);
}

std::string InterfaceKit::name_of_item(const Item& item) const { return words("items." + item.id + ".name"); }

std::string InterfaceKit::name_of_level(const std::string& level) const {
    return text.has("levels." + level) ? words("levels." + level) : level;
}

std::string InterfaceKit::name_of_boss(const EnemyKind& boss) const {
    const std::string key = "bosses." + std::string(boss.name) + ".name";
    return words(text.has(key) ? key : "hud.boss");
}

std::string InterfaceKit::explain(Reason reason) const {
    std::string sentence = words("language.sentence", {{"words", text[reason]}});
    if (!sentence.empty())
        sentence.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence.front())));
    return sentence;
}

std::string InterfaceKit::key_for(std::string_view button) const {
    if (button == inspector_button) return "F1";
    const auto bound = keys.find(button);
    return bound == keys.end() || bound->second.empty() ? std::string(button) : bound->second.front();
}

int key_cap_width(const InterfaceKit& kit, std::string_view key) {
    return std::max(kit.font.width(key) + 8, key_cap_height);
}

int draw_key_cap(Painter& painter, const InterfaceKit& kit, std::string_view key, Vec at) {
    const int taller = is_ascii(key) ? 0 : 1;  // at the top and at the foot, for the packaged font
    const Box cap = box_at(at + Vec{0, -3 - taller}, {key_cap_width(kit, key), key_cap_height + 1 + 2 * taller});
    const int lower = taller > 0 && is_letter(first_character(key)) ? 1 : 0;  // its capitals are higher than ours
    painter.nine_slice(kit.art.sprite("key"), cap, 3);
    kit.font.draw(painter, key, {cap.centre().x, at.y + lower}, {colour::dusk[2], Align::centre, std::nullopt});
    return cap.right;
}

void draw_panel(Painter& painter, const InterfaceKit& kit, Box area, std::string_view title, bool on_top) {
    painter.fill(area.moved({4, 4}), colour::ink);
    painter.nine_slice(kit.art.sprite(on_top ? "panel_on_top" : "panel"), area, 22);
    const Vec middle{area.centre().x, area.top + 7};
    kit.font.draw(painter, title, middle, {on_top ? colour::cream : colour::peach, Align::centre});
    const Sprite flourish = kit.art.sprite(on_top ? "flourish_on_top" : "flourish");
    const int apart = kit.font.width(title) / 2 + 10;
    for (const int side : {-1, 1}) painter.sprite(flourish, middle + Vec{side * apart, 3}, {.facing = -side});
}

void draw_rule(Painter& painter, const InterfaceKit& kit, Vec left, int width) {
    painter.fill(box_at(left, {width, 1}), colour::slate);
    painter.sprite(kit.art.sprite("diamond"), left + Vec{width / 2, 0});
}

void draw_seal(Painter& painter, const InterfaceKit& kit, std::string_view words, Vec middle) {
    if (words.empty()) return;
    const Font& font = kit.large_font;
    const Vec half{font.width(words) / 2 + 7, font.line_height() / 2 + 3};
    const Box seal = box_at(middle - half, half + half);
    painter.fill(seal, colour::cinnabar[1]);
    painter.outline(inset(seal, -1), colour::ink);
    painter.outline(inset(seal, 1), colour::gold);
    font.draw(painter, words, middle - Vec{0, font.capital_height() / 2},
              {colour::cream, Align::centre, colour::cinnabar[0]});
}

int draw_paragraph(Painter& painter, const Font& font, std::string_view text, Vec at, int room, const Pen& pen) {
    for (const std::string& line : font.wrap(text, room)) {
        font.draw(painter, line, at, pen);
        at.y += font.line_height();
    }
    return at.y;
}

}  // namespace dusk
