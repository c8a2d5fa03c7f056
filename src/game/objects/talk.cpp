#include "game/objects/talk.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::talk {
namespace {

constexpr int walls_take = 14;     // ticks to rise
constexpr int defeat_takes = 130;  // ticks, from a boss's last wound until he is on his knee
constexpr int earshot = 10 * tile_size;

constexpr std::array properties{Property{.name = "talk", .type = Property::Type::talk}};

Talk::Start start_of(const Object& object) {
    return object.content.story.talks.at(index_of(object.placement(), object.content)).start;
}

bool has_its_moment_come(const Object& object) {
    const World& world = object.world;
    const EnemyData* boss = world.first_boss();
    switch (start_of(object)) {
        case Talk::Start::fight: return world.boss() != nullptr && !boss->is_dead();
        case Talk::Start::victory: return boss == nullptr || (boss->is_dead() && boss->age() >= defeat_takes);
        case Talk::Start::arrival: break;
    }
    return std::ranges::none_of(world.enemies, [&](const EnemyData& enemy) {
        return enemy.is<behaviour::Engaged>() && is_within(enemy.body.feet, world.hero.body.feet, 2 * earshot);
    });
}

bool is_at_ease(const HeroData& hero) {
    return hero.is<movement::Idle, movement::Walk, movement::Run, movement::Squat>() && !hero.is_swinging();
}

/// She may be anywhere in the arena, or right on top of him. So she is put a few steps from him, on its inner side.
void stand_before(EnemyData& boss, Object& object) {
    const int side = boss.body.feet.x < object.body.feet.x ? 1 : -1;
    const Vec feet = boss.body.feet + Vec{side * px(64), 0};
    const Box room = Box::standing_at(feet, standing_size);
    if (object.terrain().has_rock(room) || !object.terrain().is_safe_footing(room)) return;
    object.world.hero.body.place(feet);
    object.world.hero.body.on_ground = true;
    boss.last_seen = feet;
    object.cue({CueKind::hero_moved, feet});
}

void face_the_speaker(Object& object) {
    World& world = object.world;
    Body& hero = world.hero.body;
    if (const auto floor = object.terrain().floor_under(hero.feet, earshot); floor && !hero.on_ground)
        hero.place({hero.feet.x, *floor});
    int speaker = object.body.feet.x;
    for (EnemyData& enemy : world.enemies) {
        if (!enemy.kind().is_boss || start_of(object) == Talk::Start::arrival) continue;
        if (enemy.is_dead() && world.boss_fight) stand_before(enemy, object);
        speaker = enemy.body.feet.x;
    }
    hero.facing = speaker < hero.feet.x ? -1 : 1;
}

}  // namespace

std::size_t index_of(const Placement& placement, const Content& content) {
    return content.story.find_talk(placement["talk"].text).value();
}

bool is_any_due(const World& world) { return std::ranges::any_of(world.objects, &ObjectData::is<Due>); }

bool is_victory_unheard(const World& world, const Content& content) {
    return std::ranges::any_of(world.objects, [&](const ObjectData& object) {
        if (!object.is<Waiting, Due>()) return false;
        const Placement& placed = object.placement_in(world.level(content));
        return content.story.talks.at(index_of(placed, content)).start == Talk::Start::victory;
    });
}

To<Due> Waiting::on(Object& object, Tick) {
    if (!object.touches_hero() || !has_its_moment_come(object)) return handled;
    return go<Due>;
}

To<Parting, Waiting> Due::on(Object& object, Tick) {
    World& world = object.world;
    const Box area = object.body.box();
    const Box within_earshot{area.left - earshot, area.top - earshot, area.right + earshot, area.bottom + earshot};
    if (!within_earshot.contains(world.hero.body.feet) || !has_its_moment_come(object)) return go<Waiting>;
    // A boss would not wait for her to be at ease.
    const bool is_ready =
        start_of(object) == Talk::Start::fight ? age >= walls_take && world.hero.health > 0 : is_at_ease(world.hero);
    if (!is_ready || world.talk_asked_by != 0) return handled;
    world.talk_asked_by = object.self.id;
    face_the_speaker(object);
    return go<Parting>;
}

To<Waiting> Due::on(Object&, HeroReturned) { return go<Waiting>; }

To<Heard> Parting::on(Object&, HeroReturned) { return go<Heard>; }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .is_saved = true,
                      .outlasts_death = true,
                      .state_in_a_replay = fsm::name_of<Heard>};

}  // namespace dusk::talk
