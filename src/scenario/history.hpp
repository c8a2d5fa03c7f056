// The last ten seconds of a game. A game is a value, so going back in time is only looking at an older copy.
#pragma once

#include <deque>

#include "scenario/past_tick.hpp"

namespace dusk {

class RewindHistory {
public:
    static constexpr std::size_t reach = 10 * ticks_per_second;

    explicit RewindHistory(const Game& start) { add(start, {}, Journal::muted()); }

    /// The tick that is shown, and that play goes on from.
    const PresentTick& now() const { return now_; }
    /// From 0, which is now, to `ticks_behind()`.
    const PastTick& ago(std::size_t ticks) const { return ticks_.at(index_ - ticks); }
    std::size_t ticks_behind() const { return index_; }
    /// How far back it has been wound.
    std::size_t ticks_ahead() const { return ticks_.size() - 1 - index_; }

    /// The tick after now. It takes the place of whatever lay ahead.
    void add(const Game& game, Input input, const Journal& journal);
    void forget_ahead();

    /// Both are false, and do nothing, at the end of what is remembered.
    bool step_back();
    bool step_forward();

private:
    void go_to(std::size_t index);

    std::deque<PastTick> ticks_;
    std::size_t index_ = 0;
    PresentTick now_;
};

}  // namespace dusk
