// Everything that changes in play, as one copyable value with no pointers in it.
#pragma once

#include <bitset>

#include "game/enemies/enemy_data.hpp"
#include "game/hero/hero.hpp"
#include "game/random.hpp"
#include "game/world/missile.hpp"
#include "game/world/pickup.hpp"

namespace dusk {

inline constexpr std::size_t max_ground_pickups = max_level_pickups + 128;  // with loot, and what she drops
using Pickups = FixedVector<Pickup, max_ground_pickups>;

/// What a death goes back to. The ground's items go back with the bag's, so that none is made or lost.
struct Checkpoint {
    Vec feet;
    int shrine = -1;  // an index into the level's; -1 is the start
    int ammo = 0;
    Bag bag;
    Pickups pickups;
    TerrainChanges terrain;

    /// Whether this post is nearer the start than she is, so that whoever fell there stays dead.
    bool is_past(const EnemyPost& post, const Level& level) const;

    bool operator==(const Checkpoint&) const = default;
};

/// What the ending shows.
struct Tally {
    int ticks = 0;
    int deaths = 0;
    int secrets_found = 0;
    int secrets = 0;  // in the levels that she has entered

    bool operator==(const Tally&) const = default;
};

/// A blow from nobody, for scenarios.
struct StagedBlow {
    int damage = 0;
    bool from_front = true;

    bool operator==(const StagedBlow&) const = default;
};

struct World {
    /// A new game in this level.
    static World begin(const Content& content, std::size_t level);

    void tick(const Content& content, Intent intent, Journal& journal, std::optional<StagedBlow> staged = {});

    const Level& level(const Content& content) const { return content.levels.at(level_index); }
    Terrain terrain(const Content& content) const { return {level(content), terrain_changes}; }
    /// Null if the level has none.
    const EnemyData* chief() const;
    /// The chief, while the gates are shut on him and her; else null.
    const EnemyData* boss() const { return terrain_changes.gates_closed ? chief() : nullptr; }

    /// Starts UseItem, if the item key could.
    fsm::Outcome use_item(const Content& content, ItemId item, Journal& journal);
    std::optional<Reason> why_not_use(const Content& content, ItemId item) const;
    /// Puts one on the ground, or says why not.
    std::optional<Reason> drop_item(ItemId item);
    std::optional<Reason> why_not_drop(ItemId item) const;

    void launch(const Missile& missile);
    void enter_level(const Content& content, std::size_t index);
    /// Puts the bag, the gun, the ground's items and the rock back as they were at the checkpoint.
    void restore_belongings();

    std::size_t level_index = 0;
    int level_ticks = 0;  // since she entered it; hit-stop does not count
    HeroData hero;
    Bag bag;
    FixedVector<EnemyData, max_enemies> enemies;  // the dead stay, so an index always means the same one
    FixedVector<Missile, 32> missiles;
    FixedVector<Smoke, 4> smoke;
    Pickups pickups;
    TerrainChanges terrain_changes;
    std::bitset<max_secrets> secrets_found;
    Checkpoint checkpoint;
    bool at_shrine = false;

    int hit_stop = 0;
    int leaving = 0;  // ticks since she reached an exit, or 0
    bool finished = false;
    Tally tally;
    Random random;

    bool operator==(const World&) const = default;
};

}  // namespace dusk
