#include "scenario/fields.hpp"

#include <fmt/ranges.h>

#include <limits>
#include <map>

#include "content/words.hpp"
#include "fsm/family.hpp"
#include "game/names_of.hpp"
#include "lessons/fields.hpp"
#include "scenario/chart.hpp"
#include "screens/screens.hpp"

namespace dusk {
namespace {

template <class... Lists>
Domain one_of(const Lists&... lists) {
    Domain domain{Domain::Kind::name};
    const auto add = [&](const auto& list) {
        for (const auto& name : list) domain.add(name);
    };
    (add(lists), ...);
    return domain;
}

template <class... Lists>
Domain path_of(const Lists&... lists) {
    return {Domain::Kind::path, one_of(lists...).names};
}

Names states_in(const std::vector<fsm::ChartInfo>& charts) {
    Names names;
    for (const fsm::ChartInfo& chart : charts) names = one_of(names, names_of(chart.states)).names;
    return names;
}

Names move_names() {
    Names names;
    for (const EnemyKind* kind : all_enemy_kinds()) names = one_of(names, names_of(kind->moves)).names;
    return names;
}

/// Fields of a trace line, with N for an index and ITEM for an item's id.
using Fields = std::map<std::string, Domain>;

Fields fields_from_content(const Content& content) {
    const Names null{"null"};
    const Names items = content.items.ids();
    const auto courses = names_of(content.courses);
    const auto lessons = names_of(content.lessons);
    return {{"lesson.name", one_of(lessons, null)},
            {"talk.name", one_of(names_of(content.story.talks), null)},
            {"answers", path_of(content.story.answers)},
            {"selected", one_of(items, screens::Actions::entries, screens::Pause::entries, screens::Title::entries,
                                screens::Options::entries, screens::Confirm::entries, courses, lessons,
                                content.story.answers, null)},
            {"hero.item", one_of(items, null)},
            {"level", one_of(names_of(content.levels))}};
}

Fields fields_from_code() {
    const Names null{"null"};
    const auto legs = names_of(movement::Machine::describe().states);
    const auto hands = names_of(action::Machine::describe().states);
    const auto screen_names = fsm::leaves_of(screens::Stack::describe(), "");
    const std::vector<fsm::ChartInfo> charts = all_charts();
    const Domain any_state = one_of(states_in(charts));

    Fields fields{{"screen", one_of(screen_names)},
                  {"screens", path_of(screen_names)},
                  {"screens.N", one_of(screen_names)},
                  {"movement", path_of(legs)},
                  {"action", path_of(hands)},
                  {"enemies.N.kind", one_of(names_of(all_enemy_kinds()))},
                  {"enemies.N.state", path_of(states_in(enemy_charts()))},
                  {"enemies.N.move", one_of(move_names(), null)},
                  {"objects.N.kind", one_of(names_of(all_object_kinds()))},
                  {"objects.N.state", path_of(states_in(object_charts()))},
                  {"object.N.kind", one_of(names_of(all_object_kinds()))},
                  {"object.N.state", path_of(states_in(object_charts()))},
                  {"events.N.type", one_of(Names{"enter", "exit", "pause", "resume", "refused"})},
                  {"events.N.machine", one_of(names_of(charts))},
                  {"events.N.state", any_state},
                  {"events.N.input", one_of(button_names)},
                  {"events.N.by", any_state},
                  {"events.N.reason", {Domain::Kind::any_text}},
                  {"lesson.done", one_of(Names{"true", "false"})},
                  {"score.rank", one_of(rank_names, null)},
                  {"refused", one_of(reason_names, null)}};
    for (const char* number : {"tick",
                               "hero.x",
                               "hero.y",
                               "hero.vx",
                               "hero.vy",
                               "hero.facing",
                               "hero.health",
                               "hero.ammo",
                               "bag.ITEM",
                               "enemies.N.x",
                               "enemies.N.y",
                               "enemies.N.health",
                               "enemies.N.posture",
                               "enemies.N.facing",
                               "objects.N.id",
                               "objects.N.x",
                               "objects.N.y",
                               "object.N.x",
                               "object.N.y",
                               "events.N.enemy",
                               "events.N.object",
                               "talk.line",
                               "lesson.step",
                               "lesson.goals",
                               "score.ticks",
                               "score.wounds",
                               "score.parries",
                               "deaths",
                               "secrets"}) {
        fields.emplace(number, Domain{});
    }
    for (const lessons::Field& field : lessons::all_fields()) fields.emplace(field.name, field.domain());
    for (const PreferenceRange& range : preference_ranges)
        fields.emplace(fmt::format("options.{}", range.name), Domain{});
    return fields;
}

}  // namespace

Domain domain_of(std::string& field, const Content& content) {
    Names parts = split(field, ".");
    Names pattern = parts;
    if (parts.size() > 1 && parts[0] == "bag") {
        choose(parts[1], content.items.ids(), "item");
        pattern[1] = "ITEM";
    } else if (parts.size() > 1 && parts[1].find_first_not_of("0123456789") == std::string::npos) {
        parts[1] =
            std::to_string(parse_number(parts[1], 0, parts[0] == "object" ? std::numeric_limits<int>::max() : 9999));
        pattern[1] = "N";
    }
    const std::string wanted = fmt::format("{}", fmt::join(pattern, "."));
    static const Fields from_code = fields_from_code();  // once, because it describes every chart
    const auto found = [&](const Fields& fields) {
        field = fmt::format("{}", fmt::join(parts, "."));
        return fields.at(wanted);
    };
    if (from_code.contains(wanted)) return found(from_code);
    Fields fields = fields_from_content(content);
    if (fields.contains(wanted)) return found(fields);

    fields.insert(from_code.begin(), from_code.end());
    Names names;
    for (const auto& [name, domain] : fields) names.push_back(name);
    throw LineError(fmt::format("there is no field '{}'{}; choose from {}", field, did_you_mean(field, names),
                                fmt::join(names, ", ")));
}

}  // namespace dusk
