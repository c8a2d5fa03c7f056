#include "app/time/replay.hpp"

#include <fmt/format.h>

#include "scenario/recording.hpp"

namespace dusk {
namespace {

std::string_view lines_before(std::string_view text, int line) {
    std::size_t end = 0;
    for (int passed = 1; passed < line; ++passed) {
        end = text.find_first_of("\r\n", end);
        end += text.substr(end).starts_with("\r\n") ? 2 : 1;
    }
    return text.substr(0, end);
}

}  // namespace

Replay::Replay(const std::string& text, const std::filesystem::path& file, const Assets& assets)
    : Playthrough(parse_scenario(text, file, assets)), text_(text), places_(1) {}

bool Replay::run_next_tick(Player& player) {
    player.held().forget_presses();
    Runner runner(scenario_, history_.now().game, places_.at(history_.ticks_behind()));
    if (!runner.step()) {
        failure_ = runner.failure();
        return false;
    }
    places_.resize(history_.ticks_behind() + 1);
    places_.push_back(runner.place());
    history_.add(runner.game(), runner.input(), runner.journal());
    if (places_.size() > history_.ticks_behind() + 1) places_.pop_front();
    return true;
}

// The scenario's own lines are kept, because its set-up and its blows are not inputs.
std::string Replay::as_scenario(const std::filesystem::path& /*folder*/) const {
    const Game& game = history_.now().game;
    const Runner::Place& place = places_.at(history_.ticks_behind());
    if (game.ticks == 0) return text_;
    const bool has_more = place.next_line < scenario_.lines.size();
    const std::string_view done = has_more ? lines_before(text_, scenario_.lines[place.next_line].number) : text_;
    const std::string waited = place.ticks_on_line > 0 ? fmt::format("wait {}\n", place.ticks_on_line) : "";
    return fmt::format("{}{}\n{}", done, waited, expectation_lines(assets(), game));
}

Scenario Replay::scenario_for(const Assets& fresh) const { return parse_scenario(text_, scenario_.file, fresh); }

void Replay::begin_again(const Assets& fresh) {
    scenario_ = scenario_for(fresh);
    places_ = {Runner::Place{}};
    history_ = RewindHistory(Runner(scenario_).game());
}

}  // namespace dusk
