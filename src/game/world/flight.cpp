// Missiles: how each kind flies, and what it does to whatever it meets.
#include <cstdlib>

#include "game/world/steps.hpp"

namespace dusk {
namespace {

constexpr int longest_flight = 3 * ticks_per_second;

std::optional<std::size_t> enemy_in(const World& world, const Box& box) {
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const EnemyData& enemy = world.enemies[index];
        if (!enemy.is_dead() && enemy.body.box().overlaps(box)) return index;
    }
    return std::nullopt;
}

void break_rock(const Scene& scene, Vec at, int radius) {
    const Terrain terrain = scene.world.terrain(scene.content);
    auto& broken = scene.world.terrain_changes.broken;
    for (int row = floor_div(at.y - radius, tile_size); row * tile_size <= at.y + radius; ++row) {
        for (int column = floor_div(at.x - radius, tile_size); column * tile_size <= at.x + radius; ++column) {
            const Vec centre{column * tile_size + tile_size / 2, row * tile_size + tile_size / 2};
            if (terrain.at(column, row) != Tile::cracked || !is_within(at, centre, radius + tile_size / 2)) continue;
            if (!broken.full()) broken.push_back(row * scene.world.level(scene.content).columns + column);
            scene.journal.cue({CueKind::rock_breaks, centre});
        }
    }
}

void explode(const Scene& scene, const Missile& missile) {
    const Vec at = missile.at;
    const auto& bomb = scene.content.tuning.items;
    scene.journal.cue({CueKind::explosion, at});
    break_rock(scene, at, bomb.bomb_radius);
    for (std::size_t index = 0; index < scene.world.enemies.size(); ++index) {
        const EnemyData& enemy = scene.world.enemies[index];
        const Box box = enemy.body.box();
        const Vec nearest{std::clamp(at.x, box.left, box.right), std::clamp(at.y, box.top, box.bottom)};
        if (enemy.is_dead() || !is_within(at, nearest, bomb.bomb_radius)) continue;
        if (!scene.hero.terrain.is_exposed(box, missile.was)) continue;  // `at` may be just inside the ground
        scene.enemy(index).take(
            {Hit::By::blast, bomb.bomb_damage, bomb.bomb_knockback, at.x < enemy.body.feet.x ? -1 : 1});
    }
}

/// Whether it met her, and was not dodged.
bool strikes_her(const Scene& scene, const Missile& missile, int damage, bool blockable) {
    if (!missile.box(scene.content.tuning).overlaps(scene.hero.body.box())) return false;
    const int side = missile.velocity.x != 0 ? -missile.heading() : (missile.at.x < scene.hero.body.feet.x ? -1 : 1);
    const BlowResult result = land_blow(scene, {damage, side, blockable});
    if (result == BlowResult::parried && missile.thrower) {
        scene.enemy(*missile.thrower).recoil_from_parry();
    }
    return result != BlowResult::missed;
}

bool ricochets(const Scene& scene, const Missile& missile) {
    if (!is_solid(scene.hero.terrain.at(missile.at))) return false;
    scene.journal.cue({CueKind::ricochet, missile.at, missile.heading()});
    return true;
}

bool has_come_down(const Scene& scene, const Missile& missile) {
    const Tile tile = scene.hero.terrain.at(missile.at);
    const bool is_from_above = floor_div(missile.was.y, tile_size) < floor_div(missile.at.y, tile_size);
    return is_solid(tile) || (tile == Tile::plank && is_from_above);
}

// Each of these returns whether the missile is spent.

bool bullet_meets(const Scene& scene, const Missile& bullet) {
    const Tuning& tuning = scene.content.tuning;
    const auto target = enemy_in(scene.world, bullet.box(tuning));
    if (!target) return ricochets(scene, bullet) || bullet.ticks * std::abs(bullet.velocity.x) > tuning.gun.range;
    scene.enemy(*target).take({Hit::By::bullet, tuning.gun.damage, tuning.gun.knockback, -bullet.heading()});
    return true;
}

bool bomb_meets(const Scene& scene, const Missile& bomb) {
    if (!has_come_down(scene, bomb) && !enemy_in(scene.world, bomb.box(scene.content.tuning))) return false;
    explode(scene, bomb);
    return true;
}

bool firepot_meets(const Scene& scene, Missile& pot) {
    if (!has_come_down(scene, pot)) return false;
    const Vec floor{pot.at.x, floor_div(pot.at.y, tile_size) * tile_size};
    if (is_solid(scene.hero.terrain.at(floor - Vec{0, 1}))) return ricochets(scene, pot);  // it met a wall
    pot = Missile::from(MissileKind::fire, floor, {});
    scene.journal.cue({.kind = CueKind::ignite, .at = floor, .enemy = EnemyKind::chief, .move = Move::firepot});
    return false;
}

bool meets(const Scene& scene, Missile& missile) {
    const Tuning& tuning = scene.content.tuning;
    const auto hurts_as = [&](Move move) {
        return strikes_her(scene, missile, tuning.of(move).damage, tuning.of(move).blockable);
    };
    switch (missile.kind) {
        case MissileKind::bullet: return bullet_meets(scene, missile);
        case MissileKind::bomb: return bomb_meets(scene, missile);
        case MissileKind::bolt: return hurts_as(Move::bolt) || ricochets(scene, missile);
        case MissileKind::knife: return hurts_as(Move::knives) || ricochets(scene, missile);
        case MissileKind::firepot: return firepot_meets(scene, missile);
        case MissileKind::wave:
            return strikes_her(scene, missile, tuning.chief.wave_damage, false) ||
                   !scene.hero.terrain.supports(missile.at) || scene.hero.terrain.has_rock(missile.box(tuning));
        case MissileKind::fire: hurts_as(Move::firepot); break;
    }
    return missile.ticks >= tuning.chief.fire_time;
}

/// Moves in short hops, so that nothing passes through a wall or a body. Returns whether it is spent.
bool fly(const Scene& scene, Missile& missile) {
    const MissileKind kind = missile.kind;
    if (++missile.ticks > longest_flight && kind != MissileKind::fire) return true;
    if (kind == MissileKind::bomb || kind == MissileKind::firepot) {
        missile.velocity.y += scene.content.tuning.items.throw_gravity;
    }
    const Vec from = missile.at;
    const Vec velocity = missile.velocity;
    const int hops = std::max(std::abs(velocity.x), std::abs(velocity.y)) / px(4) + 1;
    for (int hop = 1; hop <= hops && missile.kind == kind; ++hop) {
        missile.at = from + Vec{velocity.x * hop / hops, velocity.y * hop / hops};
        if (meets(scene, missile)) return true;
    }
    return false;
}

void raise_smoke(const Scene& scene) {
    World& world = scene.world;
    if (world.smoke.full()) {
        const Smoke* oldest = world.smoke.begin();
        world.smoke.erase_if([oldest](const Smoke& cloud) { return &cloud == oldest; });
    }
    world.smoke.push_back({world.hero.body.feet});
    for (EnemyData& enemy : world.enemies) enemy.alert = 0;
    scene.journal.cue({CueKind::smoke, world.hero.body.feet});
}

}  // namespace

void loose_her_missiles(const Scene& scene) {
    const Tuning& tuning = scene.content.tuning;
    const Body& body = scene.hero.body;
    // From her own middle, so that nothing starts beyond a wall or an enemy whom she is touching.
    const Vec hand = body.feet - Vec{0, scene.world.hero.hand_height(tuning)};
    const Deeds& deeds = scene.hero.deeds;
    if (deeds.fired)
        scene.world.launch(Missile::from(MissileKind::bullet, hand, {body.facing * tuning.gun.bullet_speed, 0}));
    if (deeds.threw == ItemEffect::bomb) {
        scene.world.launch(
            Missile::from(MissileKind::bomb, hand, {body.facing * tuning.items.bomb_speed, -tuning.items.bomb_lift}));
    }
    if (deeds.threw == ItemEffect::smoke) raise_smoke(scene);
}

void fly_missiles(const Scene& scene) {
    scene.world.missiles.erase_if([&](Missile& missile) { return fly(scene, missile); });
}

}  // namespace dusk
