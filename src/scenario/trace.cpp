#include "scenario/trace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "lessons/fields.hpp"

namespace dusk {
namespace {

using Json = nlohmann::ordered_json;

/// `amount / unit` to three decimals, which tells all sub-pixels apart. It is rounded in integers, to be exact.
Json in_units(int amount, int unit) {
    const long long thousandths = (amount * 2000LL + sign(amount) * static_cast<long long>(unit)) / (2LL * unit);
    if (thousandths % 1000 == 0) return thousandths / 1000;
    return static_cast<double>(thousandths) / 1000;
}

Json hero_json(const Content& content, const World& world) {
    const Body& body = world.hero.body;
    const std::optional<ItemId> item = world.bag.quick_item(content.items);
    return {{"x", in_units(body.feet.x, px(1))},
            {"y", in_units(body.feet.y, px(1))},
            {"vx", in_units(body.velocity.x, px_per_second(1))},
            {"vy", in_units(body.velocity.y, px_per_second(1))},
            {"facing", body.facing},
            {"health", world.hero.health},
            {"ammo", world.hero.ammo},
            {"item", item ? Json(content.items[*item].id) : Json()}};
}

Json enemy_json(const EnemyData& enemy, const Tuning& tuning) {
    return {{"kind", enemy.kind().name},
            {"state", enemy.path()},
            {"x", in_units(enemy.body.feet.x, px(1))},
            {"y", in_units(enemy.body.feet.y, px(1))},
            {"health", enemy.health},
            {"facing", enemy.body.facing},
            {"move", enemy.is<behaviour::Attacking>() ? Json(enemy.move->name) : Json()},
            {"posture", tuning.of(enemy.kind()).posture - enemy.posture_damage}};
}

Json object_json(const ObjectData& object) {
    return {{"id", object.id},
            {"kind", object.kind->name},
            {"state", object.machine.path()},
            {"x", in_units(object.body.feet.x, px(1))},
            {"y", in_units(object.body.feet.y, px(1))}};
}

Json talk_json(const Content& content, const Game& game) {
    const auto* dialogue = game.stack.top_if<screens::Dialogue>();
    if (dialogue == nullptr) return {{"name", Json()}, {"line", 0}};
    return {{"name", content.story.talks.at(dialogue->talk).name}, {"line", dialogue->line}};
}

Json answers_json(const Story& story, const Answers& given) {
    Json names = Json::array();
    for (std::size_t index = 0; index < story.answers.size(); ++index) {
        if (given.test(index)) names.push_back(story.answers[index]);
    }
    return names;
}

Json score_json(const Content& content, const Game& game) {
    const LevelScore& score = game.world.score;
    const auto* results = game.stack.top_if<screens::Results>();
    const bool has_rank = results != nullptr && results->report.is_ranked;
    return {{"ticks", score.ticks},
            {"wounds", score.wounds},
            {"parries", score.parries},
            {"rank", has_rank ? Json(name_of(content.ranks.rank_of(results->report.result.points))) : Json()}};
}

Json lesson_field_json(const FieldValue& value) {
    if (const auto* number = std::get_if<double>(&value)) return static_cast<int>(*number);
    const auto& word = std::get<std::string>(value);
    return word == "true" || word == "false" || word == "null" ? Json::parse(word) : Json(word);
}

Json lesson_json(const Content& content, const std::optional<lessons::LessonRun>& run) {
    if (!run) return {{"name", Json()}, {"step", 0}, {"done", false}};
    Json lesson{{"name", run->lesson(content).name},
                {"step", run->step},
                {"done", run->is_done(content)},
                {"goals", run->goals_met}};
    for (const lessons::Field& field : lessons::all_fields())
        lesson[std::string(field.name.substr(field.name.find('.') + 1))] = lesson_field_json(field.read(run->trial));
    return lesson;
}

/// Null for the reports that a trace leaves out.
Json event_json(const Text& text, const Journal::Entry& entry) {
    using enum fsm::Report::Kind;
    const fsm::Report& report = entry.report;
    if (report.kind == refused && entry.input) {
        return {{"type", "refused"},
                {"input", name_of(*entry.input)},
                {"by", report.state},
                {"reason", text[reason_of(report)]}};
    }
    Json event;
    for (const auto& [kind, type] :
         {std::pair{entered, "enter"}, {exited, "exit"}, {paused, "pause"}, {resumed, "resume"}}) {
        if (report.kind == kind) event = {{"type", type}, {"machine", report.machine}, {"state", report.state}};
    }
    if (!event.is_null() && entry.enemy >= 0) event["enemy"] = entry.enemy;
    if (!event.is_null() && entry.object != 0) event["object"] = entry.object;
    return event;
}

/// Those of the hero, the screens and the enemies' main machines come first. So the `events.0` of a scenario stays
/// the same when a level gains an object.
Json events_json(const Text& text, const Journal& journal) {
    Json events = Json::array();
    for (const bool is_first_part : {true, false}) {
        for (const Journal::Entry& entry : journal.entries()) {
            const std::string_view machine = entry.report.machine;
            const bool is_main = entry.enemy >= 0 ? find_enemy_kind(machine) != nullptr
                                                  : entry.object == 0 && machine != flow::Chart::name;
            if (is_main != is_first_part) continue;
            if (Json event = event_json(text, entry); !event.is_null()) events.push_back(std::move(event));
        }
    }
    return events;
}

Json last_refusal(const Journal& journal) {
    Json id;
    for (const Journal::Entry& entry : journal.entries()) {
        if (entry.report.kind == fsm::Report::Kind::refused) id = name_of(reason_of(entry.report));
    }
    return id;
}

Json line_json(const Assets& assets, const Game& game, const Journal& journal) {
    const World& world = game.world;
    Json stack = Json::array();
    for (std::size_t level = 0; level < game.stack.size(); ++level) stack.push_back(game.stack.name_at(level));
    Json bag = Json::object();
    for (const Bag::Slot& slot : world.bag.slots()) bag[assets.content.items[slot.item].id] = slot.count;
    Json enemies = Json::array();
    for (const EnemyData& enemy : world.enemies) enemies.push_back(enemy_json(enemy, assets.content.tuning));
    Json objects = Json::array();
    for (const std::size_t index : world.awake(assets.content).objects)
        objects.push_back(object_json(world.objects[index]));
    Json options;
    for (const Preference preference : all_preferences) {
        options[std::string(range_of(preference).name)] = game.preferences[preference];
    }
    const auto selected = game.selected(assets.content);

    return {{"tick", game.ticks},
            {"screen", game.stack.top_name()},
            {"screens", stack},
            {"selected", selected ? Json(*selected) : Json()},
            {"movement", world.hero.machines.main.path()},
            {"action", world.hero.machines.sub.path()},
            {"hero", hero_json(assets.content, world)},
            {"bag", bag},
            {"enemies", enemies},
            {"events", events_json(assets.text, journal)},
            {"refused", last_refusal(journal)},
            {"level", world.level(assets.content).name},
            {"deaths", world.tally.deaths},
            {"secrets", world.tally.secrets_found},
            {"options", options},
            {"objects", objects},
            {"talk", talk_json(assets.content, game)},
            {"answers", answers_json(assets.content.story, world.answers)},
            {"score", score_json(assets.content, game)},
            {"lesson", lesson_json(assets.content, game.lesson)}};
}

}  // namespace

std::string trace_line(const Assets& assets, const Game& game, const Journal& journal) {
    // A level is named after its file, and a file's name need not be UTF-8.
    return line_json(assets, game, journal).dump(-1, ' ', false, Json::error_handler_t::replace);
}

FieldValue read_field(const Assets& assets, const Game& game, const Journal& journal, const std::string& field) {
    std::string path = "/" + field;
    std::ranges::replace(path, '.', '/');
    const Json::json_pointer pointer(path);
    Json line = line_json(assets, game, journal);
    // A scenario may also name an object by its id, whether or not it is awake.
    if (field.starts_with("object.")) {
        for (const ObjectData& object : game.world.objects)
            line["object"][std::to_string(object.id)] = object_json(object);
    }
    if (!line.contains(pointer)) return field.starts_with("bag.") ? FieldValue(0.0) : FieldValue();

    const Json& value = line.at(pointer);
    if (value.is_number()) return value.get<double>();
    if (value.is_array()) return fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), "/"));
    return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace dusk
