#include "game/world/save.hpp"

#include "game/enemies/enemy.hpp"
#include "game/objects/talk.hpp"

namespace dusk {
namespace {

/// Puts a fallen boss back on his knee.
void leave_beaten(World& world, std::size_t index, const Content& content) {
    Journal unheard = Journal::muted();
    Enemy boss(world, index, {}, content, unheard);
    boss.self.health = 0;
    boss.self.last_seen = world.checkpoint.feet;
    boss.self.machine.start_in(boss, fsm::name_of<behaviour::Dead>);
}

}  // namespace

Save Save::of(const World& world, const Content& content) {
    const auto* leaving = world.flow.get_if<flow::Leaving>();
    if (leaving == nullptr || !leaving->next_level) return of(world);
    World arrived = world;
    arrived.enter_level(content, *leaving->next_level);
    return of(arrived);
}

Save Save::of(const World& world) {
    Save save{world.level_index, world.checkpoint, world.tally, world.hero.extra_health};
    if (world.has_full_score) save.score = world.score;
    save.answers = world.answers;
    save.checkpoint.objects = world.objects_after_death();
    return save;
}

World Save::resume(const Content& content) const {
    World world = World::begin(content, level_index);
    world.checkpoint = checkpoint;
    world.objects = checkpoint.objects;
    for (const ObjectData& object : world.objects) world.next_id = std::max(world.next_id, object.id + 1);
    const auto has_fallen = [this](const EnemyData& enemy) { return checkpoint.has_defeated(enemy.post.id); };
    const bool has_more_to_say = talk::is_victory_unheard(world, content);
    world.enemies.erase_if(
        [&](const EnemyData& enemy) { return has_fallen(enemy) && !(enemy.kind().is_boss && has_more_to_say); });
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (has_fallen(world.enemies[index])) leave_beaten(world, index, content);
    }
    Journal unheard = Journal::muted();
    world.return_to_checkpoint(content, unheard);
    world.tally = tally;
    world.score = score.value_or(LevelScore{});
    world.has_full_score = score.has_value();
    world.answers = answers;
    world.hero.extra_health = extra_health;
    world.hero.health = world.hero.full_health(content.tuning);
    world.hero.body.place(checkpoint.feet);
    world.hero.safe_ground = checkpoint.feet;
    move_out_of_solids(world.hero.body, world.terrain(content));
    return world;
}

}  // namespace dusk
