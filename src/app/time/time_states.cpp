#include "app/time/time_states.hpp"

namespace dusk::timekeeping {

// Running

Stay Running::on(Playhead& playhead, Frame frame) {
    playhead.play(frame.elapsed);
    return handled;
}

Stay Running::on(Playhead& playhead, Interrupted) {
    playhead.pause_the_fight();
    return handled;
}

To<Frozen> Running::on(Playhead&, FreezePressed) { return go<Frozen>; }
To<Frozen> Running::on(Playhead&, StepPressed) { return go<Frozen>; }
To<ThenRun> Running::on(Playhead&, RewindPressed) { return go<ThenRun>; }

// Frozen

Stay Frozen::on(Playhead& playhead, Frame frame) {
    playhead.wait(frame.elapsed);
    return handled;
}

To<Running> Frozen::on(Playhead&, FreezePressed) { return go<Running>; }
To<ThenFreeze> Frozen::on(Playhead&, RewindPressed) { return go<ThenFreeze>; }

// Rewinding

Stay Rewinding::on(Playhead& playhead, Frame frame) {
    playhead.rewind(frame.elapsed);
    return handled;
}

To<Running> ThenRun::on(Playhead&, RewindReleased) { return go<Running>; }
To<ThenFreeze> ThenRun::on(Playhead&, FreezePressed) { return go<ThenFreeze>; }
To<ThenFreeze> ThenRun::on(Playhead&, StepPressed) { return go<ThenFreeze>; }

To<Frozen> ThenFreeze::on(Playhead&, RewindReleased) { return go<Frozen>; }
To<ThenRun> ThenFreeze::on(Playhead&, FreezePressed) { return go<ThenRun>; }

}  // namespace dusk::timekeeping
