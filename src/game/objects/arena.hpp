// An area whose walls rise once the hero is in it with a boss, and stay until one of them falls.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::arena {

struct Fight;
struct Won;
struct Opening;
struct Cleared;

struct Waiting : fsm::State {
    To<Fight, Cleared> on(Object&, Tick);
};

/// The walls are up.
struct Shut : Timed<> {
    void on_enter(Object&);
    void on_exit(Object&);
};

struct Fight : Shut {
    To<Won> on(Object&, Tick);
    To<Waiting> on(Object&, HeroReturned);
};

/// The boss is dying.
struct Won : Timed<Shut> {
    static constexpr After<Opening> timeout = 3 * ticks_per_second;
};

struct Opening : Timed<> {
    static constexpr After<Cleared> timeout = ticks_per_second;

    void on_enter(Object&);
};

struct Cleared : fsm::State {};

struct Chart : ObjectChart<Waiting, Shut, Fight, Won, Opening, Cleared> {
    static constexpr std::string_view name = "arena";
};

/// Where she and the boss must both stand for the walls to rise.
constexpr Box clear_of_walls(const Box& area) {
    return {area.left + 3 * tile_size, area.top, area.right - 3 * tile_size, area.bottom};
}

/// The left edge of the wall on each side, which is a tile wide and as high as the level.
constexpr std::array<int, 2> wall_positions(const Box& area) {
    return {(floor_div(area.left, tile_size) - 1) * tile_size, ceil_div(area.right, tile_size) * tile_size};
}

extern const ObjectKind kind;

}  // namespace dusk::arena
