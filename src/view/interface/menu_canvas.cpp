#include "view/interface/menu_canvas.hpp"

#include <fmt/format.h>

namespace dusk {

std::string clock_time(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string describe_save(const MenuCanvas& canvas) {
    const std::optional<Save>& saved = canvas.game.saved;
    if (!saved) return canvas.kit.explain(Reason::no_save);
    const std::string& level = canvas.content.levels.at(saved->level_index).name;
    return canvas.kit.words("title.save",
                            {{"level", canvas.kit.name_of_level(level)}, {"time", clock_time(saved->tally.ticks)}});
}

void draw_entry(const MenuCanvas& canvas, Box row, std::string_view words, int entry, int selected, bool dimmed) {
    canvas.hotspots.add(row, {entry});
    Colour tone = dimmed ? colour::dusk[6] : colour::peach;
    if (entry == selected) {
        tone = dimmed ? colour::mauve : colour::white;
        canvas.painter.nine_slice(canvas.kit.art.sprite(dimmed ? "well" : "highlight"), row, 2);
        canvas.painter.sprite(canvas.kit.art.animation("pointer").looped(canvas.on_top ? canvas.clock : 0),
                              {row.left + 6, row.centre().y - 1});
    }
    canvas.kit.font.draw(canvas.painter, words, {row.left + 18, row.centre().y - 4}, {tone});
}

std::string name_of_result(const InterfaceKit& kit, const Items& items, const Recipe& recipe) {
    std::string name = kit.name_of_item(items[recipe.result]);
    if (recipe.count == 1) return name;
    return kit.words("bag.several", {{"count", std::to_string(recipe.count)}, {"item", name}});
}

}  // namespace dusk
