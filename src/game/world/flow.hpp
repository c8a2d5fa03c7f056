// The flow of a level: playing, dying, leaving for the next, or finished.
#pragma once

#include <optional>

#include "game/content.hpp"
#include "game/input.hpp"
#include "game/journal.hpp"
#include "game/states.hpp"

namespace dusk {

struct World;

namespace flow {

struct Context {
    World& world;
    const Content& content;
    Journal& journal;
    Intent intent;

    void observe(fsm::Memo memo) { journal.note(memo); }
};

/// Everyone has had their turn.
struct TickEnded {};
struct ExitReached {
    std::optional<std::size_t> next_level;
};

struct Playing;
struct Dying;
struct Leaving;
struct Finished : fsm::State {};

/// The world moves. In the other states it stands still, and they get a Tick in its place.
struct Running : fsm::State {};

struct Playing : Running {
    To<Dying> on(Context&, TickEnded);
    To<Leaving> on(Context&, ExitReached);
};

struct Dying : Running {
    To<Playing> on(Context&, TickEnded);
};

struct Leaving : Timed<> {
    std::optional<std::size_t> next_level;

    void on_enter(Context&);
    After<> timeout(Context&);
    To<Playing, Finished> on(Context&, TimeUp);
    bool operator==(const Leaving&) const = default;
};

struct Chart {
    static constexpr std::string_view name = "level";
    using Context = flow::Context;
    using States = fsm::List<Running, Playing, Dying, Leaving, Finished>;
    using Events = fsm::List<Tick, TickEnded, ExitReached>;
    using Clock = Tick;
    using Routed = fsm::List<>;
};
using Machine = fsm::Machine<Chart>;

}  // namespace flow
}  // namespace dusk
