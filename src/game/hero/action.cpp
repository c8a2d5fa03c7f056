#include "game/hero/action.hpp"

#include "game/hero/hero.hpp"

namespace dusk::action {
namespace {

// What free hands do. Ready and Sheathe both have them.

To<Reload> load(const Hero& hero) {
    if (hero.self.ammo >= hero.tuning.gun.barrels) return refuse(Reason::gun_full);
    if (hero.bag.count(hero.items.ammo) == 0) return refuse(Reason::no_bullets);
    return go<Reload>;
}

To<Shoot, Reload> fire(Hero& hero) {
    if (hero.self.ammo > 0) return go<Shoot>;
    hero.cue(CueKind::dry_click);
    if (load(hero).outcome.is_refused()) return refuse(Reason::no_ammo);
    return {go<Reload>, refuse(Reason::no_ammo)};
}

std::optional<Reason> why_not_use(const Hero& hero, ItemId item) {
    const ItemEffect effect = hero.items[item].effect;
    if (hero.bag.count(item) == 0) return Reason::no_item;
    if (effect == ItemEffect::none) return Reason::not_usable;
    if (effect == ItemEffect::heal && hero.self.health >= hero.self.full_health(hero.tuning))
        return Reason::full_health;
    return std::nullopt;
}

To<UseItem> take_out(const Hero& hero, ItemPressed press) {
    if (!press.item) return refuse(Reason::no_item);
    if (const auto reason = why_not_use(hero, *press.item)) return refuse(*reason);
    return go<UseItem>(*press.item);
}

void spend(Hero& hero, ItemId id) {
    const Item& item = hero.items[id];
    hero.bag.remove(id);
    if (item.effect == ItemEffect::heal) {
        const int missing = hero.self.full_health(hero.tuning) - hero.self.health;
        const int gained = std::min(item.amount.value_or(missing), missing);
        hero.self.health += gained;
        hero.cue(CueKind::heal, gained, id);
    } else {
        hero.effects.threw = item.effect;
        hero.cue(CueKind::throw_item, 0, id);
    }
}

bool has_recoiled(const Shoot& shoot, const Hero& hero) { return shoot.age * 2 >= hero.tuning.gun.shoot; }

}  // namespace

// Ready

To<Draw> Ready::on(Hero&, AttackPressed) { return go<Draw>; }
To<RunAttack> Ready::on(Hero&, RunAttackPressed) { return go<RunAttack>; }
To<Defend> Ready::on(Hero&, DefendHeld) { return go<Defend>; }
To<Shoot, Reload> Ready::on(Hero& hero, ShootPressed) { return fire(hero); }
To<Reload> Ready::on(Hero& hero, ReloadPressed) { return load(hero); }
To<UseItem> Ready::on(Hero& hero, ItemPressed press) { return take_out(hero, press); }

// Attack

Stay Attack::on(Hero&, ComboDropped) {
    next_hit_queued = false;
    return handled;
}

Stay Attack::on(Hero&, Press) { return refuse(Reason::swinging); }

void Draw::on_enter(Hero& hero) { hero.cue(CueKind::draw); }
After<Slash> Draw::timeout(Hero& hero) { return hero.tuning.sword.draw; }

Stay Draw::on(Hero&, AttackPressed) {
    next_hit_queued = true;
    return handled;
}

Stay Slash::on(Hero& hero, Tick) {
    if (age == hero.tuning.slash(hit).wind_up) hero.cue(CueKind::slash, hit);
    return handled;
}

After<> Slash::timeout(Hero& hero) { return hero.tuning.slash(hit).duration(); }
To<Slash, Sheathe> Slash::on(Hero&, TimeUp) {
    const int next_hit = hit == last_hit ? 0 : hit + 1;
    if (std::exchange(next_hit_queued, false)) return go<Slash>(next_hit);
    return go<Sheathe>(next_hit);
}

Stay Slash::on(Hero&, AttackPressed) {
    next_hit_queued = hit < last_hit;
    return handled;
}

Stay RunAttack::on(Hero& hero, Tick) {
    if (age == hero.tuning.sword.thrust.wind_up) hero.cue(CueKind::thrust);
    return handled;
}

After<Sheathe> RunAttack::timeout(Hero& hero) { return hero.tuning.sword.thrust.duration(); }

After<> Sheathe::timeout(Hero& hero) { return hero.tuning.sword.sheathe; }
To<Ready> Sheathe::on(Hero& hero, TimeUp) {
    hero.cue(CueKind::sheathe);
    return go<Ready>;
}

To<Slash> Sheathe::on(Hero&, AttackPressed) { return go<Slash>(next_hit); }
To<Defend> Sheathe::on(Hero&, DefendHeld) { return go<Defend>; }
To<Shoot, Reload> Sheathe::on(Hero& hero, ShootPressed) { return fire(hero); }
To<Reload> Sheathe::on(Hero& hero, ReloadPressed) { return load(hero); }
To<UseItem> Sheathe::on(Hero& hero, ItemPressed press) { return take_out(hero, press); }

// Defend

void Defend::on_enter(Hero& hero) {
    hero.cue(CueKind::raise_shield);
    if (hero.self.parry_rearm > 0) return;
    parry = hero.tuning.shield.parry;
    hero.self.parry_rearm = hero.tuning.shield.rearm;
}

To<Ready> Defend::on(Hero& hero, Tick) {
    count_down(parry);
    if (hero.intent.defend) return handled;
    return go<Ready>;
}

Stay Defend::on(Hero&, DefendHeld) { return handled; }
Stay Defend::on(Hero&, Press) { return refuse(Reason::defending); }

// Shoot

void Shoot::on_enter(Hero& hero) {
    --hero.self.ammo;
    hero.effects.fired = true;
    hero.cue(CueKind::shot);
}

After<Ready> Shoot::timeout(Hero& hero) { return hero.tuning.gun.shoot; }

To<Draw> Shoot::on(Hero& hero, AttackPressed) {
    if (!has_recoiled(*this, hero)) return refuse(Reason::shooting);
    return go<Draw>;
}

To<RunAttack> Shoot::on(Hero& hero, RunAttackPressed) {
    if (!has_recoiled(*this, hero)) return refuse(Reason::shooting);
    return go<RunAttack>;
}

Stay Shoot::on(Hero&, Press) { return refuse(Reason::shooting); }

// Reload

void Reload::on_enter(Hero& hero) { hero.cue(CueKind::reload); }

After<> Reload::timeout(Hero& hero) { return hero.tuning.gun.reload; }
To<Ready> Reload::on(Hero& hero, TimeUp) {
    // Counted now and not at the start, because the bag may have been opened meanwhile.
    const int rounds = std::min(hero.tuning.gun.barrels - hero.self.ammo, hero.bag.count(hero.items.ammo));
    if (rounds > 0) {
        hero.bag.remove(hero.items.ammo, rounds);
        hero.self.ammo += rounds;
        hero.cue(CueKind::reloaded, rounds);
    }
    return go<Ready>;
}

To<Draw> Reload::on(Hero&, AttackPressed) { return go<Draw>; }
To<RunAttack> Reload::on(Hero&, RunAttackPressed) { return go<RunAttack>; }
To<Defend> Reload::on(Hero&, DefendHeld) { return go<Defend>; }
Stay Reload::on(Hero&, Press) { return refuse(Reason::reloading); }

// UseItem

void UseItem::on_enter(Hero& hero) {
    hero.body.velocity.x = 0;  // at once, since from the bag no motion follows in this tick
    hero.cue(CueKind::uncork, 0, item);
}

Stay UseItem::on(Hero& hero, Tick) {
    const bool is_time = age + 1 == hero.tuning.items.effect_at;  // which counts from 1, and `age` from 0
    if (is_time && !why_not_use(hero, item)) spend(hero, item);
    return handled;
}

After<Ready> UseItem::timeout(Hero& hero) { return hero.tuning.items.use; }

Stay UseItem::on(Hero&, Press) { return refuse(Reason::using_item); }

}  // namespace dusk::action
