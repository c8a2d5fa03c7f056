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

    /// Where it stands in the picture.
    Vec feet() const { return viewpoint.place(object.body.was, object.body.feet); }
};

struct ObjectLook {
    enum class Layer : std::uint8_t { behind_rock, fixtures, items };

    std::string_view atlas;
    std::span<const std::string_view> tags;  // those that `draw` uses, so that `check` finds a missing one
    Layer layer = Layer::fixtures;
    void (*draw)(Painter&, const ObjectClues&) = nullptr;  // null for one that is not seen
};

}  // namespace dusk
