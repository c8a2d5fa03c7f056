// A shrine heals the hero, and is where a death or a save brings her back to.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::shrine {

struct Burning;
struct Visited;

struct Unlit : fsm::State {
    To<Visited> on(Object&, Tick);
    To<Burning> on(Object&, HeroReturned);
};

/// It is her checkpoint.
struct Lit : fsm::State {};

struct Burning : Lit {
    To<Visited, Unlit> on(Object&, Tick);
};

/// The hero is standing at it. The game is saved as she comes and goes, and whenever she changes something here.
struct Visited : Lit {
    void on_enter(Object&);
    void on_exit(Object&);
    To<Burning> on(Object&, Tick);
    To<Burning> on(Object&, HeroReturned);
};

struct Chart : ObjectChart<Unlit, Lit, Burning, Visited> {
    static constexpr std::string_view name = "shrine";
};

extern const ObjectKind kind;

}  // namespace dusk::shrine
