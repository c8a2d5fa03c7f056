#include "game/objects/encounter.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::encounter {
namespace {

constexpr int between_waves = 30;

constexpr Sound begins{"encounter_begins"};
constexpr Sound cleared{"encounter_cleared"};
constexpr std::array sounds{&begins, &cleared};
constexpr std::array properties{
    Property{.name = "reward", .type = Property::Type::any_item, .fallback = Property::no_item},
    Property{.name = "reward_count", .fallback = 1, .least = 1, .most = Bag::stack_limit}};

bool is_in(const Object& object, Vec feet) { return object.body.box().contains_feet(feet); }

bool is_member(const Object& object, const EnemyData& enemy) {
    return !enemy.is_dead() && !enemy.kind().is_fixed && is_in(object, enemy.post.feet);
}

/// Tells those who hunt her where she is, and says whether any is left. One who has fallen out of the area cannot be
/// reached, and so does not count.
bool alert_wave(Object& object) {
    bool is_any_left = false;
    for (EnemyData& enemy : object.world.enemies) {
        if (!is_member(object, enemy) || enemy.is_offstage()) continue;
        is_any_left |= is_in(object, enemy.body.feet) || !enemy.body.on_ground;
        if (enemy.post.pursues && object.world.smoke.empty() && enemy.is<behaviour::Engaged>())
            enemy.hear_of(object.world.hero.body);
    }
    return is_any_left;
}

bool awaits_a_wave(const Object& object, const EnemyData& enemy) {
    return enemy.post.wave > 0 && is_member(object, enemy) && enemy.is_offstage();
}

/// In the tick that a wave is over. There is no last blow if its last man merely fell out of the area.
void mark_the_last_blow(Object& object) {
    const auto& enemies = object.world.enemies;
    if (std::ranges::any_of(enemies, [&](const EnemyData& enemy) { return awaits_a_wave(object, enemy); })) return;
    const EnemyData* last = std::ranges::find_if(enemies, [&](const EnemyData& enemy) {
        return enemy.is_dead() && enemy.age() == 0 && is_in(object, enemy.body.feet);
    });
    if (last == enemies.end()) return;
    const int away = last->body.feet.x < object.world.hero.body.feet.x ? -1 : 1;
    object.cue({CueKind::last_blow, last->body.centre(), away});
}

/// False if there is none.
bool bring_in_the_next_wave(Object& object) {
    const auto& enemies = object.world.enemies;
    const auto is_waiting = [&](const EnemyData& enemy) { return awaits_a_wave(object, enemy); };
    int next = 0;
    for (const EnemyData& enemy : enemies) {
        if (is_waiting(enemy) && (next == 0 || enemy.post.wave < next)) next = enemy.post.wave;
    }
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (enemies[index].post.wave == next && is_waiting(enemies[index])) object.summon_enemy(index);
    }
    return next > 0;
}

}  // namespace

To<Fight> Waiting::on(Object& object, Tick) {
    const Body& hero = object.world.hero.body;
    const Vec margin{2 * tile_size, 0};
    const bool is_well_inside = is_in(object, hero.feet - margin) && is_in(object, hero.feet + margin);
    if (!is_well_inside || !hero.on_ground || !object.touches_hero()) return handled;
    object.cue({.kind = CueKind::own_sound, .at = hero.feet, .sound = &begins});
    return go<Fight>;
}

To<Cleared, Waiting> Fight::on(Object& object, Tick) {
    const Body& hero = object.world.hero.body;
    if (hero.on_ground && !object.body.box().overlaps(hero.box())) {
        object.signal_targets({Signal::Kind::fight_is_off});
        return go<Waiting>;
    }
    lull = alert_wave(object) ? 0 : lull + 1;
    if (lull == 1) mark_the_last_blow(object);
    if (lull < between_waves || !object.touches_hero() || bring_in_the_next_wave(object)) {
        object.signal_targets({Signal::Kind::fight_is_on});
        return handled;
    }
    object.signal_targets({Signal::Kind::fight_is_won});
    object.toss("reward", "reward_count", hero.feet);
    object.cue({.kind = CueKind::encounter_cleared, .at = hero.feet, .sound = &cleared});
    return go<Cleared>;
}

Stay Cleared::on(Object& object, Tick) {
    if (age % ticks_per_second == 0) object.signal_targets({Signal::Kind::fight_is_past});
    return handled;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .sends_signals = true,
                      .is_saved = true,
                      .brings_waves = true};

}  // namespace dusk::encounter
