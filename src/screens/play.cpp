// The screen in which the world runs.
#include "game/objects/talk.hpp"
#include "screens/screens.hpp"

namespace dusk::screens {
namespace {

std::size_t talk_begun_by(int object, const ScreenContext& context) {
    const auto& placements = context.world.level(context.content).objects;
    return talk::index_of(*std::ranges::find(placements, object, &Placement::id), context.content);
}

/// The results of this level, which go into the records if they are her best. Nothing for a level that has no par.
std::optional<Results::Report> report_on_level(ScreenContext& context, Play::Mode mode, std::size_t course) {
    using Mode = Play::Mode;
    const World& world = context.world;
    const Content& content = context.content;
    const std::optional<std::size_t> played = mode == Mode::replay ? course : content.course_of(world.level_index);
    const int par = mode == Mode::replay ? content.courses.at(course).par : world.level(content).par;
    if (par == 0) return std::nullopt;

    Results::Report report{world.result(content, par), par, played, world.has_full_score};
    if (played && report.is_ranked && mode != Mode::one_off)
        report.is_best = context.records.at(*played).offer(report.result);
    context.wants_save = true;
    return report;
}

}  // namespace

To<Push<Dialogue>, Push<Results>, Replace<Ending>, Replace<Title>> Play::on(ScreenContext& context, Tick) {
    World& world = context.world;
    const std::size_t level = world.level_index;
    const bool was_running = world.flow.is<flow::Running>();
    world.hero.damage_taken = context.preferences[Preference::damage];
    world.tick(context.content, context.intent, context.journal, context.staged_blow);

    context.wants_save = world.wants_save;
    if (mode == Mode::campaign) note_reached(context.records, context.content, world);
    if (is_boss_alone(context.content) && world.is_boss_beaten(context.content) && !world.boss_fight)
        world.leave_level(context.content, context.journal, std::nullopt);

    const bool has_left = world.is_finished() || world.level_index != level;
    if (has_left && mode == Mode::training) return replace<Title>;
    if (has_left && mode == Mode::replay) return replace<Title>(Title::Entry::levels);
    if (world.is_finished()) return replace<Ending>;
    if (was_running && world.flow.is<flow::Leaving>()) {
        if (const auto report = report_on_level(context, mode, course)) return push<Results>(*report);
    }
    if (const int object = world.talk_asked_by) return push<Dialogue>(object, talk_begun_by(object, context));
    return handled;
}

bool Play::is_boss_alone(const Content& content) const {
    return mode == Mode::replay && content.courses.at(course).boss != nullptr;
}

To<Push<Bag>> Play::on(ScreenContext& context, BagPressed) {
    if (context.world.hero.is<movement::Dead>()) return refuse(Reason::dead);
    context.cue(CueKind::menu_open);
    return push<Bag>;
}

To<Push<Pause>> Play::on(ScreenContext& context, PausePressed) {
    context.cue(CueKind::menu_open);
    return push<Pause>;
}

static_assert(Hero::buttons == buttons_where([](const ButtonRow& row) { return row.press_for == PressFor::hero; }),
              "a button for the hero must be in Hero::buttons, and be offered in Hero::offer_presses");

// The hero hears it at the proper point of her tick, or after the hit-stop.
Stay Play::on(ScreenContext& context, Press press) {
    if (!Hero::buttons.has(press.button)) return unhandled;
    context.world.hero.presses.press(press.button, context.content.tuning.hero.input_buffer);
    return handled;
}

// Leaving takes back no wounds and no time, any more than a death does.
To<Replace<Title>> Play::on(ScreenContext& context, Abandoned) {
    std::optional<Save>& saved = context.saved;
    if (mode == Mode::campaign && saved && saved->score && saved->level_index == context.world.level_index) {
        saved->score = context.world.score;
        context.request = Request::save;
    }
    return replace<Title>;
}

}  // namespace dusk::screens
