#include "scenario/runner.hpp"

#include "content/file_error.hpp"
#include "content/words.hpp"
#include "fsm/logger.hpp"

namespace dusk {
namespace {

constexpr std::size_t events_remembered = 12;

std::string tell_event(const Journal::Entry& entry, const Text& text) {
    const fsm::Report& report = entry.report;
    if (report.kind == fsm::Report::Kind::refused && entry.input) {
        return fmt::format("{}: refused by {}, {}", name_of(*entry.input), report.state, text[reason_of(report)]);
    }
    return fsm::to_string(report, report.kind == fsm::Report::Kind::refused ? text[reason_of(report)] : "");
}

Game first_game_of(const Scenario& scenario) {
    const Content& content = scenario.assets.content;
    if (scenario.lesson) return Game::in_lesson(content, *scenario.lesson, scenario.saved, scenario.records);
    if (!scenario.level) return Game::at_title(content, scenario.saved, scenario.records);
    Game game = Game::in_level(content, *scenario.level);
    game.records = scenario.records;
    return game;
}

}  // namespace

Runner::Runner(const Scenario& scenario) : scenario_(&scenario), game_(first_game_of(scenario)) {}

bool Runner::step() {
    while (!place_.failure && place_.next_line < scenario_->lines.size()) {
        const Scenario::Line& line = scenario_->lines[place_.next_line];
        Progress progress{};
        try {
            if (!place_.command) place_.command = scenario_->command_on(line);
            progress = std::visit([this](const auto& command) { return carry_out(command); }, *place_.command);
        } catch (const LineError& error) {
            throw FileError(scenario_->file, line.number, error.what());
        }
        if (progress != Progress::ticked) {
            ++place_.next_line;
            place_.command.reset();
            place_.ticks_on_line = 0;
        }
        if (progress != Progress::done) return true;
    }
    return false;
}

bool Runner::run() {
    while (step()) {
    }
    return !place_.failure;
}

void Runner::tick(std::optional<StagedBlow> blow) {
    const Box body = Box::standing_at(game_.world.hero.body.feet, low_size);
    if (const int line = std::exchange(place_.moved_on_line, 0);
        line > 0 && game_.world.terrain(content()).has_rock(body)) {
        throw FileError(scenario_->file, line, "that puts her inside rock; choose a place in the open");
    }
    place_.input = {place_.next_input.down(), std::exchange(place_.next_input.pressed, {}),
                    std::exchange(place_.next_input.pointer, {})};
    game_.tick(content(), place_.input, place_.journal, blow);
    ++place_.ticks_on_line;
    remember_events();
}

void Runner::remember_events() {
    for (const Journal::Entry& entry : place_.journal.entries()) {
        if (entry.report.kind != fsm::Report::Kind::transition && entry.report.kind != fsm::Report::Kind::refused)
            continue;
        if (place_.latest_events.size() == events_remembered) place_.latest_events.erase(place_.latest_events.begin());
        place_.latest_events.push_back({game_.ticks, entry});
    }
}

Runner::Progress Runner::carry_out(const command::Give& give) {
    if (game_.world.bag.add(give.item, give.count)) return Progress::done;
    throw LineError(fmt::format("that does not fit; the bag holds {} kinds of item, and {} of each", Bag::slot_count,
                                Bag::stack_limit));
}

Runner::Progress Runner::carry_out(const command::Set& set) {
    using enum command::Set::Field;
    HeroData& hero = game_.world.hero;
    if (hero.is<movement::Dead>()) throw LineError("she is Dead here; wait until she is back before setting anything");
    if (set.field == health) hero.health = set.value;
    if (set.field == ammo) hero.ammo = set.value;
    if (set.field == x || set.field == y) {
        hero.body.place(set.field == x ? Vec{set.value, hero.body.feet.y} : Vec{hero.body.feet.x, set.value});
        place_.moved_on_line = scenario_->lines[place_.next_line].number;
    }
    return Progress::done;
}

Runner::Progress Runner::carry_out(const command::SetCount& set) {
    const int more = set.count - game_.world.bag.count(set.item);
    if (more > 0) return carry_out(command::Give{set.item, more});
    if (more < 0) game_.world.bag.remove(set.item, -more);
    return Progress::done;
}

Runner::Progress Runner::carry_out(const command::Prefer& prefer) {
    game_.preferences.set(prefer.preference, prefer.value);
    return Progress::done;
}

Runner::Progress Runner::carry_out(const command::Spawn& spawn) {
    World& world = game_.world;
    const EnemyPost post{spawn.kind, world.hero.body.feet + Vec{spawn.offset, 0}, spawn.offset < 0 ? 1 : -1,
                         spawn.kind->spawned_patrol};
    const EnemyData enemy = EnemyData::at_post(post, content().tuning);
    if (world.enemies.full())
        throw LineError(fmt::format("that is one too many; a level holds {} enemies", max_enemies));
    if (world.terrain(content()).has_rock(enemy.body.box())) {
        throw LineError("that puts him inside rock or off the map; choose another distance");
    }
    world.add_enemy(content(), post);
    return Progress::done;
}

Runner::Progress Runner::carry_out(const command::Hit& hit) {
    tick(hit.blow);
    return Progress::ticked_and_done;
}

Runner::Progress Runner::carry_out(const command::Hold& hold) {
    place_.next_input.pressed = place_.next_input.pressed | (hold.buttons - place_.next_input.held);
    place_.next_input.held = place_.next_input.held | hold.buttons;
    return Progress::done;
}

Runner::Progress Runner::carry_out(const command::Release& release) {
    place_.next_input.held = place_.next_input.held - release.buttons;
    return Progress::done;
}

Runner::Progress Runner::carry_out(const command::Tap& tap) {
    place_.next_input.held = place_.next_input.held - tap.buttons;
    place_.next_input.pressed = place_.next_input.pressed | tap.buttons;
    tick();
    return Progress::ticked_and_done;
}

Runner::Progress Runner::carry_out(const command::Point& point) {
    place_.next_input.pointer = point.pointer;
    return Progress::done;
}

Runner::Progress Runner::carry_out(const command::Wait& wait) {
    if (place_.ticks_on_line == wait.ticks) return Progress::done;
    tick();
    return Progress::ticked;
}

Runner::Progress Runner::carry_out(const command::Until& until) {
    if (until.condition.holds_for(actual(until.condition))) return Progress::done;
    if (place_.ticks_on_line == until_limit) {
        fail(until.condition, fmt::format(" within {} ticks", until_limit));
        return Progress::done;
    }
    tick();
    return Progress::ticked;
}

Runner::Progress Runner::carry_out(const command::Expect& expect) {
    if (!expect.condition.holds_for(actual(expect.condition))) fail(expect.condition, "");
    return Progress::done;
}

FieldValue Runner::actual(const Condition& condition) const {
    return read_field(scenario_->assets, game_, place_.journal, condition.field);
}

void Runner::fail(const Condition& condition, std::string_view when) {
    std::string message = fmt::format("{}:{}: expected {}{}, but at tick {} it is {}", scenario_->file.string(),
                                      scenario_->lines[place_.next_line].number, to_string(condition), when,
                                      game_.ticks, to_string(actual(condition)));
    if (!place_.latest_events.empty()) message += "\n  latest transitions and refusals:";
    for (const PastEvent& event : place_.latest_events) {
        message += fmt::format("\n    tick {}: {}", event.tick, tell_event(event.entry, scenario_->assets.text));
    }
    place_.failure = message;
}

}  // namespace dusk
