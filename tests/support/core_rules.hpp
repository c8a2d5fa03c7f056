// The hero's core rules as a judge of one tick, for random play and for the proof. It shares no guard with the game:
// it reads only her state before and after, and what her machines reported in between.
// Each `require` has a case in tests/game/judge_test.cpp that makes it object. Give a new one a case too.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "game/hero/hero.hpp"

namespace dusk {

struct HeroTick {
    const HeroData& before;
    const HeroData& after;
    const Journal& journal;
    const Tuning& tuning;
    Terrain terrain;
    int bullets_spent = 0;  // from the bag
};

class Judge {
public:
    explicit Judge(const HeroTick& tick)
        : tick_(tick), legs_(tick.before.machines.main.leaf_name()), hands_(tick.before.machines.sub.leaf_name()) {}

    /// The name of a rule that the tick broke, or nothing.
    std::string_view broken_rule() {
        for (const Journal::Entry& entry : tick_.journal.entries()) {
            const std::string_view machine = entry.report.machine;
            if (machine == movement::Chart::name || machine == action::Chart::name) follow(entry);
        }
        judge_press();
        judge_states();
        judge_speed();
        return broken_;
    }

private:
    using Kind = fsm::Report::Kind;

    /// One press, and the states that it found.
    struct Route {
        std::optional<Button> button;
        std::string_view legs{};
        std::string_view hands{};
        std::string_view taken_by{};
        bool refused = false;
        bool answered_by_main = false;
    };

    /// Reports hold names. They are compared through the types, so that renaming a state cannot turn a check off.
    template <class... States>
    static bool is(std::string_view name) {
        return ((name == fsm::name_of<States>) || ...);
    }
    static bool is_swing(std::string_view hands) { return is<action::Draw, action::Slash, action::RunAttack>(hands); }

    void require(bool holds, std::string_view rule) {
        if (!holds && broken_.empty()) broken_ = rule;
    }

    void follow(const Journal::Entry& entry) {
        if (entry.input != route_.button) {
            judge_press();
            route_ = {entry.input, legs_, hands_};
        }
        const fsm::Report& report = entry.report;
        const bool is_main = report.machine == movement::Chart::name;
        if (report.kind == Kind::asked && route_.button != Button::confirm) {
            require(is_main || !route_.answered_by_main, "main_machine_goes_first");
        }
        if (report.kind == Kind::took) route_.taken_by = report.state;
        if (report.kind == Kind::refused) route_.refused = true;
        if (report.kind == Kind::took || report.kind == Kind::refused) route_.answered_by_main |= is_main;
        if (report.kind == Kind::entered && is_main) enter_movement(report.state);
        if (report.kind == Kind::entered && !is_main) enter_action(report.state);
    }

    void enter_movement(std::string_view state) {
        if (is<movement::InAir>(state)) took_off_ = true;
        if (is<movement::OnGround, movement::InAir>(state)) return;
        require(route_.button != Button::shoot, "shoot_while_running_or_jumping");
        legs_ = state;
    }

    void enter_action(std::string_view state) {
        if (is<action::Attack>(state)) return;
        if (is<action::Shoot>(state)) ++shots_;
        if (is<action::Draw, action::RunAttack>(state)) {
            require(is<action::RunAttack>(state) == is<movement::Run>(legs_), "attack_while_running_is_special");
        }
        if (is<action::Slash>(state)) {
            require(is<action::Draw, action::Slash, action::Sheathe>(hands_), "attack_has_a_transition");
        }
        if (is_swing(hands_) && !tick_.after.is<movement::Hurt, movement::Dead>()) {
            require(route_.button != Button::dodge, "dodge_while_swinging");
            require(is<action::Slash, action::Sheathe>(state), "attack_has_a_transition");
        }
        hands_ = state;
    }

