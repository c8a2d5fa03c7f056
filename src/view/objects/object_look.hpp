// How one kind of level object is drawn. Each kind defines its `look` in a file of its name.
#pragma once

#include "game/world/world.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// An object, and all that drawing it may need.
struct ObjectClues {
    const ObjectData& object;
    const World& world;
    const Content& content;
    const Viewpoint& viewpoint;
    const Atlas& atlas;  // its look's
    Atlases& atlases;
    bool may_flash = true;

    /// Where it stands in the picture.
    Vec feet() const { return viewpoint.place(object.body.was, object.body.feet); }
    /// Only for one that the map placed.
    const Placement& placement() const { return object.placement_in(world.level(content)); }
    /// For a loop, so that neighbours do not glint together.
    int own_clock() const { return world.level_ticks + 37 * (object.id % 16); }
};

struct ObjectLook {
    enum class Layer : std::uint8_t { behind_rock, fixtures, items };

    std::string_view atlas;
    std::span<const std::string_view> tags;  // those that `draw` uses, so that `check` finds a missing one
    Layer layer = Layer::fixtures;
    void (*draw)(Painter&, const ObjectClues&) = nullptr;  // null for one that is not seen
};

}  // namespace dusk
