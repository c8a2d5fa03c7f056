// An area in which a talk of the story begins, once. It puts the hero in her place and asks for the talk,
// which the Dialogue screen tells.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"
#include "game/story.hpp"

namespace dusk {
struct Content;
struct World;
}  // namespace dusk

namespace dusk::talk {

struct Due;

struct Heard : fsm::State {};

/// Only now does someone who leaves go, since the world stands still during a talk.
struct Parting : Timed<> {
    static constexpr After<Heard> timeout = ticks_per_second;

    To<Heard> on(Object&, HeroReturned);
};

struct Waiting : fsm::State {
    To<Due> on(Object&, Tick);
};

/// It waits for her feet to be on the ground and her sword to be still, or before a fight for the walls to rise.
struct Due : Timed<> {
    To<Parting, Waiting> on(Object&, Tick);
    To<Waiting> on(Object&, HeroReturned);
};

struct Chart : ObjectChart<Waiting, Due, Parting, Heard> {
    static constexpr std::string_view name = "talk";
};

/// The talk of the story that this one begins.
std::size_t index_of(const Placement& placement, const Content& content);
bool is_any_due(const World& world);
/// Whether the boss has yet to speak after his defeat.
bool is_victory_unheard(const World& world, const Content& content);

extern const ObjectKind kind;

}  // namespace dusk::talk
