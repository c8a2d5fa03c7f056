// The order of an enemy's tick, and what he can do. This is the only file that sends his machine events.
#include "game/enemies/enemy.hpp"

#include <cstdlib>

namespace dusk {
namespace {

constexpr int reel_ticks = 14;
constexpr int shove_speed = px(1);

bool are_level(const Body& one, const Body& other) { return std::abs(one.feet.y - other.feet.y) < tile_size; }

}  // namespace

Enemy::Enemy(World& around, std::size_t index, std::span<const std::uint16_t> awake, const Content& content,
             Journal& journal)
    : world(around),
      self(around.enemies[index]),
      body(self.body),
      tuning(content.tuning),
      stats(tuning.of(self.kind())),
      terrain(around.terrain(content)),
      awake_(awake),
      content_(content),
      journal_(journal),
      index_(index) {}

template <class Event>
void Enemy::dispatch(const Event& event) {
    self.machine.dispatch(*this, event);
}

void Enemy::start() {
    follow_post();
    body.place(self.post.feet);
    move_out_of_solids(body, terrain);
    self.machine.start(*this);
}

void Enemy::follow_post() {
    EnemyPost& post = self.post;
    if (post.rides.owner == 0) return;
    for (const Solid& solid : world.terrain_changes.solids) {
        if (solid.owner == post.rides.owner) post.feet = Vec{solid.box.left, solid.box.top} + post.rides.offset;
    }
}

void Enemy::act() {
    follow_post();
    count_down(self.attack_cooldown);
    count_down(self.poise);
    count_down(self.alert);
    sees_hero_ = !self.is_dead() && can_see_hero();
    track_hero();
    if (self.kind().has_shield && sees_hero_ && world.hero.is<movement::InAir>()) dispatch(HeroAirborne{});
    body.velocity.x = 0;  // he stands unless his state says otherwise
    dispatch(Look{});
    dispatch(Tick{});
    move();
    self.may_sleep = self.is_dead() || (body.on_ground && (self.is<behaviour::Patrol>() || self.kind().is_fixed));
}

void Enemy::track_hero() {
    self.unseen_for = sees_hero_ ? 0 : std::min(self.unseen_for + 1, tuning.enemies.memory);
    if (!sees_hero_) return;
    const Body& hero = world.hero.body;
    self.last_seen = {hero.feet.x, hero.on_ground ? hero.feet.y : self.last_seen.y};
}

void Enemy::move() {
    const bool is_solid_body = !self.is_dead() && !self.kind().is_fixed;
    if (is_solid_body && body.velocity.x == 0 && body.on_ground) body.velocity.x = crowding() * shove_speed;
    const bool is_walking = body.on_ground && body.velocity.y == 0 && body.velocity.x != 0;
    if (is_walking && !has_floor_ahead(body, terrain, body.velocity.x)) body.velocity.x = 0;
    body.pull_down(tuning.air.gravity, tuning.air.fall_speed);

    const Box hero = world.hero.body.box();
    const bool is_hero_in_the_way =
        is_solid_body && body.on_ground && !world.hero.is<movement::Dodge, movement::Dead>();
    move_body(body, terrain, std::span(&hero, is_hero_in_the_way ? 1 : 0));

    if (!terrain.is_in_pit(body.box())) return;
    body.place(body.was);  // out of sight, so he need fall no further
    if (self.is_dead()) return;
    self.health = 0;
    dispatch(Struck{});
}

/// The way to step to stop overlapping her or a fellow, or 0.
int Enemy::crowding() const {
    const auto away_from = [&](const Body& other, int if_even) {
        return body.feet.x != other.feet.x ? sign(body.feet.x - other.feet.x) : if_even;
    };
    const HeroData& hero = world.hero;
    if (hero.body.box().overlaps(body.box()) && !hero.is<movement::Dodge, movement::InAir, movement::Dead>()) {
        return away_from(hero.body, -body.facing);
    }
    for (const std::size_t index : awake_) {
        const EnemyData& fellow = world.enemies[index];
        if (&fellow == &self || fellow.is_dead() || !fellow.body.box().overlaps(body.box())) continue;
        return away_from(fellow.body, &fellow < &self ? 1 : -1);
    }
    return 0;
}

bool Enemy::has_fellow_ahead(int direction) const {
    return std::ranges::any_of(awake_, [&](std::size_t index) {
        const EnemyData& fellow = world.enemies[index];
        const int ahead = (fellow.body.feet.x - body.feet.x) * direction;
        const int gap = std::max(tuning.enemies.spacing, (fellow.body.size.x + body.size.x) / 2 + px(4));
        return ahead > 0 && ahead < gap && !fellow.is_dead() && are_level(fellow.body, body);
    });
}

bool Enemy::turn_towards(int direction) {
    if (direction == -body.facing && ++self.turning_for < stats.turn) return false;
    if (direction != 0) body.facing = direction;
    self.turning_for = 0;
    return true;
}

bool Enemy::walk(int direction, int speed) {
    const int step = direction * speed;
    if (!has_floor_ahead(body, terrain, step) || terrain.has_rock(body.box().moved({step, 0}))) return false;
    if (has_fellow_ahead(direction)) return false;
    body.velocity.x = step;
    return true;
}

void Enemy::close_in(int distance) {
    if (turn_towards(sign(offset_to_hero())) && std::abs(offset_to_hero()) > distance) {
        walk(body.facing, stats.chase_speed);
    }
}

void Enemy::reel(int knockback, int age) {
    body.velocity.x = knockback * std::max(0, reel_ticks + 1 - age) / reel_ticks;
}

void Enemy::take(const Hit& hit) {
    const bool meets_shield = hit.by != Hit::By::blast && self.is_shielded_from(hit.side);
    const bool staggers = self.poise == 0 && hit.by == (meets_shield ? Hit::By::thrust : Hit::By::blast);
    if (meets_shield) cue(staggers ? CueKind::guard_break : CueKind::shield_clang);
    if (!meets_shield || staggers) {
        const bool is_sneak = self.is<behaviour::Unaware>();
        const int damage = is_sneak ? hit.damage * tuning.enemies.sneak_damage / 100 : hit.damage;
        self.health = std::max(0, self.health - damage);
        journal_.cue({.kind = is_sneak ? CueKind::sneak_hit : CueKind::hit,
                      .at = body.centre(),
                      .direction = -hit.side,
                      .amount = damage,
                      .sound = is_sneak ? nullptr : &self.kind().sounds.hit});
        dispatch(Struck{-hit.side * hit.knockback, staggers});
    }
    self.alert = tuning.enemies.alert;
    self.unseen_for = 0;
    self.last_seen.x = world.hero.body.feet.x;
}

void Enemy::recoil_from_parry() { dispatch(Parried{}); }

void Enemy::shoot() {
    const MoveTuning& attack = current_move();
    const Vec hand = attack.box.placed(body.feet, body.facing).centre();
    Missile missile = aim_missile(hand, self.last_seen + Vec{0, attack.box.centre().y}, body.facing, attack.speed);
    missile.thrower = index_;
    launch(missile);
}

void Enemy::lob(int burn_time) {
    Missile missile =
        lob_missile(body.feet - Vec{0, body.size.y}, self.last_seen, current_move().speed, tuning.items.throw_gravity);
    missile.burn_time = burn_time;
    launch(missile);
}

void Enemy::launch(Missile missile) {
    const MoveTuning& attack = current_move();
    missile.harm = {attack.box, attack.damage, attack.blockable};
    missile.sprite = self.move->missile;
    world.launch(missile);
}

void Enemy::drop_loot() {
    if (stats.drops.empty()) return;
    const auto pick = static_cast<std::size_t>(world.random.below(static_cast<int>(stats.drops.size())));
    const ItemId item = stats.drops[pick];
    world.toss_items(content_, {item, content_.items[item].drop}, body.feet);
}

void Enemy::cue(CueKind kind) {
    const int shake = kind == CueKind::strike ? self.move->shake : 0;
    journal_.cue({.kind = kind, .at = body.feet, .direction = body.facing, .amount = shake, .sound = sound_for(kind)});
}

/// Null for a cue that sounds alike for every kind.
const Sound* Enemy::sound_for(CueKind kind) const {
    switch (kind) {
        case CueKind::notice: return &self.kind().sounds.notice;
        case CueKind::enemy_death: return &self.kind().sounds.death;
        case CueKind::telegraph:
        case CueKind::telegraph_unblockable: return &self.move->warning;
        case CueKind::strike: return &self.move->strike;
        default: return nullptr;
    }
}

}  // namespace dusk
