#pragma once

#include "lessons/run.hpp"
#include "view/inspector/live_chart.hpp"
#include "view/inspector/routes.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// The inside of the version that is played: its flags, or its live charts and the way that the last press went.
class ReadoutView {
public:
    void reset(const lessons::Trial& trial);
    void advance(const lessons::Trial& trial);
    /// Only the flags of the features in `buttons` are shown.
    void draw(const Overlay& overlay, Vec corner, Buttons buttons) const;

private:
    void follow(std::size_t index, const lessons::Reports& reports);
    void follow_route(const lessons::Trial& trial);
    void draw_charts(const Overlay& overlay, Vec corner) const;
    std::vector<Phrase> notes_under_charts(const InterfaceKit& kit) const;

    lessons::Readout readout_;
    std::vector<Activity> activities_;  // one for each machine
    std::optional<Route> route_;
};

}  // namespace dusk
