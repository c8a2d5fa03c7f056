#pragma once

#include "view/objects/object_look.hpp"

namespace dusk {

/// Draws the level's objects, each by its kind's look. It has no memory: a picture follows from a state and its age.
class ObjectView {
public:
    explicit ObjectView(Atlases& atlases) : atlases_(&atlases) {}

    /// Throws FileError for a bad atlas of any kind.
    void check() const;
    void draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint, ObjectLook::Layer layer) const;

private:
    Atlases* atlases_;
};

}  // namespace dusk
