#include "view/enemies/enemy_pose.hpp"

#include <algorithm>

namespace dusk {
namespace pose {
namespace {

using Clock = EnemyPose::Clock;

const EnemyStats& stats_of(const EnemyClues& clues) { return clues.tuning.of(clues.enemy.kind()); }

EnemyPose through_move(const EnemyClues& clues, std::string_view part, int Timing::* length) {
    if (clues.enemy.move == nullptr) return at_rest(clues);
    const Move& move = *clues.enemy.move;
    return through_state(clues, tag_of(move, part), clues.tuning.of(move).*length);
}

EnemyPose standing(const EnemyClues& clues, std::string tag) {
    return {std::move(tag), Clock::in_a_loop, clues.clock, 0, clues.enemy.body.facing};
}

EnemyPose turning(const EnemyClues& clues) {
    return {"turn", Clock::by_state, clues.enemy.turning_for, stats_of(clues).turn, clues.enemy.body.facing};
}

EnemyPose at_ease(const EnemyClues& clues) {
    return clues.heading != 0 ? walking(clues, "walk", clues.enemy.body.facing) : at_rest(clues);
}

EnemyPose searching(const EnemyClues& clues) {
    if (clues.heading != 0) return walking(clues, "prowl", clues.enemy.body.facing);
    return {"search", Clock::once, clues.stood_for, 0, clues.enemy.body.facing};
}

EnemyPose noticing(const EnemyClues& clues) { return through_state(clues, "notice", clues.tuning.enemies.notice); }

EnemyPose dying(const EnemyClues& clues) {
    return {"death", Clock::once, clues.enemy.age(), 0, side_of_hero(clues.enemy)};
}

EnemyPose hopping(const EnemyClues& clues) { return in_the_air(clues, "hop", clues.tuning.enemies.hop_speed); }
EnemyPose in_cover(const EnemyClues& clues) { return standing(clues, "cover"); }
EnemyPose ringing(const EnemyClues& clues) { return through_state(clues, "ring", clues.tuning.enemies.ringing); }
EnemyPose broken(const EnemyClues& clues) { return through_state(clues, "broken", clues.tuning.posture.broken); }

// clang-format off
constexpr auto shared_poses = std::to_array<StatePose>({
    {"Patrol",    at_ease},
    {"Search",    searching},
    {"Notice",    noticing},
    {"WindUp",    winding_up},
    {"Strike",    striking},
    {"Recover",   recovering},
    {"Hop",       hopping},
    {"Cover",     in_cover},
    {"ToBell",    closing_in},
    {"Ring",      ringing},
    {"Offstage",  closing_in},
    {"Entering",  closing_in},
    {"Broken",    broken},
    {"Hurt",      flinching},
    {"Staggered", staggering},
    {"Dead",      dying},
});
// clang-format on

}  // namespace

EnemyPose through_state(const EnemyClues& clues, std::string tag, int length) {
    return {std::move(tag), Clock::by_state, clues.enemy.age(), length, clues.enemy.body.facing};
}

// Anyone who is pushed backwards plays his walk backwards.
EnemyPose walking(const EnemyClues& clues, std::string tag, int forwards) {
    return {std::move(tag), Clock::by_ground, to_px(clues.enemy.body.feet.x) * forwards, 0, clues.enemy.body.facing};
}

EnemyPose in_the_air(const EnemyClues& clues, std::string tag, int launch) {
    const Body& body = clues.enemy.body;
    return {std::move(tag), Clock::by_state, body.on_ground ? 2 * launch : body.velocity.y + launch, 2 * launch,
            body.facing};
}

EnemyPose at_rest(const EnemyClues& clues) { return standing(clues, "idle"); }

EnemyPose closing_in(const EnemyClues& clues) {
    if (clues.enemy.turning_for > 0) return turning(clues);
    return clues.heading != 0 ? walking(clues, "chase", clues.enemy.body.facing) : standing(clues, "ready");
}

EnemyPose winding_up(const EnemyClues& clues) { return through_move(clues, "_wind_up", &Timing::wind_up); }
EnemyPose striking(const EnemyClues& clues) { return through_move(clues, "_strike", &Timing::active); }
EnemyPose recovering(const EnemyClues& clues) { return through_move(clues, "_recover", &Timing::recover); }
EnemyPose flinching(const EnemyClues& clues) { return through_state(clues, "hurt", stats_of(clues).hurt); }
EnemyPose staggering(const EnemyClues& clues) { return through_state(clues, "stagger", stats_of(clues).stagger); }

std::span<const StatePose> of_shared_states() { return shared_poses; }

}  // namespace pose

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

std::string tag_of(const Move& move, std::string_view part) { return std::string(move.name).append(part); }

int side_of_hero(const EnemyData& enemy) {
    const int side = sign(enemy.last_seen.x - enemy.body.feet.x);
    return side != 0 ? side : enemy.body.facing;
}

std::optional<EnemyPose> arc_of(const EnemyData& enemy, const Tuning& tuning) {
    if (!enemy.weapon(tuning)) return std::nullopt;
    return pose::through_move({enemy, tuning}, "_arc", &Timing::active);
}

}  // namespace dusk
