#include "scenario/history.hpp"

namespace dusk {
namespace {

template <class T>
std::shared_ptr<const T> shared_if_alike(const T& value, const std::shared_ptr<const T>& earlier) {
    return earlier != nullptr && *earlier == value ? earlier : std::make_shared<const T>(value);
}

}  // namespace

void History::add(const Game& game, Input input, const Journal& journal) {
    forget_ahead();
    const bool is_first = ticks_.empty();
    auto checkpoint = shared_if_alike(game.world.checkpoint, is_first ? nullptr : ticks_.back()->checkpoint);
    auto saved = shared_if_alike(game.saved, is_first ? nullptr : ticks_.back()->saved);
    now_ = {game, input, journal};
    now_.game.world.checkpoint = {};
    now_.game.saved.reset();

    // Most of a game's room is never touched, and so costs nothing, as long as it is used again in the same place.
    if (ticks_.size() > reach) {
        ticks_.push_back(std::move(ticks_.front()));
        ticks_.pop_front();
        ticks_.back()->rest = now_;
    } else {
        ticks_.push_back(std::make_unique<Remembered>(now_));
    }
    ticks_.back()->checkpoint = std::move(checkpoint);
    ticks_.back()->saved = std::move(saved);
    go_to(ticks_.size() - 1);
}

void History::forget_ahead() {
    while (ticks_.size() > index_ + 1) ticks_.pop_back();
}

bool History::step_back() {
    if (ticks_behind() == 0) return false;
    go_to(index_ - 1);
    return true;
}

bool History::step_forward() {
    if (ticks_ahead() == 0) return false;
    go_to(index_ + 1);
    return true;
}

void History::go_to(std::size_t index) {
    index_ = index;
    const Remembered& tick = *ticks_[index];
    now_ = tick.rest;
    now_.game.world.checkpoint = *tick.checkpoint;
    now_.game.saved = *tick.saved;
}

}  // namespace dusk
