// What the simulation tells picture and sound. Nothing flows back.
#pragma once

#include <cstdint>

#include "game/enemies/kind.hpp"
#include "game/geometry.hpp"
#include "game/items/items.hpp"
#include "game/reason.hpp"

namespace dusk {

enum class CueKind : std::uint8_t {
    // The hero.
    step,
    jump,
    land,
    dodge,
    draw,
    slash,  // `amount` is the hit of the combo, from 0; given on its first active tick
    thrust,
    sheathe,
    raise_shield,
    block,
    parry,
    shot,
    dry_click,
    reload,
    reloaded,
    uncork,  // she starts to use an item
    heal,    // `amount` is the health gained
    throw_item,
    next_item,
    hurt,
    hazard,  // she met a pit or spikes, here
    death,
    respawn,
    refused,  // `reason` says why

    // The world.
    pick_up,  // `item` and `amount` say what
    bag_full,
    shrine,
    secret,
    smoke,
    explosion,
    rock_breaks,  // one for each tile
    ricochet,     // a missile met rock or a shield
    gates_close,
    gates_open,
    leave_level,
    enter_level,

    // Enemies: `enemy` says whose it is, and `move` which attack.
    hit,  // `amount` is the damage
    sneak_hit,
    shield_clang,
    guard_break,
    notice,
    lose_sight,
    telegraph,
    telegraph_unblockable,
    strike,  // an attack becomes active, or a missile is loosed
    enemy_reload,
    stagger,
    enemy_death,
    leap,
    roar,
    ignite,

    // Menus.
    menu_open,
    menu_close,
    menu_move,
    menu_confirm,
    menu_cancel,
    menu_refuse,
    craft,  // `item` and `amount` say what
    drop,
    ending,
};
inline constexpr int cue_kind_count = static_cast<int>(CueKind::ending) + 1;

struct Cue {
    CueKind kind{};
    Vec at{};  // in the level; menus leave it zero
    int direction = 1;
    int amount = 0;
    ItemId item = 0;
    EnemyKind enemy{};
    Move move{};
    Reason reason{};

    bool operator==(const Cue&) const = default;
};

}  // namespace dusk
