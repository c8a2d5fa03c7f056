#include "app/time/live_play.hpp"

#include <fmt/format.h>

#include "app/time/carry_over.hpp"
#include "scenario/recording.hpp"

namespace dusk {
namespace {

/// Where Quit is not offered, an arrow that would land on it starts from it instead, and so goes one entry further.
/// That is ordinary input, so a recording ends the same where Quit is offered.
Input passing_over_quit(Input input, const Game& game, const Content& content) {
    if (!game.stack.top_is<screens::Title>() || input == Input{}) return input;
    constexpr int quit = static_cast<int>(screens::Title::Entry::quit);
    Game trial = game;
    Journal unheard = Journal::muted();
    const Request request = trial.tick(content, input, unheard);
    const auto* title = trial.stack.top_if<screens::Title>();
    if (request == Request::quit || (title != nullptr && title->selected == quit)) input.pointer = {.entry = quit};
    return input;
}

}  // namespace

LivePlay::LivePlay(Assets assets, std::optional<std::size_t> level, const Player& player,
                   std::optional<std::size_t> lesson)
    : Playthrough({.assets = std::move(assets), .level = level, .saved = player.saved(), .lesson = lesson}) {
    scenario_.records = player.records(scenario_.assets.content);
    history_ = RewindHistory(set_up(preference_lines(player.settings().preferences)));
}

Game LivePlay::set_up(const std::string& lines) {
    set_up_ = lines;
    Scenario parsed = parse_scenario(lines, {}, assets());
    scenario_.text = std::move(parsed.text);
    scenario_.lines = std::move(parsed.lines);
    Runner runner(scenario_);
    runner.run();
    set_up_ticks_ = runner.game().ticks;
    return runner.game();
}

Request LivePlay::tick(Game& game, Input input) {
    inputs_.resize(static_cast<std::size_t>(game.ticks - set_up_ticks_));
    inputs_.push_back(input);
    return game.tick(assets().content, input, journal_);
}

bool LivePlay::run_next_tick(Player& player) {
    Game game = history_.now().game;
    // F11 changes this behind the game's back, and a rewind should not undo it.
    game.preferences.set(Preference::fullscreen, player.settings().preferences[Preference::fullscreen]);
    Input input = player.take_input(game);
    if (!player.can_quit()) input = passing_over_quit(input, game, assets().content);
    const Request request = tick(game, input);
    history_.add(game, input, journal_);
    player.follow(game, request, assets());
    return request != Request::quit;
}

bool LivePlay::reload_changed_save(Player& player) {
    const Game& game = history_.now().game;
    if (!game.stack.top_is<screens::Title>() || !player.profile().look_for_another_save(assets())) return false;
    scenario_.level.reset();
    scenario_.lesson.reset();
    scenario_.saved = player.saved();
    scenario_.records = player.records(assets().content);
    history_ = RewindHistory(set_up(preference_lines(game.preferences)));
    return true;
}

std::string LivePlay::as_scenario(const std::filesystem::path& folder) const {
    const Game& game = history_.now().game;
    const std::span played(inputs_.data(), static_cast<std::size_t>(game.ticks - set_up_ticks_));
    std::string start = scenario_.saved && !scenario_.level ? save_lines(assets(), *scenario_.saved) : "";
    if (scenario_.lesson) start += fmt::format("lesson {}\n", assets().content.lessons.at(*scenario_.lesson).name);
    if (start.empty()) start = start_line(assets(), scenario_.level, folder);
    return write_recording(first_assets(), start + records_lines(assets(), scenario_.records) + set_up_, played, game);
}

Scenario LivePlay::scenario_for(const Assets& fresh) const {
    Scenario start = starting_in(scenario_.level, assets(), fresh);
    start.saved = carried_over(scenario_.saved, assets(), fresh);
    start.records = carried_over(scenario_.records, assets(), fresh);
    if (scenario_.lesson) start.lesson = carried_over(*scenario_.lesson, assets(), fresh);
    return start;
}

// A campaign is taken up again from its checkpoint, so that the shrine, the dead enemies and the tally all outlive the
// edit.
void LivePlay::begin_again(const Assets& fresh) {
    const Game& old = history_.now().game;
    const auto* play = old.stack.get_if<screens::Play>(0);
    const std::optional<Save> on_disk = carried_over(old.saved, assets(), fresh);
    Scenario start =
        starting_in(play != nullptr ? std::optional(old.world.level_index) : std::nullopt, assets(), fresh);
    start.saved =
        old.is_campaign() ? carried_over(save_to_go_on_from(old, assets().content), assets(), fresh) : on_disk;
    start.records = carried_over(old.records, assets(), fresh);
    if (old.lesson) start.lesson = carried_over(old.lesson->index, assets(), fresh);
    // A replay becomes a plain visit, since its score starts again where she stands.
    const screens::Play mode = play != nullptr && play->mode != screens::Play::Mode::replay ? *play : screens::Play{};

    std::string lines = preference_lines(old.preferences);
    if (old.is_campaign()) lines += "tap confirm\nwait 1\n";
    if (start.level) lines += lines_that_restore(old.world, assets().content, start.assets.content, *start.level);
    if (old.is_campaign()) {
        lines += "wait 1\n";  // in which she leaves the shrine, so that this is not saved over the player's file
        start.level.reset();
    }

    scenario_ = std::move(start);
    Game game = set_up(lines);
    game.saved = on_disk;
    if (play != nullptr) game.start_screens(assets().content, screens::Stack(mode));
    if (play != nullptr && old.screen().covers_world) tick(game, {.pressed = {Button::pause}});
    history_ = RewindHistory(game);
}

}  // namespace dusk
