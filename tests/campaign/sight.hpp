// What a test player looks at in one tick. She can change none of it.
#pragma once

#include "campaign/buttons.hpp"
#include "campaign/measures.hpp"
#include "campaign/skill.hpp"
#include "game/objects/arena.hpp"
#include "game/objects/crumbling.hpp"
#include "game/objects/encounter.hpp"
#include "screens/game.hpp"
#include "support/kinds.hpp"

namespace dusk {

/// The encounter or arena that she is shut in. Null if there is none.
inline const ObjectData* fight_in(const World& world) {
    const auto* found = std::ranges::find_if(world.objects, [](const ObjectData& object) {
        return (object.kind->brings_waves || object.kind->is_arena) && object.is<encounter::Fight, arena::Shut>();
    });
    return found != world.objects.end() ? found : nullptr;
}

struct Sight {
    const Content& content;
    const Game& game;
    const Skill& skill;

    const Tuning& tuning = content.tuning;
    const World& world = game.world;
    const HeroData& her = world.hero;
    const Level& level = world.level(content);
    const Terrain terrain = world.terrain(content);

    int distance_to(Vec point) const { return std::abs(point.x - her.body.feet.x); }
    int side_of(Vec point) const {
        return point.x == her.body.feet.x ? her.body.facing : sign(point.x - her.body.feet.x);
    }
    /// Turns her without walking on.
    Input face(int side) const { return her.body.facing == side ? Input{} : towards(side); }

    // The ground.

    /// The height of the floor that it is on, or above.
    int floor_of(const Body& body) const {
        return body.on_ground ? body.feet.y : terrain.floor_under(body.feet, 8 * tile_size).value_or(body.feet.y);
    }
    /// The lift, gate or crumbling floor that she stands on. Null if there is none.
    const ObjectData* floor_object() const {
        for (const Solid& solid : world.terrain_changes.solids) {
            if (solid.supports(her.body.box())) return std::ranges::find(world.objects, solid.owner, &ObjectData::id);
        }
        return nullptr;
    }
    /// Whether her floor is about to drop her into a pit or spikes.
    bool is_on_thin_ice() const {
        const ObjectData* floor = floor_object();
        if (floor == nullptr || !floor->is<crumbling::Shaking>()) return false;
        const std::optional<int> below = terrain.floor_under({her.body.feet.x, floor->body.feet.y}, 8 * tile_size);
        return !below || terrain.has_spikes(Box::standing_at({her.body.feet.x, *below}, low_size));
    }
    /// Whether his floor has begun to shake, while her own is firm.
    bool is_about_to_drop(const EnemyData& enemy) const {
        const Box soles = enemy.body.box().moved({0, 1});
        return !is_on_thin_ice() && std::ranges::any_of(world.objects, [&](const ObjectData& object) {
            return object.kind->gives_way && object.is<crumbling::Shaking>() && object.body.box().overlaps(soles);
        });
    }
    /// The ticks until her floor falls.
    int ice_holds_for() const {
        const ObjectData& floor = *floor_object();
        return placement_of(floor, level)["delay"].number - floor.machine.age();
    }
    /// Whether she could walk this far to her right, or left if it is negative.
    bool has_floor_for(int offset) const { return first_obstacle(offset) == Obstacle::none; }
    /// Whether a dodge that way would end on her floor, and not in a fire.
    bool can_dodge(int side) const {
        const int offset = side * tuning.dodge.distance;
        return first_obstacle(offset + side * tile_size) != Obstacle::drop &&
               !is_burning(her.body.box().moved({offset, 0}));
    }
    bool is_burning(const Box& area) const {
        return std::ranges::any_of(world.missiles, [&](const Missile& missile) {
            return missile.kind == MissileKind::fire && missile.box().overlaps(area);
        });
    }

    // The fight.

    const ObjectData* fight() const { return fight_in(world); }
    /// Those who must fall before she is let out.
    std::vector<const EnemyData*> opponents() const {
        std::vector<const EnemyData*> found;
        const ObjectData* room = fight();
        if (room == nullptr) return found;
        for (const EnemyData& enemy : world.enemies) {
            if (enemy.is_in_play() && room->body.box().overlaps(enemy.body.box())) found.push_back(&enemy);
        }
        return found;
    }
    bool can_strike(const EnemyData& enemy) const {
        return dusk::can_strike(tuning, terrain, her.body.feet, enemy.body.box());
    }

    /// Whether she has seen someone take aim, or his bolt is on its way. She cannot duck it in mid-air.
    bool is_under_fire() const {
        const auto is_aiming = [&](const EnemyData& enemy) {
            return enemy.is<behaviour::Telegraph>() && enemy.move->is_thrown() && !enemy.move->arcs &&
                   enemy.age() >= skill.reaction;
        };
        const auto is_coming = [&](const Missile& missile) {
            return missile.kind == MissileKind::aimed && side_of(missile.at) != missile.heading();
        };
        return std::ranges::any_of(world.enemies, is_aiming) || std::ranges::any_of(world.missiles, is_coming);
    }

    // The bag.

    ItemId item(std::string_view id) const { return content.items.find(id).value(); }
    int carried(std::string_view id) const { return world.bag.count(item(id)); }
    /// A tap, as often as her fingers manage in a menu.
    Input key(Button button) const { return game.ticks % skill.key_pace == 0 ? tap(button) : Input{}; }
    /// Puts it on the item key.
    Input pick(std::string_view id) const {
        return world.bag.quick_item(content.items) == item(id) ? Input{} : key(Button::next_item);
    }
    Input use(std::string_view id) const {
        return world.bag.quick_item(content.items) == item(id) ? tap(Button::item) : pick(id);
    }
    /// Where a thunder bomb would go off, if nobody were in its way.
    Vec bomb_burst(Vec feet, int side) const {
        const Vec hand = feet - Vec{0, tuning.gun.muzzle_height};
        const Vec velocity{side * tuning.items.bomb_speed, -tuning.items.bomb_lift};
        return come_down(Missile::from(MissileKind::bomb, hand, velocity), terrain, tuning).at;
    }

private:
    enum class Obstacle : std::uint8_t { none, wall, drop };

    Obstacle first_obstacle(int offset) const {
        for (int step = tile_size / 2; step < std::abs(offset); step += tile_size / 2) {
            const Vec feet = her.body.feet + Vec{sign(offset) * step, 0};
            const Box body = Box::standing_at(feet, standing_size);
            if (terrain.has_rock(body)) return Obstacle::wall;
            if (!terrain.supports(feet) || terrain.has_spikes(body)) return Obstacle::drop;
        }
        return Obstacle::none;
    }
};

}  // namespace dusk
