#include "game/journal.hpp"

#include <algorithm>

namespace dusk {

Journal::Journal() {
    notes_.reserve(1024);
    cues_.reserve(512);
}

bool Journal::has(CueKind kind) const {
    return std::ranges::any_of(cues_, [kind](const Cue& cue) { return cue.kind == kind; });
}

void Journal::clear() {
    notes_.clear();
    cues_.clear();
}

void Journal::cue(const Cue& cue) {
    if (!muted_) cues_.push_back(cue);
}

void Journal::keep(Note note) {
    if (notes_.size() == notes_.capacity()) return grow_and_keep(note);
    notes_.push_back(note);
}

// Growing has a function of its own, because the registers that it needs would double the cost of every note.
// A muted journal is always full.
[[gnu::noinline]] void Journal::grow_and_keep(Note note) {
    if (!muted_) notes_.push_back(note);
}

void Journal::begin_route(Button button) {
    input_ = button;
    route_start_ = notes_.size();
}

void Journal::retract_route() {
    const auto route = notes_.begin() + static_cast<std::ptrdiff_t>(route_start_);
    const auto is_step = [](const Note& kept) { return fsm::is_route_step(kept.constant->kind); };
    notes_.erase(std::remove_if(route, notes_.end(), is_step), notes_.end());
    end_route();
}

}  // namespace dusk
