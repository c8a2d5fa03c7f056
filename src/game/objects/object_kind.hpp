// What a kind of level object is and can do. The rest of the game asks this, and not which kind it has.
// The exceptions are what only one kind is for, such as a talk's story, a pickup's pile and a secret's count.
#pragma once

#include <span>

#include "game/geometry.hpp"
#include "game/objects/events.hpp"
#include "game/sound.hpp"

namespace dusk {

struct Level;
struct ObjectData;
struct Placement;

/// A custom property that an object may have in Tiled.
struct Property {
    enum class Type : std::uint8_t {
        number,    // a whole one, from `least` to `most`
        flag,      // read as 0 or 1
        item,      // required; read as an ItemId
        any_item,  // the same, but `no_item` if it is left out
        level,     // a level's name, or empty
        talk,      // required: a talk of the story
        text,      // required: a key of the text files
        movement,  // a leaf of that machine of the hero's, or empty
        action,
    };

    static constexpr int no_item = -1;

    std::string_view name;
    Type type = Type::number;
    int fallback = 0;
    int least = 0;
    int most = 0;

    constexpr bool is_required() const { return type == Type::item || type == Type::talk || type == Type::text; }
};

struct ObjectKind {
    /// How it is drawn in Tiled.
    enum class Shape : std::uint8_t {
        point,  // or anything else, which then counts as its bottom centre
        rectangle,
        path,  // a polyline
    };

    std::string_view name;  // its type in Tiled, and its kind in a trace
    const ObjectMachine::Type& machine;
    std::span<const Sound* const> sounds;  // those that it passes to `Object::sound`
    std::string_view notice;  // the key of the text that it puts in a cue, so that `check` finds a missing one

    // In a map.
    Shape shape = Shape::point;
    Vec size;       // of a point's body
    Vec clearance;  // the room that a point needs in the rock
    std::span<const Property> properties;
    int most = 0;  // in one level, if there is a limit of its own
    /// The state to start in, where that depends on the map.
    std::string_view (*first_state)(const Placement&) = nullptr;

    // What it can do.
    /// How far it would be heard if a lookout rang it now; 0 if it would not.
    int (*alarm_reach)(const ObjectData&, const Level&) = nullptr;
    bool sends_signals = false;  // to the objects that its `target` properties name
    bool takes_signals = false;  // and passes none on until its own tick, so that wires may form a ring
    bool can_be_knocked = false;
    bool feels_tremors = false;    // a boss's roar signals it
    bool is_moving_solid = false;  // it acts before the hero, who must not be moved after her tick
    bool is_loose = false;         // moving solids carry and push it
    bool is_checkpoint = false;
    bool is_saved = false;               // a save keeps its state
    bool outlasts_death = false;         // a death does not put it back
    bool is_hidden_find = false;         // it counts in the tally
    bool is_arena = false;               // it bars the exits while a boss lives
    bool brings_waves = false;           // of the enemies whose posts it holds
    bool explodes = false;               // when it is knocked, signalled or blasted
    bool gives_way = false;              // it is a floor that can fall
    std::string_view state_in_a_replay;  // if that is not its first
};

std::span<const ObjectKind* const> all_object_kinds();
/// Null if there is none.
const ObjectKind* find_object_kind(std::string_view name);

}  // namespace dusk
