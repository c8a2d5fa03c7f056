#include "app/replay.hpp"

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
    : Playthrough(parse_scenario(text, file, assets)), text_(text), runners_{Runner(scenario_)} {}

bool Replay::play_on(Player& player) {
    player.held().forget_presses();
    Runner runner = runner_now();
    if (!runner.step()) {
        failure_ = runner.failure();
        return false;
    }
    history_.add(runner.game(), runner.input(), runner.journal());
    while (runners_.back().game().ticks >= runner.game().ticks) runners_.pop_back();
    runners_.push_back(std::move(runner));
    if (runners_.size() > History::reach + 1) runners_.pop_front();
    return true;
}

const Runner& Replay::runner_now() const {
    return runners_.at(static_cast<std::size_t>(history_.now().game.ticks - runners_.front().game().ticks));
}

// The scenario's own lines are kept, because its set-up and its blows are not inputs.
std::string Replay::as_scenario(const std::filesystem::path& /*folder*/) const {
    const Runner& runner = runner_now();
    if (runner.game().ticks == 0) return text_;
    const bool has_more = runner.next_line() < scenario_.lines.size();
    const std::string_view done = has_more ? lines_before(text_, scenario_.lines[runner.next_line()].number) : text_;
    const std::string waited = runner.ticks_on_line() > 0 ? fmt::format("wait {}\n", runner.ticks_on_line()) : "";
    return fmt::format("{}{}\n{}", done, waited, expectation_lines(assets(), runner.game()));
}

Scenario Replay::on(const Assets& fresh) const { return parse_scenario(text_, scenario_.file, fresh); }

void Replay::begin_again(const Assets& fresh) {
    scenario_ = on(fresh);
    runners_ = {Runner(scenario_)};
    history_ = History(runners_.front().game());
}

}  // namespace dusk
