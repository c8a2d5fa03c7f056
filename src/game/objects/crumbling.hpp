// A floor that gives way a moment after the hero steps on it, and may come back.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::crumbling {

struct Shaking;
struct Falling;
struct Gone;

inline constexpr int fall_ticks = 24;

struct Standing : fsm::State {
    void on_enter(Object&);
    void on_exit(Object&);
};

struct Whole : Standing {
    To<Shaking> on(Object&, Tick);
    To<Shaking> on(Object&, Signal);
    To<Shaking> on(Object&, Blasted);
};

struct Shaking : Timed<Standing> {
    void on_enter(Object&);
    After<Falling> timeout(Object&);
    void on_exit(Object&);
};

struct Falling : Timed<> {
    static constexpr After<Gone> timeout = fall_ticks;

    void on_enter(Object&);
};

struct Gone : Timed<> {
    To<Whole> on(Object&, Tick);
};

struct Chart : ObjectChart<Standing, Whole, Shaking, Falling, Gone> {
    static constexpr std::string_view name = "crumbling";
};

extern const ObjectKind kind;

}  // namespace dusk::crumbling
