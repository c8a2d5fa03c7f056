// Where things of the level lie in the picture.
#pragma once

#include <algorithm>

#include "game/world/world.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Moves `box` as far back as its owner is in a frame between two ticks.
constexpr Box in_picture(Box box, Vec was, Vec now, const Viewpoint& viewpoint) {
    return viewpoint.place(box.moved(viewpoint.between(was, now) - now));
}

constexpr Box in_picture(Box box, const Body& owner, const Viewpoint& viewpoint) {
    return in_picture(box, owner.was, owner.feet, viewpoint);
}

inline Box in_picture(const Body& body, const Viewpoint& viewpoint) { return in_picture(body.box(), body, viewpoint); }

/// The part of `box` that is inside `limits`, which it must overlap.
constexpr Box cropped_to(Box limits, Box box) {
    return {std::max(box.left, limits.left), std::max(box.top, limits.top), std::min(box.right, limits.right),
            std::min(box.bottom, limits.bottom)};
}

/// The dead keep their place in the world, but soon fade from the picture.
inline bool is_in_view(const EnemyData& enemy, const Viewpoint& viewpoint) {
    return in_picture(enemy.body, viewpoint).overlaps(whole_picture) && !enemy.is_offstage() &&
           (!enemy.is_dead() || enemy.age() < ticks_per_second);
}

inline bool is_area(const ObjectData& object) { return object.kind->shape == ObjectKind::Shape::rectangle; }

/// In pixels, and cut off just outside the picture, because a wall may be endless.
inline std::vector<Solid> solids_in_view(const World& world, const Viewpoint& viewpoint) {
    std::vector<Solid> solids;
    for (const Solid& solid : world.terrain_changes.solids) {
        const auto owner = std::ranges::find(world.objects, solid.owner, &ObjectData::id);
        if (owner == world.objects.end()) continue;
        const Box box = in_picture(solid.box, owner->body, viewpoint);
        if (box.top == box.bottom || !box.overlaps(whole_picture)) continue;
        solids.push_back({solid.owner, cropped_to(inset(whole_picture, -2), box)});
    }
    return solids;
}

}  // namespace dusk
