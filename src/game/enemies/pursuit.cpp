#include "game/enemies/pursuit.hpp"

#include <cstdlib>

namespace dusk {
namespace {

constexpr int longest_fall = 75;  // ticks
constexpr std::array speeds_across{0, px_per_second(60), px_per_second(125)};

/// Height counts double, since he can walk the rest.
int remoteness(Vec feet, Vec goal) { return std::abs(goal.x - feet.x) + 2 * std::abs(goal.y - feet.y); }

}  // namespace

void take_off(Body& body, Vec launch) {
    if (launch.y == 0) body.feet.y += px(1);
    body.velocity = launch;
    body.on_ground = false;
}

std::optional<Vec> landing_of(Body body, Vec launch, const Terrain& terrain, const Tuning& tuning) {
    take_off(body, launch);
    for (int tick = 0; tick < longest_fall && !body.on_ground; ++tick) {
        body.velocity.x = launch.x;
        body.pull_down(tuning.air.gravity, tuning.air.fall_speed);
        move_body(body, terrain);
        if (body.velocity.y >= 0 && terrain.has_spikes(body.box())) return std::nullopt;
    }
    if (!body.on_ground || !terrain.supports(body.feet)) return std::nullopt;
    return body.feet;
}

std::optional<Vec> best_hop(const Body& body, Vec goal, int percent, const Terrain& terrain, const Tuning& tuning) {
    std::optional<Vec> best;
    int nearest = remoteness(body.feet, goal) - tile_size;
    const auto try_launch = [&](Vec launch) {
        const std::optional<Vec> landing = landing_of(body, launch, terrain, tuning);
        if (!landing) return;
        // A step between the two of them has to be climbed, though it takes him further from her height.
        const bool is_on_his_way = std::abs(goal.y - body.feet.y) <= tile_size && landing->y < body.feet.y;
        const int left = is_on_his_way ? std::abs(goal.x - landing->x) : remoteness(*landing, goal);
        const bool is_only_a_bounce = landing->y == body.feet.y && std::abs(goal.y - body.feet.y) > tile_size &&
                                      has_floor_ahead(body, terrain, body.facing * px(4));
        if (left >= nearest || is_only_a_bounce) return;
        nearest = left;
        best = launch;
    };
    if (goal.y > body.feet.y && terrain.is_on_planks_alone(body.box())) try_launch({});
    for (const int rise : {tuning.enemies.hop_speed / 2, tuning.enemies.hop_speed}) {
        for (const int speed : speeds_across) try_launch({body.facing * speed * percent / 100, -rise});
    }
    return best;
}

}  // namespace dusk
