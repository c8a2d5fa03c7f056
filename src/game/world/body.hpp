// Something that stands, falls and bumps into tiles.
#pragma once

#include <span>

#include "game/world/terrain.hpp"

namespace dusk {

struct Body {
    Vec feet;  // x at its centre
    Vec was;   // its feet a tick ago, for drawing between ticks
    Vec velocity;
    Vec size;
    int facing = 1;
    bool on_ground = true;
    Vec carried;  // how far solids have moved it in this tick

    Box box() const { return Box::standing_at(feet, size); }
    Vec centre() const { return box().centre(); }

    /// Puts it there at rest, with no motion to draw on the way.
    void place(Vec at) {
        feet = was = at;
        velocity = {};
    }
    void begin_tick() {
        was = feet;
        carried = {};
    }
    void pull_down(int gravity, int fall_speed) { velocity.y = std::min(velocity.y + gravity, fall_speed); }

    bool operator==(const Body&) const = default;
};

/// Moves it by its velocity, an axis at a time and a pixel at a time, so that it never tunnels or ends in rock.
/// `others` stop it sideways only, and never from moving away. A rising head may slide `corner_correction` aside.
void move_body(Body& body, const Terrain& terrain, std::span<const Box> others = {}, int corner_correction = 0);

/// If it is in a solid, moves it the shortest way up or sideways that frees it. For a body that is put down
/// where a moving solid may have come since.
void move_out_of_solids(Body& body, const Terrain& terrain);

/// Whether it could go `distance` sideways and still have floor under its leading edge, and no spikes.
bool has_floor_ahead(const Body& body, const Terrain& terrain, int distance);

}  // namespace dusk
