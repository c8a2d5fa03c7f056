// What a hit or a parry does to an enemy: to his guard, his posture and his health.
#include "game/enemies/enemy.hpp"

namespace dusk {

void Enemy::take(const Hit& hit) {
    const bool is_guarded = meets_guard(hit);
    const bool breaks_shield = is_guarded && self.kind().has_shield && hit.by == Hit::By::thrust;
    const bool slips_under = !is_guarded && hit.is_low && self.is_shielded_from(hit.side);
    const bool staggers = self.stagger_immune_ticks == 0 && (breaks_shield || slips_under || hit.by == Hit::By::blast);
    if (is_guarded) cue(staggers ? CueKind::guard_break : CueKind::shield_clang);
    if (is_guarded && !staggers) {
        take_on_guard(hit);
    } else {
        take_wound(hit, staggers);
    }
    self.alert_ticks = tuning.enemies.alert;
    self.unseen_for = 0;
    self.last_seen.x = world.hero.body.feet.x;
    if (self.is<behaviour::Unaware>() && !can_see_hero()) summon();  // his guard stopped a bullet from afar
}

void Enemy::recoil_from_parry() {
    self.blows_blocked = 0;
    self.flurry = {};
    if (!wear_down(tuning.posture.parry)) dispatch(Parried{});
}

bool Enemy::expects(const Hit& hit) const {
    return self.kind().expects != nullptr && self.kind().expects(*this, hit.by);
}

bool Enemy::meets_guard(const Hit& hit) const {
    if (hit.by == Hit::By::blast) return false;
    if (expects(hit)) return true;
    return self.is_shielded_from(hit.side) && (!hit.is_low || self.kind().has_shield);
}

void Enemy::take_on_guard(const Hit& hit) {
    if (expects(hit)) {
        self.flurry.add(hit.by, tuning.enemies.flurry);
        self.super_armour_ticks = tuning.enemies.steeled;
    }
    wear_down(hit.by == Hit::By::thrust ? tuning.posture.thrust : tuning.posture.guarded_blow);
}

void Enemy::take_wound(const Hit& hit, bool staggers) {
    const bool is_heavy = hit.is_by_blade() && self.is<behaviour::Broken>();
    const bool is_open = self.is<behaviour::Staggered, behaviour::Broken>();
    const bool is_sneak = self.is<behaviour::Unaware>();
    const bool is_shot_down = hit.by == Hit::By::bullet && !body.on_ground && !self.kind().is_boss;
    const int percent = is_sneak ? tuning.enemies.sneak_damage : (is_shot_down ? tuning.enemies.air_damage : 100);
    const int damage = is_heavy ? std::max(stats.heavy_hit, hit.damage) : hit.damage * percent / 100;
    self.health = std::max(0, self.health - damage);
    self.is_under_fire = hit.by == Hit::By::bullet;

    const CueKind sort = is_heavy ? CueKind::heavy_hit : (is_sneak || is_shot_down ? CueKind::sneak_hit : CueKind::hit);
    cue({.kind = sort,
         .at = body.centre(),
         .direction = -hit.side,
         .amount = damage,
         .sound = sort == CueKind::hit ? &self.kind().sounds.hit : nullptr});

    if (!is_open) self.flurry.add(hit.by, tuning.enemies.flurry);
    if (!is_open && stats.hurt > 0 && self.flurry.hits > stats.flinches) {
        if (self.super_armour_ticks == 0) self.attack_cooldown = 0;
        self.super_armour_ticks = tuning.enemies.steeled;
    }
    dispatch(Struck{-hit.side * hit.knockback, staggers, is_heavy});
    if (is_heavy || !hit.is_by_blade()) return;
    wear_down(hit.by == Hit::By::thrust || staggers ? tuning.posture.thrust : (is_open ? tuning.posture.open_blow : 0));
}

bool Enemy::wear_down(int damage) {
    if (damage == 0 || stats.posture == 0 || self.is_dead() || self.is<behaviour::Broken>()) return false;
    self.posture_damage = std::min(self.posture_damage + damage, stats.posture);
    self.posture_recovers_in =
        std::max(tuning.posture.rest, self.posture_damage == stats.posture ? tuning.posture.broken : 0);
    if (self.posture_damage < stats.posture) return false;
    dispatch(WornDown{});
    return true;
}

}  // namespace dusk
