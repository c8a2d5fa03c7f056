// Missiles: how each kind flies, and what it does to whatever it meets.
#include <cstdlib>

#include "game/world/steps.hpp"

namespace dusk {
namespace {

constexpr int longest_flight = 3 * ticks_per_second;

/// A level gun could hardly hit one who is in mid-air without this much allowance, above and below.
constexpr int allowance = px(14);

std::optional<std::size_t> enemy_in(const WorldContext& context, const Missile& missile) {
    const bool is_bullet = missile.kind == MissileKind::bullet;
    const Box box = missile.box();
    const Box taller{box.left, box.top - allowance, box.right, box.bottom + allowance};
    for (const std::size_t index : context.awake.enemies) {
        const EnemyData& enemy = context.world.enemies[index];
        if (enemy.is_dead() || !enemy.body.box().overlaps(is_bullet && !enemy.body.on_ground ? taller : box)) continue;
        if (!is_bullet || !enemy.is<behaviour::Cover>()) return index;
    }
    return std::nullopt;
}

/// Says whether there was an object to knock.
bool knock_object_in(const WorldContext& context, const Box& box) {
    for (const std::size_t index : context.awake.objects) {
        const ObjectData& object = context.world.objects[index];
        if (!object.can_be_knocked() || !object.body.box().overlaps(box)) continue;
        context.object(index).dispatch(Knocked{});
        return true;
    }
    return false;
}

/// Whether it met her, and was not dodged.
bool strikes_hero(const WorldContext& context, const Missile& missile) {
    if (!missile.box().overlaps(context.hero.body.box())) return false;
    const int side = missile.velocity.x != 0 ? -missile.heading() : (missile.at.x < context.hero.body.feet.x ? -1 : 1);
    const BlowResult result = land_blow(context, {missile.harm.damage, side, missile.harm.blockable});
    if (result == BlowResult::parried && missile.thrower) {
        context.enemy(*missile.thrower).recoil_from_parry();
    }
    return result != BlowResult::missed;
}

bool ricochets(const WorldContext& context, const Missile& missile) {
    if (!is_solid(context.hero.terrain.at(missile.at))) return false;
    context.journal.cue({CueKind::ricochet, missile.at, missile.heading()});
    return true;
}

bool has_come_down(const Terrain& terrain, Vec was, Vec at) {
    const Tile tile = terrain.at(at);
    const bool is_from_above = floor_div(was.y, tile_size) < floor_div(at.y, tile_size);
    return is_solid(tile) || (tile == Tile::plank && is_from_above);
}

// Each of these returns whether the missile is spent.

bool bullet_meets(const WorldContext& context, const Missile& bullet) {
    const Tuning& tuning = context.content.tuning;
    const auto target = enemy_in(context, bullet);
    if (!target && knock_object_in(context, bullet.box())) return true;
    if (!target) return ricochets(context, bullet) || bullet.ticks * std::abs(bullet.velocity.x) > tuning.gun.range;
    context.enemy(*target).take({Hit::By::bullet, tuning.gun.damage, tuning.gun.knockback, -bullet.heading()});
    return true;
}

bool bomb_meets(const WorldContext& context, const Missile& bomb) {
    if (!has_come_down(context.hero.terrain, bomb.was, bomb.at) && !enemy_in(context, bomb)) return false;
    const auto& items = context.content.tuning.items;
    explode(context, {bomb.at, bomb.was, items.bomb_radius, items.bomb_damage});
    return true;
}

bool lobbed_meets(const WorldContext& context, Missile& pot) {
    if (!has_come_down(context.hero.terrain, pot.was, pot.at)) return false;
    if (pot.burn_time == 0) {
        explode(context, {pot.at, pot.was, pot.harm.box.right, pot.harm.damage, pot.harm.damage});
        return true;
    }
    const Terrain& terrain = context.hero.terrain;
    const Vec floor{pot.at.x, floor_div(pot.at.y, tile_size) * tile_size};
    // Fire burns only on a tile's top. Against a wall or a solid, the pot just breaks.
    if (is_solid(terrain.at(floor - Vec{0, 1})) || !terrain.supports(floor)) return ricochets(context, pot);
    pot = {.kind = MissileKind::fire, .at = floor, .was = floor, .harm = pot.harm, .burn_time = pot.burn_time};
    context.journal.cue({CueKind::ignite, floor});
    return false;
}

bool meets(const WorldContext& context, Missile& missile) {
    const Terrain& terrain = context.hero.terrain;
    switch (missile.kind) {
        case MissileKind::bullet: return bullet_meets(context, missile);
        case MissileKind::bomb: return bomb_meets(context, missile);
        case MissileKind::aimed: return strikes_hero(context, missile) || ricochets(context, missile);
        case MissileKind::lobbed: return lobbed_meets(context, missile);
        case MissileKind::wave:
            return strikes_hero(context, missile) || !terrain.supports(missile.at) || terrain.has_rock(missile.box());
        case MissileKind::blast: {
            const auto& items = context.content.tuning.items;
            explode(context, {missile.at, missile.at, items.keg_radius, items.bomb_damage, items.keg_damage});
            return true;
        }
        case MissileKind::fire:
            if (missile.ticks > missile.smoulders) strikes_hero(context, missile);
    }
    return missile.ticks >= missile.burn_time;
}

/// A missile moves in short hops, so that it passes through no wall or body.
int hops_for(Vec velocity) { return std::max(std::abs(velocity.x), std::abs(velocity.y)) / px(4) + 1; }

/// Returns whether it is spent.
bool fly(const WorldContext& context, Missile& missile) {
    const MissileKind kind = missile.kind;
    if (++missile.ticks > longest_flight && kind != MissileKind::fire) return true;
    if (kind == MissileKind::bomb || kind == MissileKind::lobbed) {
        missile.velocity.y += context.content.tuning.items.throw_gravity;
    }
    const Vec from = missile.at;
    const Vec velocity = missile.velocity;
    const int hops = hops_for(velocity);
    for (int hop = 1; hop <= hops && missile.kind == kind; ++hop) {
        missile.at = from + Vec{velocity.x * hop / hops, velocity.y * hop / hops};
        if (meets(context, missile)) return true;
    }
    return false;
}

void raise_smoke(const WorldContext& context) {
    World& world = context.world;
    if (world.smoke.full()) {
        const Smoke* oldest = world.smoke.begin();
        world.smoke.erase_if([oldest](const Smoke& cloud) { return &cloud == oldest; });
    }
    world.smoke.push_back({world.hero.body.feet});
    for (EnemyData& enemy : world.enemies) enemy.alert_ticks = 0;
    context.journal.cue({CueKind::smoke, world.hero.body.feet});
}

}  // namespace

void World::launch(const Missile& missile) {
    if (!missiles.full()) missiles.push_back(missile);
}

void launch_hero_missiles(const WorldContext& context) {
    const Tuning& tuning = context.content.tuning;
    const Body& body = context.hero.body;
    // From her own middle, so that nothing starts beyond a wall or an enemy whom she is touching.
    const Vec hand = body.feet - Vec{0, context.world.hero.hand_height(tuning)};
    const HeroEffects& effects = context.hero.effects;
    if (effects.fired)
        context.world.launch(Missile::from(MissileKind::bullet, hand, {body.facing * tuning.gun.bullet_speed, 0}));
    if (effects.threw == ItemEffect::bomb) {
        context.world.launch(
            Missile::from(MissileKind::bomb, hand, {body.facing * tuning.items.bomb_speed, -tuning.items.bomb_lift}));
    }
    if (effects.threw == ItemEffect::smoke) raise_smoke(context);
}

void fly_missiles(const WorldContext& context) {
    context.world.missiles.erase_if([&](Missile& missile) { return fly(context, missile); });
}

std::optional<Vec> landing_of(const Missile& missile, const Terrain& terrain, int gravity) {
    Vec from = missile.at;
    Vec velocity = missile.velocity;
    for (int tick = missile.ticks; tick < longest_flight; ++tick) {
        velocity.y += gravity;
        const int hops = hops_for(velocity);
        Vec last = from;
        for (int hop = 1; hop <= hops; ++hop) {
            const Vec at = from + Vec{velocity.x * hop / hops, velocity.y * hop / hops};
            if (has_come_down(terrain, from, at)) {
                const auto floor = terrain.floor_under(last, missile.harm.box.right + tile_size);
                return floor ? std::optional(Vec{at.x, *floor}) : std::nullopt;
            }
            last = at;
        }
        from = last;
    }
    return std::nullopt;
}

}  // namespace dusk
