// What an enemy can see, and when he may attack.
#include <cstdlib>

#include "game/enemies/enemy.hpp"

namespace dusk {

bool Enemy::can_see_hero() const {
    const HeroData& hero = world.hero;
    const auto& senses = tuning.enemies;
    const Vec offset = hero.body.feet - body.feet;
    int range = senses.sight * 3 / 2;  // once he knows of her, he keeps track of her all round
    if (self.is<behaviour::Unaware>() && self.alert_ticks == 0) {
        const int hearing = hero.is<movement::Run>() ? senses.hearing_run : senses.hearing;
        range = sign(offset.x) == body.facing ? senses.sight : hearing;
    }
    const bool is_shut_in = self.kind().is_boss && world.boss_fight;
    if ((std::abs(offset.x) > range && !is_shut_in) || std::abs(offset.y) > senses.sight * 2 / 3) return false;
    if (hero.is<movement::Dead>() || is_blinded()) return false;
    if (self.kind().sees_over_cover && !self.is<behaviour::Unaware>()) return true;
    return terrain.is_exposed(hero.body.box(), body.feet - Vec{0, body.size.y - px(6)});
}

bool Enemy::is_blinded() const {
    return self.alert_ticks == 0 && std::ranges::any_of(world.smoke, [&](const Smoke& cloud) {
               return cloud.lies_between(body.centre(), world.hero.body.centre(), tuning.items.smoke_radius);
           });
}

bool Enemy::is_near_smoke() const {
    return std::ranges::any_of(world.smoke, [&](const Smoke& cloud) {
        return is_within(cloud.at, body.feet, tuning.items.smoke_radius + tuning.enemies.sight);
    });
}

bool Enemy::is_on_screen() const {
    const Vec offset = body.feet - world.hero.body.feet;
    return std::abs(offset.x) <= tuning.enemies.reach_x && offset.y >= -tuning.enemies.reach_above &&
           offset.y <= tuning.enemies.reach_below;
}

bool Enemy::sees_hero_heal() const {
    const auto* using_item = world.hero.machines.get_if<action::UseItem>();
    return sees_hero_ && using_item != nullptr && content_.items[using_item->item].effect == ItemEffect::heal;
}

bool Enemy::should_break_guard() const {
    return self.blows_blocked >= tuning.enemies.patience && world.hero.is<action::Defend>();
}

const ObjectData* Enemy::bell_to_ring() const {
    const ObjectData* nearest = nullptr;
    const auto distance_to = [this](const ObjectData& bell) {
        const Vec offset = bell.body.feet - body.feet;
        const bool is_on_another_floor = std::abs(offset.y) > 2 * tile_size;
        return std::pair{is_on_another_floor, std::abs(offset.x)};
    };
    for (const ObjectData& object : world.objects) {
        const auto carries = object.kind->alarm_reach;
        const int reach = carries != nullptr ? carries(object, world.level(content_)) : 0;
        if (reach == 0 || !is_within(object.body.feet, body.feet, reach)) continue;
        if (nearest == nullptr || distance_to(object) < distance_to(*nearest)) nearest = &object;
    }
    return nearest;
}

bool Enemy::may_attack_ignoring_cooldown(const Move& move) const {
    if (!sees_hero_ || !body.on_ground || !is_on_screen()) return false;
    const int ahead = offset_to_hero() * body.facing;
    if (ahead < 0 || ahead > tuning.of(move).range) return false;

    // A missile can be aimed up or down a gentle slope; a weapon needs her on about his own floor.
    const int rise = std::abs(self.last_seen.y - body.feet.y);
    const int highest_swing = pursues() ? tile_size : 2 * tile_size;  // one who can climb would rather do that
    if (!move.arcs && rise > (move.is_thrown() ? std::max(ahead * 2 / 3, tile_size) : highest_swing)) return false;
    const auto attackers = std::ranges::count_if(
        awake_, [this](std::size_t other) { return world.enemies[other].is<behaviour::Attacking>(); });
    return attackers < tuning.enemies.attackers;
}

}  // namespace dusk
