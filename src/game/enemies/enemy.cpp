// The order of an enemy's tick, and what he can do. Only this file and wounds.cpp send his machine events.
#include "game/enemies/enemy.hpp"

#include <cstdlib>

#include "game/objects/object.hpp"

namespace dusk {
namespace {

constexpr int reel_ticks = 14;
constexpr int shove_speed = px(2);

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

void Enemy::start() {
    follow_post();
    body.place(self.post.feet);
    move_out_of_solids(body, terrain);
    const bool is_waiting = self.post.enters_later() && self.machine.start_in(*this, fsm::name_of<behaviour::Offstage>);
    if (!is_waiting) self.machine.start(*this);
}

void Enemy::summon() {
    if (self.is_offstage()) {
        follow_post();
        body.place(self.post.feet);
        move_out_of_solids(body, terrain);
    }
    self.hear_of(world.hero.body);
    dispatch(Summoned{});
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
    run_timers();
    sees_hero_ = !self.is_dead() && can_see_hero();
    track_hero();
    const bool guards = self.kind().has_shield || self.kind().guards_front;
    if (guards && sees_hero_ && world.hero.is<movement::InAir>()) dispatch(HeroAirborne{});
    body.velocity.x = 0;  // he stands unless his state says otherwise
    dispatch(Look{});
    self.cannot_reach = false;
    dispatch(Tick{});
    move();
    self.may_sleep = self.is_dead() || (body.on_ground && (self.is<behaviour::Patrol>() || self.kind().is_fixed));
}

void Enemy::run_timers() {
    for (int* timer : {&self.attack_cooldown, &self.stagger_immune_ticks, &self.alert_ticks, &self.super_armour_ticks,
                       &self.next_hop_in})
        count_down(*timer);
    self.flurry.tick();
    if (self.posture_damage > 0 && --self.posture_recovers_in <= 0) {
        --self.posture_damage;
        self.posture_recovers_in = tuning.posture.regain;
    }
}

void Enemy::track_hero() {
    self.unseen_for = std::min(self.unseen_for + 1, tuning.enemies.memory);
    if (sees_hero_) self.hear_of(world.hero.body);
}

void Enemy::move() {
    const bool is_solid_body = !self.is_dead() && !self.kind().is_fixed;
    if (is_solid_body && body.on_ground) body.velocity.x += crowding() * shove_speed;
    const bool is_flung = !self.kind().is_boss && (is_reeling_ || !body.on_ground);
    const bool is_walking = body.on_ground && body.velocity.y == 0 && body.velocity.x != 0 && !is_flung;
    if (is_walking && !has_floor_ahead(body, terrain, body.velocity.x)) body.velocity.x = 0;
    if (would_stray(body.velocity.x)) body.velocity.x = 0;
    body.pull_down(tuning.air.gravity, tuning.air.fall_speed);

    const Box hero = world.hero.body.box();
    const bool is_hero_in_the_way =
        is_solid_body && body.on_ground && !world.hero.is<movement::Dodge, movement::Dead>();
    move_body(body, terrain, std::span(&hero, is_hero_in_the_way ? 1 : 0));
    meet_hazards(is_flung);
}

void Enemy::meet_hazards(bool was_flung) {
    const bool is_in_pit = terrain.is_in_pit(body.box());
    if (is_in_pit) body.place(body.was);  // out of sight, so he need fall no further
    if (self.is_dead() || !(is_in_pit || (was_flung && body.velocity.y >= 0 && terrain.has_spikes(body.box())))) return;
    self.health = 0;
    dispatch(Struck{});
}

/// The way to step to stop overlapping her or a fellow, or 0.
int Enemy::crowding() const {
    const auto away_from = [&](const Body& other, int if_even) {
        return body.feet.x != other.feet.x ? sign(body.feet.x - other.feet.x) : if_even;
    };
    const HeroData& hero = world.hero;
    if (body.velocity.x == 0 && hero.body.box().overlaps(body.box()) &&
        !hero.is<movement::Dodge, movement::InAir, movement::Dead>()) {
        return away_from(hero.body, -body.facing);
    }
    int way = 0;
    for (const std::size_t index : awake_) {
        const EnemyData& fellow = world.enemies[index];
        if (&fellow == &self || fellow.is_dead() || !fellow.body.box().overlaps(body.box())) continue;
        way += away_from(fellow.body, &fellow < &self ? 1 : -1);
    }
    return sign(way);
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

void Enemy::face_hero() {
    if (offset_to_hero() != 0) body.facing = sign(offset_to_hero());
}

bool Enemy::can_step(int step) const {
    return has_floor_ahead(body, terrain, step) && !terrain.has_rock(body.box().moved({step, 0})) && !would_stray(step);
}

bool Enemy::would_stray(int step) const {
    const std::optional<Box>& home = self.post.keeps_to;
    if (!home || world.boss_fight) return false;
    return step < 0 ? body.feet.x + step < home->left : body.feet.x + step > home->right;
}

bool Enemy::walk(int direction, int speed) { return !has_fellow_ahead(direction) && hurry(direction, speed); }

bool Enemy::hurry(int direction, int speed) {
    if (!can_step(direction * speed)) return false;
    body.velocity.x = direction * speed;
    return true;
}

void Enemy::close_in(int distance) {
    if (!turn_towards(sign(offset_to_hero()))) return;
    const int away = std::abs(offset_to_hero());
    const bool is_stopped =
        away > distance && !walk(body.facing, stats.chase_speed) && !can_step(body.facing * stats.chase_speed);
    const bool is_on_another_floor = std::abs(self.last_seen.y - body.feet.y) > tile_size;
    self.cannot_reach = is_stopped || (is_on_another_floor && away <= std::max(distance, longest_hop));
}

void Enemy::reel(int knockback, int age) {
    body.velocity.x = knockback * std::max(0, reel_ticks + 1 - age) / reel_ticks;
    is_reeling_ = body.velocity.x != 0;
}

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
    if (stats.drops.empty() || self.post.enters_later()) return;
    const auto pick = static_cast<std::size_t>(world.random.below(static_cast<int>(stats.drops.size())));
    const ItemId item = stats.drops[pick];
    world.toss_items(content_, {item, content_.items[item].drop}, body.feet);
}

void Enemy::ring(const ObjectData& bell) {
    Object(world, *world.find_object(bell.id), content_, journal_).dispatch(BellRung{});
}

void Enemy::shake(const Box& area) {
    for (ObjectData& object : world.objects) {
        if (object.kind->feels_tremors && area.overlaps(object.body.box().moved({0, -1}))) {
            Object(world, object, content_, journal_).dispatch(Signal{});
        }
    }
}

void Enemy::cue(CueKind kind, const Sound* own) {
    const int shake = kind == CueKind::strike ? self.move->shake : 0;
    cue({.kind = kind,
         .at = body.feet,
         .direction = body.facing,
         .amount = shake,
         .sound = own != nullptr ? own : sound_for(kind)});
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
