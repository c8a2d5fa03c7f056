// Ending: the epilogue, line by line, and the figures of the whole game.
#include "view/interface/menu_canvas.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

/// It depends on her answers. A game in which she gave none has had no story, and ends with one plain line.
std::vector<std::string> epilogue_of(const MenuCanvas& canvas) {
    if (canvas.world.answers.none()) return {"ending.epilogue"};
    std::vector<std::string> keys;
    for (const Line& line : canvas.content.story.epilogue) {
        if (line.is_said_after(canvas.world.answers)) keys.push_back(line.text);
    }
    return keys;
}

void draw_epilogue(const MenuCanvas& canvas, int age) {
    constexpr int between_lines = 100;
    constexpr int fades_in = 30;
    constexpr int line_gap = 3;
    const Font& font = canvas.kit.font;
    const std::vector<std::string> keys = epilogue_of(canvas);
    Vec size;
    for (const std::string& key : keys) {
        for (const std::string& row : font.wrap(canvas.kit.words(key), epilogue_room))
            size = {std::max(size.x, font.width(row)), size.y + font.line_height()};
        size.y += line_gap;
    }
    Vec at{picture_width / 2, 78};
    canvas.painter.fade(215);
    canvas.painter.nine_slice(canvas.kit.art.sprite("speech"),
                              Box{-size.x / 2 - 14, -10, size.x / 2 + 14, size.y + 3}.moved(at), 4);
    canvas.painter.fade();
    for (const std::string& key : keys) {
        const Pen pen{.align = Align::centre, .alpha = std::clamp(age * opaque / fades_in, 0, opaque)};
        at.y = draw_paragraph(canvas.painter, font, canvas.kit.words(key), at, epilogue_room, pen) + line_gap;
        age -= between_lines;
    }
}

void draw_tally(const MenuCanvas& canvas, Box area) {
    const InterfaceKit& kit = canvas.kit;
    const Tally& tally = canvas.world.tally;
    const std::string secrets = kit.words(
        "ending.found", {{"found", std::to_string(tally.secrets_found)}, {"total", std::to_string(tally.secrets)}});
    const std::array<Blank, 3> figures{{{"ending.time", clock_time(tally.ticks)},
                                        {"ending.deaths", std::to_string(tally.deaths)},
                                        {"ending.secrets", secrets}}};
    canvas.painter.nine_slice(kit.art.sprite("speech"), area, 4);
    int x = area.centre().x - 92;
    for (const auto& [label, figure] : figures) {
        kit.font.draw(canvas.painter, kit.words(label), {x, area.top + 7}, {colour::mauve, Align::centre});
        kit.large_font.draw(canvas.painter, figure, {x, area.top + 19}, {colour::gold, Align::centre});
        x += 92;
    }
}

}  // namespace

void draw_screen(const MenuCanvas& canvas, const screens::Ending& ending) {
    const InterfaceKit& kit = canvas.kit;
    const int middle = picture_width / 2;
    canvas.hotspots.add(whole_picture, {});
    canvas.painter.sprite(kit.art.sprite("brush_stroke"), {middle, 40});
    kit.large_font.draw(canvas.painter, kit.words("ending.title"), {middle, 32},
                        {colour::cream, Align::centre, colour::cinnabar[1]});
    draw_epilogue(canvas, ending.age);
    draw_tally(canvas, box_at({middle - 150, 298 + still_to_slide(30, canvas.age, 30)}, {300, 40}));
    if (ending.age >= screens::Ending::input_lock_ticks) {
        Prompt(kit, kit.words("ending.leave"))
            .draw(canvas.painter, {middle, 346}, {.align = Align::centre, .outlined = true});
    }
}

}  // namespace dusk
