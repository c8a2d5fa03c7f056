#include "game/journal.hpp"

#include <algorithm>

namespace dusk {
namespace {

bool is_route_step(const fsm::Report& report) {
    using enum fsm::Report::Kind;
    return report.kind == asked || report.kind == took || report.kind == refused;
}

}  // namespace

Journal::Journal() {
    entries_.reserve(1024);
    cues_.reserve(512);
}

bool Journal::has(CueKind kind) const {
    return std::ranges::any_of(cues_, [kind](const Cue& cue) { return cue.kind == kind; });
}

void Journal::clear() {
    entries_.clear();
    cues_.clear();
}

void Journal::cue(const Cue& cue) {
    if (!muted_) cues_.push_back(cue);
}

void Journal::note(const fsm::Report& report, int enemy) {
    if (muted_ || (!input_ && is_route_step(report))) return;
    entries_.push_back({report, input_, enemy});
}

void Journal::begin_route(Button button) {
    input_ = button;
    route_start_ = entries_.size();
}

void Journal::retract_route() {
    const auto route = entries_.begin() + static_cast<std::ptrdiff_t>(route_start_);
    entries_.erase(
        std::remove_if(route, entries_.end(), [](const Entry& entry) { return is_route_step(entry.report); }),
        entries_.end());
    end_route();
}

}  // namespace dusk
