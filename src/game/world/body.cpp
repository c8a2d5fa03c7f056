#include "game/world/body.hpp"

#include <cstdlib>

namespace dusk {
namespace {

/// As much of `remaining` as reaches the next whole pixel. Tiles end on whole pixels, so a body stops flush with them.
int next_step(int position, int remaining) {
    const int boundary = remaining > 0 ? px(to_px(position) + 1) : px(ceil_div(position, subpixels) - 1);
    return std::abs(remaining) < std::abs(boundary - position) ? remaining : boundary - position;
}

bool bumps_into(std::span<const Box> others, const Box& moved, int direction) {
    return std::ranges::any_of(others, [&](const Box& other) {
        return other.overlaps(moved) && sign(other.centre().x - moved.centre().x) == direction;
    });
}

void move_across(Body& body, const Terrain& terrain, std::span<const Box> others) {
    for (int remaining = body.velocity.x; remaining != 0;) {
        const int step = next_step(body.feet.x, remaining);
        const Box moved = body.box().moved({step, 0});
        if (terrain.has_rock(moved) || bumps_into(others, moved, sign(step))) {
            body.velocity.x = 0;
            return;
        }
        body.feet.x += step;
        remaining -= step;
    }
}

bool slide_round_corner(Body& body, const Terrain& terrain, int step, int reach) {
    for (int distance = px(1); distance <= reach; distance += px(1)) {
        for (const int side : {-1, 1}) {
            const Box aside = body.box().moved({side * distance, 0});
            if (side == -sign(body.velocity.x) || terrain.has_rock(aside)) continue;
            if (terrain.has_rock(aside.moved({0, step}))) continue;
            body.feet.x += side * distance;
            return true;
        }
    }
    return false;
}

/// Returns whether it ends on the ground.
bool move_up_or_down(Body& body, const Terrain& terrain, int corner_correction) {
    for (int remaining = body.velocity.y; remaining != 0;) {
        const int step = next_step(body.feet.y, remaining);
        if (step > 0 && terrain.supports(body.box())) return true;
        if (step < 0 && terrain.has_rock(body.box().moved({0, step})) &&
            !slide_round_corner(body, terrain, step, corner_correction)) {
            body.velocity.y = 0;
            break;
        }
        body.feet.y += step;
        remaining -= step;
    }
    return body.velocity.y >= 0 && terrain.supports(body.box());
}

}  // namespace

void move_body(Body& body, const Terrain& terrain, std::span<const Box> others, int corner_correction) {
    move_across(body, terrain, others);
    body.on_ground = move_up_or_down(body, terrain, corner_correction);
    if (body.on_ground) body.velocity.y = 0;
}

void move_out_of_solids(Body& body, const Terrain& terrain) {
    if (!terrain.has_solid(body.box())) return;
    for (int distance = px(1); distance <= 32 * tile_size; distance += px(1)) {
        for (const Vec way : {Vec{0, -distance}, Vec{-distance, 0}, Vec{distance, 0}}) {
            if (!terrain.has_rock(body.box().moved(way))) return body.place(body.feet + way);
        }
    }
}

bool has_floor_ahead(const Body& body, const Terrain& terrain, int distance) {
    const Box moved = body.box().moved({distance, 0});
    const Vec toe{distance > 0 ? moved.right - 1 : moved.left, moved.bottom};
    return terrain.supports(toe) && !terrain.has_spikes(moved);
}

}  // namespace dusk
