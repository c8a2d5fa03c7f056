// A jar breaks at any blow, and may have something in it.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::jar {

struct Breaking;
struct Broken;

inline constexpr int break_ticks = 24;

struct Whole : fsm::State {
    void on_exit(Object&);
    To<Breaking> on(Object&, Knocked);
    To<Breaking> on(Object&, Blasted);
};

struct Wrecked : fsm::State {
    void on_enter(Object&);
};

struct Breaking : Timed<Wrecked> {
    static constexpr After<Broken> timeout = break_ticks;
};

struct Broken : Wrecked {};

struct Chart : ObjectChart<Whole, Wrecked, Breaking, Broken> {
    static constexpr std::string_view name = "jar";
};

extern const ObjectKind kind;

}  // namespace dusk::jar
