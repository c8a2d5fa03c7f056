// The order of the hero's tick. This is the only file that sends her machines events.
#include "game/hero/hero.hpp"

namespace dusk {

void Hero::start() { self.machines.start(*this); }

void Hero::act(std::span<const Box> enemies) {
    run_timers();
    steer();
    offer_presses();
    steer();  // again, so that a walk stops in the tick that the shield goes up
    move(enemies);
    meet_hazards();
}

void Hero::run_timers() {
    count_down(self.invulnerable_ticks);
    count_down(self.dodge_cooldown);
    count_down(self.parry_rearm);
    self.machines.broadcast(*this, Tick{});
}

void Hero::steer() {
    self.machines.main.dispatch(*this, Steer{});
    fit_body();
}

void Hero::offer_presses() {
    const bool wants_out = self.presses.is_fresh(Button::jump) || self.presses.is_fresh(Button::defend);
    offer(Button::dodge, DodgePressed{});
    offer(Button::jump, JumpPressed{});
    offer(Button::defend, DefendHeld{}, intent.defend && !self.is<action::Defend>());
    offer(Button::attack, AttackPressed{});
    // After the attack, because hit-stop delivers an earlier attack and a later defend in the same tick.
    if (wants_out) self.machines.sub.dispatch(*this, ComboDropped{});
    offer(Button::shoot, ShootPressed{});
    offer(Button::reload, ReloadPressed{});
    offer(Button::next_item, NextItemPressed{});
    offer(Button::item, ItemPressed{{}, bag.quick_item(items)});
}

template <class Event>
void Hero::offer(Button button, const Event& press, bool is_held) {
    const bool is_fresh = self.presses.is_fresh(button);
    if (!self.presses.take_try(button) && !is_held) return;

    journal_.begin_route(button);
    const fsm::Outcome outcome = self.machines.dispatch(*this, press);
    if (outcome.is_refused() && !is_fresh) journal_.retract_route();
    journal_.end_route();

    // A dry click is an answer in itself; retrying would click again.
    if (!outcome.is_refused() || reason_of(outcome) == Reason::no_ammo) {
        self.presses.consume(button);
    } else if (is_fresh && button != Button::jump) {  // an early jump is good play, and the buffer will honour it
        journal_.cue({.kind = CueKind::refused, .at = body.feet, .reason = reason_of(outcome)});
    }
}

void Hero::move(std::span<const Box> enemies) {
    self.machines.main.dispatch(*this, Propel{});
    const int from_x = body.feet.x;
    move_body(body, terrain, self.is<movement::Dodge>() ? std::span<const Box>{} : enemies,
              tuning.air.corner_correction);

    if (self.is<movement::Walk, movement::Run>()) {
        const int stride = self.is<movement::Run>() ? tuning.ground.run_stride : tuning.ground.walk_stride;
        if (from_x / stride != body.feet.x / stride) cue(CueKind::step);
    }
    if (body.on_ground && self.is<movement::InAir>()) self.machines.main.dispatch(*this, Landed{});
    if (!body.on_ground && self.is<movement::OnGround>()) self.machines.main.dispatch(*this, FloorLost{});
}

void Hero::fit_body() {
    body.size = self.is<movement::Squat, movement::Dodge>() || !has_headroom() ? low_size : standing_size;
}

void Hero::meet_hazards() {
    if (self.is<movement::Dead>()) return;
    if (body.on_ground && terrain.is_safe_footing(body.box())) self.safe_ground = body.feet;
    if (!terrain.is_in_pit(body.box()) && !terrain.has_spikes(body.box())) return;

    cue(CueKind::hazard);
    effects.met_hazard = true;
    if (self.health > assisted(tuning.hero.hazard_damage)) {
        body.place(self.safe_ground);
        move_out_of_solids(body, terrain);
        body.on_ground = terrain.supports(body.box());
    }
    wound(tuning.hero.hazard_damage, 0);
}

BlowResult Hero::take(const Blow& blow) {
    const auto* shield = self.machines.get_if<action::Defend>();
    if (shield != nullptr && blow.blockable && blow.side == body.facing) {
        const bool is_parry = shield->parry > 0;
        cue(is_parry ? CueKind::parry : CueKind::block);
        return is_parry ? BlowResult::parried : BlowResult::blocked;
    }
    if (self.is_untouchable(tuning)) return BlowResult::missed;
    wound(blow.damage, -blow.side * tuning.hero.knockback);
    return BlowResult::wounded;
}

void Hero::wound(int damage, int knockback) {
    self.health = std::max(0, self.health - assisted(damage));
    cue(self.health > 0 ? CueKind::hurt : CueKind::death, assisted(damage));
    self.machines.main.dispatch(*this, Wounded{knockback});
}

fsm::Outcome Hero::use(ItemId item) {
    const fsm::Outcome outcome = self.machines.dispatch(*this, ItemPressed{{}, item});
    if (outcome.is_handled()) steer();
    return outcome;
}

void Hero::revive(Vec at) {
    body.place(at);
    move_out_of_solids(body, terrain);
    body.on_ground = true;
    self.safe_ground = at;
    self.health = self.full_health(tuning);
    self.presses = {};
    self.machines.main.dispatch(*this, Revived{});
    steer();
    cue(CueKind::respawn);
}

std::optional<Reason> Hero::why_cannot_move() const { return is_swinging() ? Reason::swinging : why_needs_floor(); }

std::optional<Reason> Hero::why_needs_floor() const {
    if (self.is<action::Defend>()) return Reason::defending;
    if (self.is<action::UseItem>()) return Reason::using_item;
    return std::nullopt;
}

bool Hero::has_sheathed_for(int ticks) const {
    const auto* sheathe = self.machines.get_if<action::Sheathe>();
    return sheathe != nullptr && sheathe->age >= ticks;
}

void Hero::end_action() { self.machines.sub.reset(*this); }

void Hero::end_sheathe() {
    if (self.is<action::Sheathe>()) end_action();
}

fsm::Outcome Hero::attack_from_run() { return self.machines.sub.dispatch(*this, RunAttackPressed{}); }

void Hero::cue(CueKind kind, int amount, ItemId item) { journal_.cue({kind, body.feet, body.facing, amount, item}); }

}  // namespace dusk
