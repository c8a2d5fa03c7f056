#include "scenario/history.hpp"

namespace dusk {

void RewindHistory::add(const Game& game, Input input, const Journal& journal) {
    forget_ahead();
    ticks_.push_back({ticks_.empty() ? PastGame{} : ticks_.back().game, input, journal});
    ticks_.back().game.set(game);
    if (ticks_.size() > reach + 1) ticks_.pop_front();
    go_to(ticks_.size() - 1);
}

void RewindHistory::forget_ahead() {
    while (ticks_.size() > index_ + 1) ticks_.pop_back();
}

bool RewindHistory::step_back() {
    if (ticks_behind() == 0) return false;
    go_to(index_ - 1);
    return true;
}

bool RewindHistory::step_forward() {
    if (ticks_ahead() == 0) return false;
    go_to(index_ + 1);
    return true;
}

void RewindHistory::go_to(std::size_t index) {
    index_ = index;
    const PastTick& tick = ticks_[index];
    tick.game.copy_to(now_.game);
    now_.input = tick.input;
    now_.journal = tick.journal;
}

}  // namespace dusk
