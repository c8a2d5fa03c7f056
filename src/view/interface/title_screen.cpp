#include "view/interface/menu_canvas.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {

void draw_screen(const MenuCanvas& canvas, const screens::Title& title) {
    const InterfaceKit& kit = canvas.kit;
    const int middle = picture_width / 2;
    canvas.painter.sprite(kit.art.sprite("logo"), {middle, 72 - still_to_slide(24, canvas.age, 40)});
    draw_seal(canvas.painter, kit, kit.words("language.subtitle"), {middle, 124 - still_to_slide(24, canvas.age, 40)});
    if (!canvas.on_top) return;

    // What follows Quit is set apart from it by a rule.
    constexpr int quit = static_cast<int>(screens::Title::Entry::quit);
    constexpr int first_extra = quit + 1;
    const int hidden_rows = kit.offers_quit ? 0 : 1;
    constexpr int rule_room = 5;
    const int height = 13 + rule_room + 17 * (static_cast<int>(screens::Title::entries.size()) - hidden_rows);
    const Box area = box_at(Vec{middle - 66, std::min(328, canvas.bottom - 2) - height} + canvas.shift, {132, height});
    canvas.painter.nine_slice(kit.art.sprite("speech"), area, 4);
    for (int entry = 0; entry < std::ssize(screens::Title::entries); ++entry) {
        if (entry == quit && !kit.offers_quit) continue;
        const bool is_continue = static_cast<screens::Title::Entry>(entry) == screens::Title::Entry::resume;
        const int top = area.top + 7 + entry * 17 + (entry >= first_extra ? rule_room - hidden_rows * 17 : 0);
        const Box row = box_at({area.left + 8, top}, {116, 16});
        if (entry == first_extra) canvas.painter.fill(box_at({row.left + 4, top - 3}, {108, 1}), colour::slate);
        draw_entry(canvas, row, kit.words("title." + std::string(screens::Title::entries.at(entry))), entry,
                   title.selected, is_continue && !canvas.game.saved);
        if (!is_continue || entry != title.selected) continue;
        const std::string note = describe_save(canvas);
        canvas.painter.nine_slice(kit.art.sprite("speech"),
                                  box_at({area.right + 2, row.top - 2}, {kit.font.width(note) + 16, 20}), 4);
        kit.font.draw(canvas.painter, note, {area.right + 10, row.top + 4},
                      {canvas.game.saved ? colour::gold : colour::red});
    }
}

}  // namespace dusk
