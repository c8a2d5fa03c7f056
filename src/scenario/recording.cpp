#include "scenario/recording.hpp"

#include <fmt/format.h>

#include "content/records_file.hpp"
#include "content/save_file.hpp"
#include "platform/platform.hpp"
#include "scenario/scenario.hpp"

namespace dusk {
namespace {

std::string button_line(std::string_view verb, Buttons buttons) {
    if (!buttons.any()) return "";
    std::string line(verb);
    for (const Button button : all_buttons) {
        if (buttons.has(button)) line += fmt::format(" {}", name_of(button));
    }
    return line + "\n";
}

std::string point_line(std::optional<Pointer> pointer) {
    if (!pointer) return "";
    return fmt::format("point {}{}\n", pointer->entry, pointer->value ? fmt::format(" {}", *pointer->value) : "");
}

std::string wait_line(int ticks) { return ticks > 0 ? fmt::format("wait {}\n", ticks) : ""; }

}  // namespace

std::string start_line(const Assets& assets, std::optional<std::size_t> level,
                       const std::filesystem::path& scenario_folder) {
    if (!level) return "title\n";
    const std::filesystem::path& file = assets.level_files.at(*level);
    const std::string& name = assets.content.levels.at(*level).name;
    const bool is_shipped =
        file == (assets.folders / "levels").find(file.filename()) && assets.content.find_level(name) == level;
    // The quotes keep a # or a space in the name from being read as anything else.
    if (is_shipped)
        return fmt::format(fmt::runtime(name.find('#') == std::string::npos ? "level {}\n" : "level \"{}\"\n"), name);
    const std::filesystem::path home = platform::real_path(scenario_folder / ".");
    return fmt::format("level \"{}\"\n", platform::real_path(file).lexically_proximate(home).generic_string());
}

std::string save_lines(const Assets& assets, const Save& saved) {
    return "save\n" + write_save(saved, assets.content) + "end\n";
}

std::string records_lines(const Assets& assets, const Records& records) {
    const RecordBook book = book_of(records, assets.content);
    return book.empty() ? "" : "records\n" + write_records(book) + "end\n";
}

std::string preference_lines(const Preferences& preferences) {
    std::string lines;
    for (const Preference preference : all_preferences) {
        const PreferenceRange& range = range_of(preference);
        const int value = preferences[preference];
        if (value != range.usual) lines += fmt::format("set options.{} {}\n", range.name, value);
    }
    return lines;
}

std::string input_lines(std::span<const Input> inputs, Buttons held_before) {
    std::string lines;
    Buttons held = held_before;
    int waited = 0;
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        const Buttons down = inputs[tick].down();
        const Buttons pressed = inputs[tick].presses_after(held);
        const Buttons still_held = tick + 1 < inputs.size() ? inputs[tick + 1].held - inputs[tick + 1].pressed : down;
        const Buttons tapped = pressed - still_held;
        const Buttons released = (held - down) | (held & (pressed - tapped));

        const std::string changes = point_line(inputs[tick].pointer) + button_line("release", released) +
                                    button_line("hold", pressed - tapped) + button_line("tap", tapped);
        if (!changes.empty()) lines += wait_line(std::exchange(waited, 0)) + changes;
        if (!tapped.any()) ++waited;
        held = down - tapped;
    }
    return lines + wait_line(waited);
}

std::string expectation_lines(const Assets& assets, const Game& game) {
    std::vector<std::string> fields{"tick",   "screen",      "selected",    "movement",  "action", "hero.x",
                                    "hero.y", "hero.facing", "hero.health", "hero.ammo", "deaths", "secrets"};
    for (const Bag::Slot& slot : game.world.bag.slots()) fields.push_back("bag." + assets.content.items[slot.item].id);
    for (std::size_t index = 0; index < game.world.enemies.size(); ++index) {
        fields.push_back(fmt::format("enemies.{}.health", index));
    }
    if (game.lesson) fields.insert(fields.end(), {"lesson.name", "lesson.step", "lesson.done", "lesson.x"});
    std::string lines;
    for (const std::string& field : fields) {
        lines += fmt::format("expect {} = {}\n", field, to_string(read_field(assets, game, Journal::muted(), field)));
    }
    return lines;
}

std::string write_recording(const Assets& assets, std::string_view start, std::span<const Input> inputs,
                            const Game& end) {
    return fmt::format("format {}\ncontent {}\n{}\n{}\n{}", scenario_format, assets.fingerprint(), start,
                       input_lines(inputs), expectation_lines(assets, end));
}

}  // namespace dusk
