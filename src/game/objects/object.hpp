// A level object for the length of one tick: its data, joined to the world. Its states get this as their context.
#pragma once

#include "game/world/world.hpp"

namespace dusk {

class Object {
public:
    Object(World& around, ObjectData& data, const Content& all_content, Journal& journal)
        : world(around), self(data), body(data.body), content(all_content), journal_(journal) {}

    World& world;
    ObjectData& self;
    Body& body;
    const Content& content;

    template <class Event>
    void dispatch(const Event& event) {
        self.machine.dispatch(*this, event);
    }

    /// Only for an object that the map placed.
    const Placement& placement() const;
    Terrain terrain() const { return world.terrain(content); }
    /// False while she is dead.
    bool touches_hero() const;

    /// Sends a Signal to each object that is wired to this one.
    void signal_targets(Signal signal = {});
    void summon_enemy(std::size_t index);
    /// Tosses up the items that these two of its properties name, if they name any.
    void toss(std::string_view item, std::string_view count, Vec from);
    bool carries_hero() const;
    /// Leaves this level for the next, or for the ending if there is none.
    void leave_level(std::optional<std::size_t> next);
    void introduce_boss();

    /// Adds a box that is as solid as rock. One object may have several.
    void add_solid(const Box& box) { world.terrain_changes.solids.push_back({self.id, box}); }
    void remove_solids();
    /// Changes its one solid to `box`, whose leading edge is `step`, one pixel, further on. It carries whoever
    /// stands on it and pushes whoever is in the way. If that would crush someone it stays, and returns false.
    bool move_solid(const Box& box, Vec step);

    void cue(const Cue& cue) { journal_.cue(cue); }
    void sound(const Sound& sound) { cue({.kind = CueKind::own_sound, .at = body.feet, .sound = &sound}); }
    void observe(fsm::Memo memo) { journal_.note_object(memo, self.id); }

private:
    Journal& journal_;
};

}  // namespace dusk
