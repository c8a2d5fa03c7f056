// The last ten seconds of a game. A game is a value, so going back in time is only looking at an older copy.
#pragma once

#include <deque>

#include "screens/game.hpp"

namespace dusk {

/// One tick: what went in, what happened, and the game at its end.
struct PastTick {
    Game game;
    Input input;
    Journal journal = Journal::muted();
};

class History {
public:
    static constexpr std::size_t reach = 10 * ticks_per_second;

    explicit History(const Game& start) : ticks_{{start}} {}

    /// The tick that is shown, and that play goes on from.
    const PastTick& now() const { return ticks_[now_]; }
    /// From 0, which is now, to `ticks_behind()`.
    const PastTick& ago(std::size_t ticks) const { return ticks_.at(now_ - ticks); }
    std::size_t ticks_behind() const { return now_; }
    /// How far back it has been wound.
    std::size_t ticks_ahead() const { return ticks_.size() - 1 - now_; }

    /// The tick after now. It takes the place of whatever lay ahead.
    void add(const Game& game, Input input, const Journal& journal) {
        forget_ahead();
        ticks_.push_back({game, input, journal});
        if (ticks_.size() > reach + 1) ticks_.pop_front();
        now_ = ticks_.size() - 1;
    }
    void forget_ahead() { ticks_.resize(now_ + 1); }

    /// Both are false, and do nothing, at the end of what is remembered.
    bool step_back() {
        if (ticks_behind() == 0) return false;
        --now_;
        return true;
    }
    bool step_forward() {
        if (ticks_ahead() == 0) return false;
        ++now_;
        return true;
    }

private:
    std::deque<PastTick> ticks_;
    std::size_t now_ = 0;
};

}  // namespace dusk
