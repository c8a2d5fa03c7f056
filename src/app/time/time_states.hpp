// The timekeeper's states: whether time runs, stands still or goes back. These declarations are its whole chart.
#pragma once

#include "app/time/playhead.hpp"
#include "game/states.hpp"

namespace dusk::timekeeping {

/// Real time has gone by.
struct Frame {
    Pace::Time elapsed;
};
struct FreezePressed {};
struct StepPressed {};
struct RewindPressed {};
struct RewindReleased {};
/// The window has lost the focus, or the gamepad its cable.
struct Interrupted {};

struct Frozen;
struct ThenRun;
struct ThenFreeze;

struct Running : fsm::State {
    Stay on(Playhead&, Frame);
    Stay on(Playhead&, Interrupted);
    To<Frozen> on(Playhead&, FreezePressed);
    To<Frozen> on(Playhead&, StepPressed);
    To<ThenRun> on(Playhead&, RewindPressed);
};

struct Frozen : fsm::State {
    Stay on(Playhead&, Frame);
    To<Running> on(Playhead&, FreezePressed);
    To<ThenFreeze> on(Playhead&, RewindPressed);
};

/// Its children say what follows the rewind. A history state would not do, because the player can change that
/// meanwhile.
struct Rewinding : fsm::State {
    Stay on(Playhead&, Frame);
};

struct ThenRun : Rewinding {
    To<Running> on(Playhead&, RewindReleased);
    To<ThenFreeze> on(Playhead&, FreezePressed);
    To<ThenFreeze> on(Playhead&, StepPressed);
};

struct ThenFreeze : Rewinding {
    To<Frozen> on(Playhead&, RewindReleased);
    To<ThenRun> on(Playhead&, FreezePressed);
};

struct Chart {
    static constexpr std::string_view name = "timekeeper";
    using Context = Playhead;
    using States = fsm::List<Running, Frozen, Rewinding, ThenRun, ThenFreeze>;
    using Events = fsm::List<Frame, FreezePressed, StepPressed, RewindPressed, RewindReleased, Interrupted>;
};
using Machine = fsm::Machine<Chart>;

}  // namespace dusk::timekeeping