    void judge_press() {
        if (!route_.button) return;
        const bool taken = !route_.taken_by.empty();
        if (is<movement::Hurt>(route_.legs)) require(!taken, "no_run_while_hurt");
        if (route_.button == Button::attack && is<action::Defend>(route_.hands)) {
            require(!taken, "no_attack_while_defending");
        }
        if (route_.button == Button::defend && is<movement::Run>(route_.legs)) {
            require(!taken, "no_defend_while_running");
        }
        if (route_.button == Button::shoot &&
            (is_swing(route_.hands) || is<action::Defend, action::Reload>(route_.hands))) {
            require(!taken, "shooting_needs_free_hands");
        }
        if (route_.button == Button::dodge) judge_dodge(taken);
        if (route_.button == Button::jump) judge_jump(taken);
    }

    void judge_dodge(bool taken) {
        if (is<action::Defend>(route_.hands)) require(!taken, "defending_roots");
        const bool is_rested = tick_.before.dodge_cooldown == 0 && !tick_.before.is<movement::Dodge>();
        if (is_swing(route_.hands) && is<movement::Idle, movement::Squat>(route_.legs) && is_rested) {
            require(!route_.refused, "dodge_while_swinging");
        }
    }

    void judge_jump(bool taken) {
        if (is<action::Defend>(route_.hands)) require(!taken, "defending_roots");
        if (is<movement::Idle, movement::Walk, movement::Run>(route_.legs) &&
            is<action::Ready, action::Sheathe, action::Shoot, action::Reload>(route_.hands)) {
            require(is<movement::OnGround>(route_.taken_by), "ground_states_share_jump");
        }
        const Box standing = Box::standing_at(tick_.before.body.feet + tick_.after.body.carried, standing_size);
        const bool cannot_rise = tick_.terrain.has_rock(standing) || tick_.terrain.is_on_planks_alone(standing);
        if (is<movement::Dodge>(route_.legs) || (is<movement::Squat>(route_.legs) && cannot_rise)) {
            require(!is<movement::Jump>(legs_), "child_overrides_parent");
        }
    }

    void judge_states() {
        using namespace movement;
        const HeroData& her = tick_.after;
        if (her.is<action::Defend>()) {
            const bool is_still =
                her.body.feet - her.body.carried == tick_.before.body.feet && her.body.velocity == Vec{};
            require(her.is<Idle, Squat>() && is_still, "defending_roots");
        }
        if (her.is<action::Attack>()) require(!her.is<Walk, Run>(), "no_run_while_attacking");
        if (her.is<Run>()) require(tick_.terrain.supports(her.body.box()), "no_run_in_the_air");
        if (her.is<Hurt>()) require(her.is<action::Ready>(), "no_run_while_hurt");
        if (!tick_.journal.has(CueKind::respawn)) {
            require(her.ammo >= 0 && her.ammo == tick_.before.ammo + tick_.bullets_spent - shots_,
                    "shooting_needs_ammo");
        }
        require(her.health <= her.full_health(tick_.tuning), "items_are_usable");
        require(!tick_.terrain.has_rock(her.body.box()), "she is never inside rock");
    }

    void judge_speed() {
        const int speed = std::abs(tick_.after.body.velocity.x);
        const auto& ground = tick_.tuning.ground;
        if (tick_.after.is<movement::Squat>()) require(speed < ground.walk_speed, "squatting_is_slow");

        const auto* air = tick_.after.machines.get_if<movement::InAir>();
        if (air == nullptr) return;
        require(speed <= air->top_speed && air->top_speed <= ground.run_speed, "no_run_in_the_air");
        // The limit is the state's own word, so check where it came from.
        const auto* air_before = tick_.before.machines.get_if<movement::InAir>();
        const int take_off = std::max(std::abs(tick_.before.body.velocity.x), is<movement::Fall>(legs_) ? speed : 0);
        const int allowed =
            took_off_ || air_before == nullptr ? std::max(take_off, ground.walk_speed) : air_before->top_speed;
        require(air->top_speed <= allowed, "no_run_in_the_air");
    }

    HeroTick tick_;
    std::string_view legs_;
    std::string_view hands_;
    Route route_;
    int shots_ = 0;
    bool took_off_ = false;
    std::string_view broken_;
};

}  // namespace dusk
