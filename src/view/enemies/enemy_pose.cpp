#include "view/enemies/enemy_pose.hpp"

#include <algorithm>
#include <cstdlib>

namespace dusk {
namespace {

using Clock = EnemyPose::Clock;

const EnemyStats& stats_of(const EnemyClues& clues) { return clues.tuning.of(clues.enemy.kind()); }
const MoveTuning& attack_of(const EnemyClues& clues) { return clues.tuning.of(clues.enemy.move); }
std::string tag_of(Move move, std::string_view part) { return std::string(name_of(move)).append(part); }

/// Blows throw him away from her, whichever way he was facing.
int side_of_hero(const EnemyData& enemy) {
    const int side = sign(enemy.last_seen.x - enemy.body.feet.x);
    return side != 0 ? side : enemy.body.facing;
}

EnemyPose through_state(const EnemyClues& clues, std::string tag, int length) {
    return {std::move(tag), Clock::by_state, clues.enemy.age(), length, clues.enemy.body.facing};
}

EnemyPose standing(const EnemyClues& clues, std::string tag) {
    return {std::move(tag), Clock::in_a_loop, clues.clock, 0, clues.enemy.body.facing};
}

/// Anyone who is pushed backwards plays his walk backwards.
EnemyPose walking(const EnemyClues& clues, std::string tag, int forwards) {
    return {std::move(tag), Clock::by_ground, to_px(clues.enemy.body.feet.x) * forwards, 0, clues.enemy.body.facing};
}

EnemyPose turning(const EnemyClues& clues) {
    return {"turn", Clock::by_state, clues.enemy.turning_for, stats_of(clues).turn, clues.enemy.body.facing};
}

EnemyPose at_rest(const EnemyClues& clues) { return standing(clues, "idle"); }

EnemyPose at_ease(const EnemyClues& clues) {
    return clues.heading != 0 ? walking(clues, "walk", clues.enemy.body.facing) : at_rest(clues);
}

EnemyPose searching(const EnemyClues& clues) {
    if (clues.heading != 0) return walking(clues, "prowl", clues.enemy.body.facing);
    return {"search", Clock::once, clues.stood_for, 0, clues.enemy.body.facing};
}

EnemyPose noticing(const EnemyClues& clues) { return through_state(clues, "notice", clues.tuning.enemies.notice); }

EnemyPose closing_in(const EnemyClues& clues) {
    if (clues.enemy.turning_for > 0) return turning(clues);
    return clues.heading != 0 ? walking(clues, "chase", clues.enemy.body.facing) : standing(clues, "ready");
}

EnemyPose keeping_distance(const EnemyClues& clues) {
    const bool is_retreating = clues.enemy.turning_for == 0 && clues.heading == -clues.enemy.body.facing;
    return is_retreating ? walking(clues, "back_away", clues.heading) : closing_in(clues);
}

EnemyPose winding_up(const EnemyClues& clues) {
    return through_state(clues, tag_of(clues.enemy.move, "_wind_up"), attack_of(clues).wind_up);
}

EnemyPose striking(const EnemyClues& clues) {
    return through_state(clues, tag_of(clues.enemy.move, "_strike"), attack_of(clues).active);
}

EnemyPose recovering(const EnemyClues& clues) {
    return through_state(clues, tag_of(clues.enemy.move, "_recover"), attack_of(clues).recover);
}

/// The crossbow points up or down at her when she is on another floor.
EnemyPose sighted(EnemyPose pose, const EnemyData& enemy) {
    const Vec to_her = enemy.last_seen - enemy.body.feet;
    if (5 * std::abs(to_her.y) > std::abs(to_her.x)) pose.tag += to_her.y < 0 ? "_high" : "_low";
    return pose;
}

EnemyPose aiming(const EnemyClues& clues) { return sighted(winding_up(clues), clues.enemy); }
EnemyPose firing(const EnemyClues& clues) { return sighted(striking(clues), clues.enemy); }

/// Clock by his speed, which runs from the leap's, upwards, to the same downwards.
EnemyPose leaping(const EnemyClues& clues) {
    const int launch = clues.tuning.chief.leap_speed;
    const Body& body = clues.enemy.body;
    return {"leap_air", Clock::by_state, body.on_ground ? 2 * launch : body.velocity.y + launch, 2 * launch,
            body.facing};
}

EnemyPose roaring(const EnemyClues& clues) { return through_state(clues, "roar", clues.tuning.chief.roar); }

EnemyPose knocked(const EnemyClues& clues, std::string tag, int length) {
    EnemyPose pose = through_state(clues, std::move(tag), length);
    if (clues.enemy.kind() == EnemyKind::dummy) pose.facing = side_of_hero(clues.enemy);
    return pose;
}

EnemyPose flinching(const EnemyClues& clues) { return knocked(clues, "hurt", stats_of(clues).hurt); }
EnemyPose staggering(const EnemyClues& clues) { return knocked(clues, "stagger", stats_of(clues).stagger); }
EnemyPose dying(const EnemyClues& clues) {
    return {"death", Clock::once, clues.enemy.age(), 0, side_of_hero(clues.enemy)};
}

struct StatePose {
    std::string_view state;
    EnemyPose (*pose)(const EnemyClues&);
};

// clang-format off
constexpr auto state_poses = std::to_array<StatePose>({
    {"Stand",        at_rest},
    {"Patrol",       at_ease},
    {"Search",       searching},
    {"Notice",       noticing},
    {"Chase",        closing_in},
    {"Advance",      closing_in},
    {"Stalk",        closing_in},
    {"KeepDistance", keeping_distance},
    {"WindUp",       winding_up},
    {"Crouch",       winding_up},
    {"Aim",          aiming},
    {"Leap",         leaping},
    {"Strike",       striking},
    {"Fire",         firing},
    {"Recover",      recovering},
    {"Reload",       recovering},
    {"Roar",         roaring},
    {"Hurt",         flinching},
    {"Staggered",    staggering},
    {"Dead",         dying},
});
// clang-format on

}  // namespace

Sprite EnemyPose::frame_in(const Atlas& atlas) const {
    const Animation frames = atlas.animation(tag);
    switch (clock) {
        case Clock::by_state: return frames.over(elapsed, length);
        case Clock::in_a_loop: return frames.looped(elapsed);
        case Clock::once: return frames.once(elapsed);
        case Clock::by_ground: break;
    }
    const int stride = std::max(frames[0].anchor("stride").x, 1);  // the ground that one cycle covers
    return frames[floor_div(elapsed * frames.count(), stride)];
}

std::optional<EnemyPose> pose_in(std::string_view state, const EnemyClues& clues) {
    const auto found = std::ranges::find(state_poses, state, &StatePose::state);
    if (found == state_poses.end()) return std::nullopt;
    return found->pose(clues);
}

std::optional<EnemyPose> arc_of(const EnemyData& enemy, const Tuning& tuning) {
    if (!enemy.weapon(tuning)) return std::nullopt;
    return through_state({enemy, tuning}, tag_of(enemy.move, "_arc"), tuning.of(enemy.move).active);
}

bool is_ablaze(const EnemyData& enemy, const Tuning& tuning) {
    // The roar begins with him curled up, and he catches fire as he bursts out of that.
    const bool is_gathering = enemy.is<behaviour::Roar>() && 8 * enemy.age() < 3 * tuning.chief.roar;
    return enemy.second_phase && !is_gathering;
}

std::vector<std::string> tags_needed_by(EnemyKind kind) {
    std::vector<std::string> tags{"idle", "hurt", "stagger"};
    if (kind == EnemyKind::dummy) return tags;
    tags.insert(tags.end(), {"walk", "prowl", "search", "notice", "ready", "chase", "turn", "death"});
    if (kind == EnemyKind::chief) tags.insert(tags.end(), {"leap_air", "roar"});
    if (kind == EnemyKind::crossbowman) {
        tags.insert(tags.end(),
                    {"back_away", "bolt_wind_up_high", "bolt_wind_up_low", "bolt_strike_high", "bolt_strike_low"});
    }
    for (const Move move : all_moves) {
        if (owner_of(move) != kind) continue;
        for (const std::string_view part : {"_wind_up", "_strike", "_recover"}) tags.push_back(tag_of(move, part));
        if (!is_thrown(move)) tags.push_back(tag_of(move, "_arc"));
    }
    return tags;
}

}  // namespace dusk
