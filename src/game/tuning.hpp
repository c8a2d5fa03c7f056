// The numbers of assets/data/tuning.toml, which explains each. Here they are in ticks and sub-pixels.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <stdexcept>
#include <vector>

#include "game/world/level.hpp"

namespace dusk {

/// The phases of any attack, hers or an enemy's.
struct Timing {
    int wind_up = 0;
    int active = 0;
    int recover = 0;

    int duration() const { return wind_up + active + recover; }
    bool is_active(int age) const { return age >= wind_up && age < wind_up + active; }
};

struct SwingTuning : Timing {
    int damage = 0;
    int knockback = 0;
    int hit_stop = 0;
    int step = 0;
    Box box;
};

struct MoveTuning : Timing {
    int range = 0;
    int damage = 0;
    int speed = 0;
    bool blockable = true;
    Box box;
    const Move* move = nullptr;
};

struct EnemyStats {
    int health = 0;
    Vec size;
    int walk_speed = 0;
    int chase_speed = 0;
    int turn = 0;
    int hurt = 0;
    int committed = 0;
    int stagger = 0;
    int poise = 0;
    int rest = 0;
    int posture = 0;
    int heavy_hit = 0;
    int flinches = 0;
    std::vector<ItemId> drops;
    const EnemyKind* kind = nullptr;
    std::any own_stats;

    /// What the kind's `read_own_stats` returned.
    template <class OwnStats>
    const OwnStats& own() const {
        if (const auto* stats = std::any_cast<OwnStats>(&own_stats)) return *stats;
        throw std::logic_error("the " + std::string(kind->name) +
                               " has no numbers of his own; give his kind `read_own_stats`");
    }
};

struct Tuning {
    struct {
        int health, input_buffer, hurt, mercy, knockback, hazard_damage, death;
    } hero{};
    struct {
        int walk_speed, run_speed, crawl_speed, speed_up, slow_down, walk_stride, run_stride;
    } ground{};
    struct {
        int jump_speed, released_speed, gravity, apex_speed, fall_speed, air_control, coyote, corner_correction;
    } air{};
    struct {
        int distance, duration, untouchable, cooldown;
    } dodge{};
    struct {
        int parry, rearm, hit_stop;
    } shield{};
    struct {
        int draw, sheathe, sheathe_hold;
        Box air_box, low_box;
        std::array<SwingTuning, 3> combo;
        SwingTuning thrust;
    } sword{};
    struct {
        int barrels, shoot, reload, damage, knockback, bullet_speed, range, muzzle_height, low_muzzle_height;
    } gun{};
    struct {
        int use, effect_at, smoke_radius, smoke_time;
        int bomb_speed, bomb_lift, throw_gravity, bomb_radius, bomb_damage, bomb_knockback;
        int keg_radius, keg_damage;
    } items{};
    struct {
        int leave_level;
    } world{};
    struct {
        int repeat_delay, repeat_every;
    } menus{};
    struct {
        int sight, hearing, hearing_run, reach_x, reach_above, reach_below, attackers, spacing;
        int notice, memory, search, patrol_rest, alert, sneak_damage, air_damage;
        int flurry, steeled, patience, entrance, ringing, hop_speed;
    } enemies{};
    struct {
        int parry, thrust, guarded_blow, open_blow, rest, regain, broken;
    } posture{};

    std::vector<EnemyStats> kinds;
    std::vector<MoveTuning> moves;

    const EnemyStats& of(const EnemyKind& kind) const { return *std::ranges::find(kinds, &kind, &EnemyStats::kind); }
    const MoveTuning& of(const Move& move) const {
        const auto found = std::ranges::find(moves, &move, &MoveTuning::move);
        if (found != moves.end()) return *found;
        throw std::logic_error("the move " + std::string(move.name) + " has no numbers; add it to its kind's `moves`");
    }
    /// The hit of the combo, from 0.
    const SwingTuning& slash(int hit) const { return sword.combo.at(static_cast<std::size_t>(hit)); }
};

}  // namespace dusk
