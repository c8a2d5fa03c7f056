#include "game/world/solids.hpp"

namespace dusk {
namespace {

/// Calls `visit(body, is_alive)`. Sleepers count too, since a solid may go far from the hero.
template <class Visit>
void for_each_body(World& world, Visit visit) {
    visit(world.hero.body, true);
    for (EnemyData& enemy : world.enemies) visit(enemy.body, enemy.is_in_play());
    for (ObjectData& object : world.objects) {
        if (object.kind->is_loose) visit(object.body, false);
    }
}

/// The way out of `box` along `step`. It is less than a pixel for a body that stood between two.
Vec push_for(const Box& body, const Box& box, Vec step) {
    if (step.x != 0) return {step.x > 0 ? box.right - body.left : box.left - body.right, 0};
    return {0, step.y > 0 ? box.bottom - body.top : box.top - body.bottom};
}

void shift(Body& body, Vec by) {
    body.feet = body.feet + by;
    body.carried = body.carried + by;
}

}  // namespace

bool step_solid(World& world, const Terrain& terrain, Solid& solid, const Box& box, Vec step) {
    const Solid old = std::exchange(solid, {solid.owner, box});
    const auto has_room = [&](const Body& body, Vec by) { return !terrain.has_rock(body.box().moved(by)); };

    bool would_crush = false;
    for_each_body(world, [&](const Body& body, bool is_alive) {
        if (is_alive && body.box().overlaps(box) && !has_room(body, push_for(body.box(), box, step)))
            would_crush = true;
    });
    if (would_crush) {
        solid = old;
        return false;
    }

    const bool top_moves = box.top != old.box.top || box.left != old.box.left;  // or else it only grows downwards
    for_each_body(world, [&](Body& body, bool /*is_alive*/) {
        const Box at = body.box();
        if (at.overlaps(box)) {
            const Vec push = push_for(at, box, step);
            has_room(body, push) ? shift(body, push) : move_out_of_solids(body, terrain);
        } else if (top_moves && old.supports(at) && has_room(body, step)) {
            // Going down past a plank, it leaves its rider there.
            if (step.y <= 0 || !terrain.supports(at)) shift(body, step);
        }
    });
    return true;
}

}  // namespace dusk
