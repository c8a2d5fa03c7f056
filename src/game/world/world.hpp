// Everything that changes in play, as one copyable value. Its only pointers are to constants, such as a kind.
#pragma once

#include "game/enemies/enemy_data.hpp"
#include "game/hero/hero.hpp"
#include "game/objects/object_data.hpp"
#include "game/random.hpp"
#include "game/world/flow.hpp"
#include "game/world/missile.hpp"

namespace dusk {

inline constexpr std::size_t max_objects = max_placed_objects + 128;  // with loot, and what she drops
using Objects = FixedVector<ObjectData, max_objects>;

/// The level as it was when the hero last touched a checkpoint, or entered it. A death goes back to this.
struct Checkpoint {
    int object = 0;  // the id of what she touched; 0 is the start
    Vec feet;
    int ammo = 0;
    Bag bag;
    Objects objects;  // the ground's items go back with the bag's, so that none is made or lost
    TerrainChanges terrain;
    FixedVector<int, 2 * max_enemies> defeated;  // their ids

    bool has_defeated(int enemy_id) const { return std::ranges::count(defeated, enemy_id) > 0; }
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

/// The enemies and objects that are near the hero, as indices. The others stand still and cost next to nothing.
struct Awake {
    FixedVector<std::uint16_t, max_enemies> enemies;
    FixedVector<std::uint16_t, max_objects> objects;
};

/// The world's small fields. Rewind copies these at every tick, and has a line for each large one in `World`.
struct WorldCore {
    std::size_t level_index = 0;
    int level_ticks = 0;  // since she entered it; hit-stop does not count
    flow::Machine flow;
    HeroData hero;
    Bag bag;
    int next_id = 1;  // for what is made in play
    FixedVector<Smoke, 4> smoke;
    std::optional<Box> boss_fight;  // the area that she is shut in
    bool is_boss_introduced = false;
    bool is_at_checkpoint = false;
    int hit_stop = 0;
    Tally tally;
    LevelScore score;
    bool has_full_score = true;  // false in a level that was taken up from a save which kept none
    Answers answers;
    Random random;

    // These last for one tick.
    int checkpoint_asked_by = 0;
    int talk_asked_by = 0;
    bool wants_save = false;

    bool operator==(const WorldCore&) const = default;
};

struct World : WorldCore {
    /// A new game in this level.
    static World begin(const Content& content, std::size_t level);
    /// With the replay's bag, and no talks or prompts. For a boss she starts at his door, and nobody else is there.
    static World begin_replay(const Content& content, const Course& course);

    void tick(const Content& content, Intent intent, Journal& journal, std::optional<StagedBlow> staged = {});

    const Level& level(const Content& content) const { return content.levels.at(level_index); }
    Terrain terrain(const Content& content) const { return {level(content), terrain_changes}; }
    bool is_finished() const { return flow.is<flow::Finished>(); }
    /// The result of the level so far. `par` is in ticks.
    Result result(const Content& content, int par) const;

    /// For the next level, or for the ending if there is none.
    void leave_level(const Content& content, Journal& journal, std::optional<std::size_t> next);
    /// Calls for the boss's entrance, which is only seen and heard.
    void introduce_boss(Journal& journal);

    /// Starts UseItem, if the item key could.
    fsm::Outcome use_item(const Content& content, ItemId item, Journal& journal);
    std::optional<Reason> why_not_use(const Content& content, ItemId item) const;

    // population.cpp
    void enter_level(const Content& content, std::size_t index);
    /// Each starts the machine of what it adds. A post with no id gets a new one.
    void add_enemy(const Content& content, EnemyPost post);
    void start_enemy(const Content& content, std::size_t index);
    /// Returns false if it has no such state. An empty name is its first.
    bool start_object(const Content& content, ObjectData& object, std::string_view state = {});

    // queries.cpp
    Awake awake(const Content& content) const;
    /// Each is null if there is none.
    ObjectData* find_object(int id);
    const EnemyData* first_boss() const;
    /// The boss, while he and the hero are shut in together.
    const EnemyData* boss() const { return boss_fight ? first_boss() : nullptr; }
    bool is_boss_beaten(const Content& content) const;

    // flight.cpp
    void launch(const Missile& missile);

    // drops.cpp
    /// Puts one from the bag on the ground. Ask `why_not_drop` first.
    void drop_item(const Content& content, ItemId item);
    std::optional<Reason> why_not_drop(ItemId item) const;
    /// Each does nothing if the ground is full. What is tossed springs up, and what is laid waits for her to step away.
    void toss_items(const Content& content, Bag::Slot pile, Vec from);
    void lay_items(const Content& content, Bag::Slot pile, Vec at);

    // checkpoint.cpp
    /// The checkpoint is taken once every object has had this tick. The first to ask wins.
    void ask_for_checkpoint(const ObjectData& at) {
        if (checkpoint_asked_by == 0) checkpoint_asked_by = at.id;
    }
    void take_checkpoint(int object, Vec feet);
    /// Takes it again if she is standing at it, and says whether it now holds something new to save.
    bool renew_checkpoint();
    /// Adds a fallen boss, and the loot from `first_loot` on, so that no death undoes the fight. His fires die down.
    void keep_victory(const EnemyData& boss, std::size_t first_loot);
    /// The checkpoint's objects, but with those that a death does not undo as they are now.
    Objects objects_after_death() const;
    /// Puts all but the hero's own state back as it was there.
    void return_to_checkpoint(const Content& content, Journal& journal);

    FixedVector<EnemyData, max_enemies> enemies;  // the dead stay, so an index always means the same one
    Objects objects;
    FixedVector<Missile, 32> missiles;
    TerrainChanges terrain_changes;
    Checkpoint checkpoint;

    bool operator==(const World&) const = default;
};

}  // namespace dusk
