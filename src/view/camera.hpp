#pragma once

#include <optional>

#include "view/snapshot.hpp"

namespace dusk {

/// Where her feet normally are, from the top of the picture.
inline constexpr int usual_floor_line = 270;

/// What the camera needs to know, in sub-pixels of the level.
struct Subject {
    Vec feet;
    int facing = 1;
    bool on_ground = true;
    bool peering_down = false;
    // The level, or the area of a boss fight. Nothing is shown beyond it, unless `vital` reaches over its top.
    Box limits;
    Box vital;                     // from her feet: wherever an attacker may stand. This is always in the picture.
    std::optional<int> focus_x{};  // the x to put in the middle, in place of where she is going
    int floor_line = usual_floor_line;
};

struct World;
Subject subject_of(const World& world, const Content& content);

/// Follows her with a dead zone and a look-ahead, and keeps still while she jumps.
class Camera {
public:
    void cut_to(const Subject& subject);
    void follow(const Subject& subject);
    /// A short shake that starts by moving the view this many pixels. It never cuts a stronger one short.
    void jolt(Vec pixels);

    Viewpoint viewpoint(float blend) const;

private:
    void track_sideways(const Subject& subject);
    void track_height(const Subject& subject);
    Vec goal(const Subject& subject) const;
    Vec shake() const;

    Vec corner_;
    Vec was_;
    Vec feet_was_;
    Vec anchor_;  // the middle of the dead zone, and the height that counts as the floor
    Vec lead_;    // how far ahead and below it looks
    int peered_ = 0;
    Box limits_;
    Vec jolt_;
    int jolt_age_ = 0;
};

}  // namespace dusk
