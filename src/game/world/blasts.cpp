// What a bomb, a keg or a bomber's powder does to everything round it.
#include "game/world/steps.hpp"

namespace dusk {
namespace {

void break_rock(const WorldContext& context, Vec at, int radius) {
    const Terrain terrain = context.world.terrain(context.content);
    auto& broken = context.world.terrain_changes.broken;
    for (int row = floor_div(at.y - radius, tile_size); row * tile_size <= at.y + radius; ++row) {
        for (int column = floor_div(at.x - radius, tile_size); column * tile_size <= at.x + radius; ++column) {
            const Vec centre{column * tile_size + tile_size / 2, row * tile_size + tile_size / 2};
            if (terrain.at(column, row) != Tile::cracked || !is_within(at, centre, radius + tile_size / 2)) continue;
            if (!broken.full()) broken.push_back(row * context.world.level(context.content).columns + column);
            context.journal.cue({CueKind::rock_breaks, centre});
        }
    }
}

}  // namespace

void explode(const WorldContext& context, const Blast& blast) {
    const Vec at = blast.at;
    const auto is_near = [&](const Box& box) {
        return is_within(at, {std::clamp(at.x, box.left, box.right), std::clamp(at.y, box.top, box.bottom)},
                         blast.radius);
    };
    const auto reaches = [&](const Body& body) {
        return is_near(body.box()) && context.hero.terrain.is_exposed(body.box(), blast.came_from);
    };
    const auto side_of = [&](const Body& body) { return at.x < body.feet.x ? -1 : 1; };

    context.journal.cue({.kind = CueKind::explosion, .at = at, .amount = blast.damage_to_hero});
    break_rock(context, at, blast.radius);
    for (const std::size_t index : context.awake.enemies) {
        const EnemyData& enemy = context.world.enemies[index];
        if (enemy.is_dead() || !reaches(enemy.body)) continue;
        context.enemy(index).take(
            {Hit::By::blast, blast.damage, context.content.tuning.items.bomb_knockback, side_of(enemy.body)});
    }
    // Only rock shelters an object, and nothing shelters a floor, which the shock reaches through the ground.
    const TerrainChanges less_the_solids{context.world.terrain_changes.broken, {}};
    const Terrain rock(context.world.level(context.content), less_the_solids);
    for (const std::size_t index : context.awake.objects) {
        const ObjectData& object = context.world.objects[index];
        const Box box = object.body.box();
        if (is_near(box) && (object.kind->gives_way || rock.is_exposed(box, blast.came_from)))
            context.object(index).dispatch(Blasted{});
    }
    const Body& hero = context.hero.body;
    if (blast.damage_to_hero > 0 && reaches(hero)) land_blow(context, {blast.damage_to_hero, side_of(hero), false});
}

}  // namespace dusk
