#include "game/world/world.hpp"

#include "game/objects/secret.hpp"
#include "game/world/steps.hpp"

namespace dusk {
namespace {

void begin_tick(const WorldContext& context) {
    World& world = context.world;
    world.hero.body.begin_tick();
    for (const std::size_t index : context.awake.enemies) world.enemies[index].body.begin_tick();
    for (const std::size_t index : context.awake.objects) world.objects[index].body.begin_tick();
    for (Missile& missile : world.missiles) missile.was = missile.at;
    world.wants_save = false;
    world.talk_asked_by = 0;
    ++world.tally.ticks;
    ++world.score.ticks;
}

void begin_level(const WorldContext& context) {
    World& world = context.world;
    world.take_checkpoint(world.checkpoint.object, world.hero.body.feet);
    world.wants_save = true;
    context.journal.cue({CueKind::enter_level, world.hero.body.feet});
}

FixedVector<Box, max_enemies> blocking_bodies(const WorldContext& context) {
    FixedVector<Box, max_enemies> boxes;
    for (const std::size_t index : context.awake.enemies) {
        const EnemyData& enemy = context.world.enemies[index];
        if (!enemy.is_dead()) boxes.push_back(enemy.body.box());
    }
    return boxes;
}

void move_everyone(const WorldContext& context) {
    move_solids(context);
    context.hero.act(blocking_bodies(context));
    if (context.hero.effects.met_hazard) ++context.world.score.wounds;
    launch_hero_missiles(context);
    for (const std::size_t index : context.awake.enemies) context.enemy(index).act();
    context.world.smoke.erase_if(
        [&](Smoke& cloud) { return ++cloud.ticks >= context.content.tuning.items.smoke_time; });
}

void land_staged_blow(const WorldContext& context, std::optional<StagedBlow> staged) {
    const int facing = context.hero.body.facing;
    if (staged) land_blow(context, {staged->damage, staged->from_front ? facing : -facing});
}

}  // namespace

World World::begin(const Content& content, std::size_t level) {
    World world;
    world.hero.health = content.tuning.hero.health;
    world.hero.ammo = content.tuning.gun.barrels;
    world.enter_level(content, level);
    Journal unheard = Journal::muted();
    flow::Context flow_context{world, content, unheard};
    world.flow.start(flow_context);
    return world;
}

void World::tick(const Content& content, Intent intent, Journal& journal, std::optional<StagedBlow> staged) {
    Hero acting_hero(hero, bag, content, terrain(content), intent, journal);
    const Awake near = awake(content);
    const WorldContext context{*this, content, journal, acting_hero, near};
    flow::Context flow_context{*this, content, journal, intent};
    begin_tick(context);

    if (!flow.is<flow::Running>()) {
        flow.dispatch(flow_context, Tick{});
        return;
    }
    if (hit_stop > 0) {
        --hit_stop;
        land_staged_blow(context, staged);
        return;
    }
    if (level_ticks == 0) begin_level(context);
    ++level_ticks;

    const std::size_t old_objects = objects.size();
    move_everyone(context);
    swing_blade(context);
    fly_missiles(context);
    land_enemy_blows(context);
    land_staged_blow(context, staged);
    acting_hero.steer();
    run_other_objects(context, old_objects);
    take_asked_checkpoint(context);
    flow.dispatch(flow_context, flow::TickEnded{});
}

void World::leave_level(const Content& content, Journal& journal, std::optional<std::size_t> next) {
    flow::Context context{*this, content, journal};
    flow.dispatch(context, flow::ExitReached{next});
}

Result World::result(const Content& content, int par) const {
    Result now{score};
    for (const ObjectData& object : objects) {
        now.secrets += object.kind->is_hidden_find ? 1 : 0;
        now.secrets_found += object.is<secret::Found>() ? 1 : 0;
    }
    now.points = content.ranks.points_for(now, par).total();
    return now;
}

void World::introduce_boss(Journal& journal) {
    const EnemyData* foe = boss();
    if (foe == nullptr || foe->is_dead()) return;
    is_boss_introduced = true;
    journal.cue({.kind = CueKind::boss_entrance, .at = foe->body.feet, .sound = foe->kind().entrance});
}

fsm::Outcome World::use_item(const Content& content, ItemId item, Journal& journal) {
    const Intent as_she_is{.down = hero.is<movement::Squat>()};
    return Hero(hero, bag, content, terrain(content), as_she_is, journal).use(item);
}

std::optional<Reason> World::why_not_use(const Content& content, ItemId item) const {
    // She is a value, so the surest way to know is to ask a copy of her.
    HeroData copy = hero;
    Bag its_bag = bag;
    Journal unheard = Journal::muted();
    const fsm::Outcome outcome = Hero(copy, its_bag, content, terrain(content), {}, unheard).use(item);
    if (outcome.is_refused()) return reason_of(outcome);
    return std::nullopt;
}

}  // namespace dusk
