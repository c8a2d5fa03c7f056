// What the simulation tells picture and sound. Nothing flows back.
#pragma once

#include <cstdint>
#include <string_view>

#include "game/geometry.hpp"
#include "game/items/items.hpp"
#include "game/reason.hpp"
#include "game/sound.hpp"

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
    hero_moved,  // she was put in her place for a talk; it has no sound
    refused,     // `reason` says why

    // The world.
    pick_up,  // `item` and `amount` say what
    bag_full,
    // For these two, `sound` and `notice` are the object's own.
    checkpoint,  // `amount` is the health gained
    discovery,   // `amount` is the health that she has gained for good
    smoke,
    explosion,    // `amount` is its damage to her
    rock_breaks,  // one for each tile
    ricochet,     // a missile met rock, or a lesson's sword met armour
    walls_rise,
    walls_sink,
    last_blow,  // of an encounter
    encounter_cleared,
    own_sound,  // of an object or an enemy; `sound` says which
    leave_level,
    enter_level,

    // Enemies. Where kinds or moves differ, `sound` says which is heard.
    hit,  // `amount` is the damage
    sneak_hit,
    shield_clang,
    guard_break,
    notice,
    lose_sight,
    telegraph,
    telegraph_unblockable,
    strike,  // an attack becomes active, or a missile is loosed; `amount` is the px by which it jolts the camera
    enemy_reload,
    stagger,
    posture_break,
    heavy_hit,  // `amount` is the damage
    entrance,   // he steps out of the smoke
    enemy_death,
    leap,
    roar,
    ignite,
    boss_entrance,
    boss_falls,

    // Menus.
    menu_open,
    menu_close,
    menu_move,
    menu_confirm,
    menu_cancel,
    menu_refuse,
    craft,  // `item` and `amount` say what
    drop,
    talk_open,
    talk_next,
    results,
    results_row,
    rank_stamp,
    ending,
};
inline constexpr int cue_kind_count = static_cast<int>(CueKind::ending) + 1;  // for the tests that try each

struct Cue {
    CueKind kind{};
    Vec at{};  // in the level; menus leave it zero
    int direction = 1;
    int amount = 0;
    ItemId item = 0;
    const Sound* sound = nullptr;  // if it is not the usual one for this kind of cue
    Reason reason{};
    std::string_view notice{};  // the key of a text to show, if there is one

    bool operator==(const Cue&) const = default;
};

}  // namespace dusk
