// The hero's core rules as a judge of one tick, for random play and for the proof. It shares no guard with the game:
// it reads only her state before and after, and what her machines reported in between.
#pragma once

#include <cstdlib>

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
            if (entry.report.machine == "movement" || entry.report.machine == "action") follow(entry);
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

    template <class... Names>
    static bool is(std::string_view name, Names... names) {
        return ((name == std::string_view(names)) || ...);
    }
    static bool is_swing(std::string_view hands) { return is(hands, "Draw", "Slash", "RunAttack"); }

    void require(bool holds, std::string_view rule) {
        if (!holds && broken_.empty()) broken_ = rule;
    }

    void follow(const Journal::Entry& entry) {
        if (entry.input != route_.button) {
            judge_press();
            route_ = {entry.input, legs_, hands_};
        }
        const fsm::Report& report = entry.report;
        const bool is_main = report.machine == "movement";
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
        if (state == "InAir") took_off_ = true;
        if (is(state, "OnGround", "InAir")) return;
        require(route_.button != Button::shoot, "shoot_while_running_or_jumping");
        legs_ = state;
    }

    void enter_action(std::string_view state) {
        if (state == "Attack") return;
        if (state == "Shoot") ++shots_;
        if (is(state, "Draw", "RunAttack")) {
            require((state == "RunAttack") == (legs_ == "Run"), "attack_while_running_is_special");
        }
        if (state == "Slash") require(is(hands_, "Draw", "Slash", "Sheathe"), "attack_has_a_transition");
        if (is_swing(hands_) && !tick_.after.is<movement::Hurt, movement::Dead>()) {
            require(route_.button != Button::dodge, "dodge_while_swinging");
            require(is(state, "Slash", "Sheathe"), "attack_has_a_transition");
        }
        hands_ = state;
    }

    void judge_press() {
        if (!route_.button) return;
        const bool taken = !route_.taken_by.empty();
        if (route_.legs == "Hurt") require(!taken, "no_run_while_hurt");
        if (route_.button == Button::attack && route_.hands == "Defend") require(!taken, "no_attack_while_defending");
        if (route_.button == Button::defend && route_.legs == "Run") require(!taken, "no_defend_while_running");
        if (route_.button == Button::shoot && (is_swing(route_.hands) || is(route_.hands, "Defend", "Reload"))) {
            require(!taken, "shooting_needs_free_hands");
        }
        if (route_.button == Button::dodge) judge_dodge(taken);
        if (route_.button == Button::jump) judge_jump(taken);
    }

    void judge_dodge(bool taken) {
        if (route_.hands == "Defend") require(!taken, "defending_roots");
        const bool is_rested = tick_.before.dodge_cooldown == 0 && !tick_.before.is<movement::Dodge>();
        if (is_swing(route_.hands) && is(route_.legs, "Idle", "Squat") && is_rested) {
            require(!route_.refused, "dodge_while_swinging");
        }
    }

    void judge_jump(bool taken) {
        if (route_.hands == "Defend") require(!taken, "defending_roots");
        if (is(route_.legs, "Idle", "Walk", "Run") && is(route_.hands, "Ready", "Sheathe", "Shoot", "Reload")) {
            require(route_.taken_by == "OnGround", "ground_states_share_jump");
        }
        const Box standing = Box::standing_at(tick_.before.body.feet, standing_size);
        const bool cannot_rise = tick_.terrain.has_rock(standing) || tick_.terrain.is_on_planks_alone(standing);
        if (route_.legs == "Dodge" || (route_.legs == "Squat" && cannot_rise)) {
            require(legs_ != "Jump", "child_overrides_parent");
        }
    }

    void judge_states() {
        using namespace movement;
        const HeroData& her = tick_.after;
        if (her.is<action::Defend>()) {
            const bool is_still = her.body.feet == tick_.before.body.feet && her.body.velocity == Vec{};
            require(her.is<Idle, Squat>() && is_still, "defending_roots");
        }
        if (her.is<action::Attack>()) require(!her.is<Walk, Run>(), "no_run_while_attacking");
        if (her.is<Run>()) require(tick_.terrain.supports(her.body.box()), "no_run_in_the_air");
        if (her.is<Hurt>()) require(her.is<action::Ready>(), "no_run_while_hurt");
        if (!tick_.journal.has(CueKind::respawn)) {
            require(her.ammo >= 0 && her.ammo == tick_.before.ammo + tick_.bullets_spent - shots_,
                    "shooting_needs_ammo");
        }
        require(her.health <= tick_.tuning.hero.health, "items_are_usable");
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
        const int take_off = std::max(std::abs(tick_.before.body.velocity.x), legs_ == "Fall" ? speed : 0);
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
