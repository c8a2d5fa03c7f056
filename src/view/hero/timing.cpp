#include "view/hero/timing.hpp"

#include <cstdlib>
#include <initializer_list>

namespace dusk::timing {
namespace {

// The lengths, in ticks, of what is only for show. All others come from the tuning.
constexpr int flutter = 12;
constexpr int landing_time = 12;
constexpr int moving_landing_time = 6;
constexpr int stopping_time = 14;
constexpr int turning_time = 5;
constexpr int ducking_time = 3;
constexpr int take_off_time = 6;
constexpr int guard_time = 6;
constexpr int block_time = 12;
constexpr int parry_time = 18;

When during(int age, int length) { return age < length ? When{{age, length}} : std::nullopt; }

Progress looping(int age, int length) { return {wrapped(age, length), length}; }

/// Gives each phase an equal share of the animation, so that a phase keeps its frames when it is retuned.
Progress in_phases(int age, std::initializer_list<int> phases) {
    const int count = static_cast<int>(phases.size());
    int passed = 0;
    for (const int length : phases) {
        if (age < length) return {passed * length + age, count * length};
        age -= length;
        ++passed;
    }
    return {1, 1};
}

/// Two steps, counted in ground covered and not in time, which is why her feet do not slide.
Progress striding(const PoseClues& clues, int stride) {
    return looping(px(clues.hero.body.facing * to_px(clues.x)), 2 * stride);
}

Progress swinging(const PoseClues& clues, const Timing& swing) {
    return in_phases(clues.hero.machines.sub.age(), {swing.wind_up, swing.active, swing.recover});
}

bool was_in_air(const Recent& recent) { return recent.came_from == "Fall" || recent.came_from == "Jump"; }

/// Slower than this, up or down, she is at the top of a jump.
int apex_limit(const PoseClues& clues) { return clues.content.tuning.air.jump_speed / 3; }

Progress moving_for(const PoseClues& clues, int length) { return {clues.hero.machines.main.age(), length}; }
Progress acting_for(const PoseClues& clues, int length) { return {clues.hero.machines.sub.age(), length}; }

}  // namespace

When breathing(const PoseClues& clues) { return looping(clues.recent.in_movement, two_breaths); }
When fluttering(const PoseClues& clues) { return looping(clues.recent.in_movement, flutter); }

When landing(const PoseClues& clues) {
    const Recent& recent = clues.recent;
    if (was_in_air(recent)) return during(recent.in_movement, landing_time);
    // Standing up is the second half of a landing.
    const bool was_low = recent.came_from == "Squat" || recent.came_from == "Dodge";
    return was_low ? during(recent.in_movement + landing_time / 2, landing_time) : std::nullopt;
}

When landing_on_the_move(const PoseClues& clues) {
    // A gesture needs her hip at its usual height, or a shot would not leave from the muzzle.
    if (!was_in_air(clues.recent) || !clues.hero.is<action::Ready>()) return std::nullopt;
    return during(clues.recent.in_movement, moving_landing_time);
}

When stopping(const PoseClues& clues) {
    return clues.recent.came_from == "Run" ? during(clues.recent.in_movement, stopping_time) : std::nullopt;
}

When turning(const PoseClues& clues) { return during(clues.recent.since_turn, turning_time); }
When standing_still(const PoseClues& clues) {
    return clues.hero.body.velocity.x == 0 ? breathing(clues) : std::nullopt;
}
When walking(const PoseClues& clues) { return striding(clues, clues.content.tuning.ground.walk_stride); }
When running(const PoseClues& clues) { return striding(clues, clues.content.tuning.ground.run_stride); }
When ducking(const PoseClues& clues) { return during(clues.recent.in_movement, ducking_time); }
When crawling(const PoseClues& clues) { return standing_still(clues) ? std::nullopt : walking(clues); }
When dodging(const PoseClues& clues) { return moving_for(clues, clues.content.tuning.dodge.duration); }

When dodging_back(const PoseClues& clues) {
    const bool is_back = clues.hero.machines.get_if<movement::Dodge>()->direction != clues.hero.body.facing;
    return is_back ? dodging(clues) : std::nullopt;
}

When leaping(const PoseClues& clues) {
    const Tuning& tuning = clues.content.tuning;
    const Vec velocity = clues.hero.body.velocity;
    const bool is_fast = velocity.x * clues.hero.body.facing > tuning.ground.walk_speed;
    if (!is_fast || velocity.y >= tuning.air.fall_speed) return std::nullopt;
    return Progress{tuning.air.jump_speed + velocity.y, tuning.air.jump_speed + tuning.air.fall_speed};
}

When taking_off(const PoseClues& clues) { return during(clues.recent.in_movement, take_off_time); }

When rising(const PoseClues& clues) {
    const int jump_speed = clues.content.tuning.air.jump_speed;
    return Progress{jump_speed + clues.hero.body.velocity.y, jump_speed - apex_limit(clues)};
}

When at_apex(const PoseClues& clues) {
    const int slow = apex_limit(clues);
    const int speed = clues.hero.body.velocity.y;
    if (std::abs(speed) >= slow) return std::nullopt;
    // Stepping off a ledge, she does not tuck: only the last quarter plays.
    const bool has_jumped = clues.hero.is<movement::Jump>() || clues.recent.came_from == "Jump";
    return has_jumped ? Progress{slow + speed, 2 * slow} : Progress{3 * slow + speed, 4 * slow};
}

When hurting(const PoseClues& clues) { return moving_for(clues, clues.content.tuning.hero.hurt); }
When dying(const PoseClues& clues) { return moving_for(clues, clues.content.tuning.hero.death); }

When drawing(const PoseClues& clues) { return acting_for(clues, clues.content.tuning.sword.draw); }

When slashing(const PoseClues& clues, int hit) {
    if (clues.hero.machines.get_if<action::Slash>()->hit != hit) return std::nullopt;
    return swinging(clues, clues.content.tuning.slash(hit));
}

When thrusting(const PoseClues& clues) { return swinging(clues, clues.content.tuning.sword.thrust); }
When sheathing(const PoseClues& clues) { return acting_for(clues, clues.content.tuning.sword.sheathe); }
When guarding(const PoseClues& clues) { return Progress{std::min(clues.recent.in_action, guard_time), guard_time}; }
When blocking(const PoseClues& clues) { return during(clues.recent.since_block, block_time); }
When parrying(const PoseClues& clues) { return during(clues.recent.since_parry, parry_time); }
When shooting(const PoseClues& clues) { return acting_for(clues, clues.content.tuning.gun.shoot); }
When reloading(const PoseClues& clues) { return acting_for(clues, clues.content.tuning.gun.reload); }

When using_item(const PoseClues& clues, ItemEffect effect) {
    const auto* use = clues.hero.machines.get_if<action::UseItem>();
    if (clues.content.items[use->item].effect != effect) return std::nullopt;
    const auto& items = clues.content.tuning.items;
    const int before = items.effect_at - 1;
    return in_phases(use->age, {before, items.use - before});
}

}  // namespace dusk::timing
