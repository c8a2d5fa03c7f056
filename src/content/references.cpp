#include "content/references.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/file_error.hpp"
#include "content/suggest.hpp"
#include "fsm/family.hpp"
#include "game/hero/hero_data.hpp"
#include "game/names_of.hpp"

namespace dusk {
namespace {

// Each of these says what is wrong, or gives nothing.

std::string text_problem(const std::string& key, const Text& text, std::string_view text_file) {
    return text.has(key) ? "" : fmt::format("there is no text '{}'; add it to data/text/{}.toml", key, text_file);
}

std::string level_problem(const Placement& placed, const Setting& next, const Content& content) {
    if (next.text.empty() || content.find_level(next.text)) return "";
    if (next.is_from_tile) return "";  // `level_warnings` tells of it
    return fmt::format("the {} leads to '{}'{}; name a map in the levels folder, without .tmx", placed.kind->name,
                       next.text, did_you_mean(next.text, names_of(content.levels)));
}

std::string name_problem(const std::string& name, std::string_view sort, const std::vector<std::string_view>& names) {
    if (std::ranges::count(names, name) > 0) return "";
    return fmt::format("there is no {} '{}'{}; choose from {}", sort, name, did_you_mean(name, names),
                       fmt::join(names, ", "));
}

std::string talk_problem(const std::string& name, const Story& story, const Level& level) {
    const std::optional<std::size_t> found = story.find_talk(name);
    if (found && story.talks[*found].start != Talk::Start::arrival && level.arena() == nullptr)
        return fmt::format("the talk '{}' starts with a boss's fight or its end, but the level has no arena", name);
    return name_problem(name, "talk", names_of(story.talks));
}

std::string state_problem(const std::string& name, const fsm::ChartInfo& chart) {
    return name.empty() ? "" : name_problem(name, fmt::format("{} state", chart.name), fsm::leaves_of(chart, ""));
}

std::string setting_problem(const Level& level, const Placement& placed, const Property& property,
                            const Content& content, const Text& text) {
    const Setting& setting = placed[property.name];
    switch (property.type) {
        case Property::Type::level: return level_problem(placed, setting, content);
        case Property::Type::talk: return talk_problem(setting.text, content.story, level);
        case Property::Type::text: return text_problem(setting.text, text, "prompts");
        case Property::Type::movement: return state_problem(setting.text, movement::Machine::describe());
        case Property::Type::action: return state_problem(setting.text, action::Machine::describe());
        default: return "";
    }
}

}  // namespace

void check_references(const Level& level, const std::filesystem::path& file, const Content& content, const Text& text) {
    const auto require_no = [&](const std::string& problem, int line) {
        if (!problem.empty()) throw FileError(file, line, problem);
    };
    for (const Sign& sign : level.signs) require_no(text_problem(sign.text, text, "signs"), sign.line);
    for (const Placement& placed : level.objects) {
        for (const Property& property : placed.kind->properties)
            require_no(setting_problem(level, placed, property, content, text), placed[property.name].line);
    }
}

}  // namespace dusk
