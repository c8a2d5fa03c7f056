// What a test player looks at in one tick. She can change none of it.
#pragma once

#include "campaign/buttons.hpp"
#include "campaign/skill.hpp"
#include "screens/game.hpp"

namespace dusk {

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

    /// Whether she could walk this far to her right, or left if it is negative.
    bool has_floor_for(int offset) const {
        for (int step = tile_size / 2; step < std::abs(offset); step += tile_size / 2) {
            const Vec feet = her.body.feet + Vec{sign(offset) * step, 0};
            if (!terrain.supports(feet) || terrain.has_rock(Box::standing_at(feet, standing_size))) return false;
        }
        return true;
    }

    ItemId item(std::string_view id) const { return content.items.find(id).value(); }
    int carried(std::string_view id) const { return world.bag.count(item(id)); }

    /// A tap, as often as her fingers manage in a menu.
    Input key(Button button) const { return game.ticks % skill.key_pace == 0 ? tap(button) : Input{}; }
    /// Puts it on the item key, and then uses it.
    Input use(std::string_view id) const {
        return world.bag.quick_item(content.items) == item(id) ? tap(Button::item) : key(Button::next_item);
    }

    /// How far ahead of her a thunder bomb comes down on level ground.
    int bomb_range() const {
        int range = 0;
        for (int height = tuning.gun.muzzle_height, rise = tuning.items.bomb_lift; height > 0; height += rise) {
            rise -= tuning.items.throw_gravity;
            range += tuning.items.bomb_speed;
        }
        return range;
    }

    /// The cracked tiles that are still whole.
    std::vector<Vec> cracks() const {
        std::vector<Vec> corners;
        for (int index = 0; index < std::ssize(level.tiles); ++index) {
            if (level.tiles[static_cast<std::size_t>(index)] != Tile::cracked) continue;
            const Vec corner{index % level.columns * tile_size, index / level.columns * tile_size};
            if (terrain.at(corner) == Tile::cracked) corners.push_back(corner);
        }
        return corners;
    }
};

}  // namespace dusk
