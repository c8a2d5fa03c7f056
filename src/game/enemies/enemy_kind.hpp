// What a kind of enemy is and can do. The rest of the game asks this, and never which kind it has.
#pragma once

#include <any>
#include <span>

#include "game/enemies/events.hpp"
#include "game/enemies/hit.hpp"
#include "game/geometry.hpp"
#include "game/sound.hpp"

namespace dusk {

struct EnemyData;

/// An attack. Its numbers are the table [KIND.NAME] of the tuning.
struct Move {
    std::string_view name;
    std::string_view missile;  // its tag in the atlas enemy_missiles; empty for a weapon in the hand
    Sound warning;
    Sound strike;
    int shake = 0;        // px by which the blow jolts the camera
    bool guards = false;  // its wind-up stops blows from the front
    bool arcs = false;    // it is lobbed, and so reaches any height

    bool is_thrown() const { return !missile.empty(); }
};

/// One table of the tuning file. Each call turns the unit that people write into the one that the game counts in, and
/// fails with the file and line if the number is missing or out of range.
class TuningTable {
public:
    virtual int count(const std::string& key, int least = 0, int most = 100'000) const = 0;
    virtual int length(const std::string& key, double least = 0) const = 0;
    virtual int speed(const std::string& key, double least = 0) const = 0;
    virtual Box box(const std::string& key) const = 0;
    int ticks(const std::string& key, int least = 1, int most = 3600) const { return count(key, least, most); }

protected:
    ~TuningTable() = default;
};

struct EnemyKind {
    struct Sounds {
        Sound hit;
        Sound notice;
        Sound death;
    };

    std::string_view name;  // in maps, scenarios and the tuning
    const EnemyMachine::Type& machine;
    std::span<const Move* const> moves;
    Sounds sounds;
    std::span<const Sound* const> own_sounds;  // those that his states pass to `Enemy::cue`

    /// Reads the numbers that only this kind has, which `EnemyStats::own` then gives back.
    std::any (*read_own_stats)(const TuningTable&) = nullptr;
    /// The pause after an attack, if it is not always the tuning's `rest`.
    int (*attack_cooldown)(const Enemy&) = nullptr;
    /// Whether he sees this hit coming, and so turns it aside.
    bool (*expects)(const Enemy&, Hit::By) = nullptr;

    // How a boss is staged.
    const Sound* entrance = nullptr;  // one of his `own_sounds`
    std::string_view music = "boss";
    bool (*is_in_second_phase)(const EnemyData&) = nullptr;

    bool has_shield = false;       // it stops sword and bullet from the front, until a thrust breaks it
    bool guards_front = false;     // so does his weapon, unless she dodges in under it
    bool sees_over_cover = false;  // once he knows of her
    int leap_percent = 0;          // of an ordinary hop's length. One who has it pursues her on any map.
    bool is_boss = false;          // an arena shuts on him, and he has the large health bar
    bool is_fixed = false;         // he stays on his spot and has no health bar
    int spawned_patrol = 0;        // how far he patrols when a scenario spawns him
};

std::span<const EnemyKind* const> all_enemy_kinds();
/// Null if there is none.
const EnemyKind* find_enemy_kind(std::string_view name);

}  // namespace dusk
