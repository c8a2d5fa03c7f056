// A gate fills its rectangle, and slides up out of it. Each signal opens or shuts it.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::gate {

struct Opening;
struct Open;
struct Closing;

struct Hung : fsm::State {
    int raised = 0;  // from the floor, in whole pixels
    bool is_in_a_fight = false;
    bool was_open = false;  // before the fight

    /// Takes note of a signal, and says which way it would have the gate go.
    bool is_to_open(const Object&, Signal, bool is_open);
    bool operator==(const Hung&) const = default;
};

struct Closed : Hung {
    void on_enter(Object&);
    To<Opening> on(Object&, Signal);
};

struct Opening : Hung {
    void on_enter(Object&);
    To<Open> on(Object&, Tick);
    To<Closing> on(Object&, Signal);
};

struct Open : Hung {
    void on_enter(Object&);
    To<Closing> on(Object&, Signal);
};

/// It crushes nobody. It waits on whoever is under it, and then opens again, or it could pin her for good.
struct Closing : Timed<Hung> {
    void on_enter(Object&);
    After<Opening> timeout(Object&);
    To<Closed> on(Object&, Tick);
    To<Opening> on(Object&, Signal);
};

struct Chart : ObjectChart<Hung, Closed, Opening, Open, Closing> {
    static constexpr std::string_view name = "gate";
};

extern const ObjectKind kind;

}  // namespace dusk::gate
