#include "view/interface/sheet.hpp"

#include <fmt/core.h>

namespace dusk {

std::string clock_time(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string describe_save(const Sheet& sheet) {
    const std::optional<Save>& saved = sheet.game.saved;
    if (!saved) return sheet.kit.explain(Reason::no_save);
    const std::string& level = sheet.content.levels.at(saved->level_index).name;
    const std::string key = "levels." + level;
    return sheet.kit.words("title.save", {{"level", sheet.kit.text.has(key) ? sheet.kit.words(key) : level},
                                          {"time", clock_time(saved->tally.ticks)}});
}

void draw_entry(const Sheet& sheet, Box row, std::string_view words, bool selected, bool dimmed) {
    Colour tone = dimmed ? colour::dusk[6] : colour::peach;
    if (selected) {
        tone = dimmed ? colour::mauve : colour::white;
        sheet.painter.nine_slice(sheet.kit.art.sprite(dimmed ? "well" : "highlight"), row, 2);
        sheet.painter.sprite(sheet.kit.art.animation("pointer").looped(sheet.on_top ? sheet.clock : 0),
                             {row.left + 6, row.centre().y - 1});
    }
    sheet.kit.font.draw(sheet.painter, words, {row.left + 18, row.centre().y - 4}, {tone});
}

std::string name_of_result(const Kit& kit, const Items& items, const Recipe& recipe) {
    std::string name = kit.name_of_item(items[recipe.result]);
    if (recipe.count == 1) return name;
    return kit.words("bag.several", {{"count", std::to_string(recipe.count)}, {"item", name}});
}

}  // namespace dusk
