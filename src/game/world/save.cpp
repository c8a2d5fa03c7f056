#include "game/world/save.hpp"

namespace dusk {

Save Save::of(const World& world, const Content& content) {
    const auto* leaving = world.flow.get_if<flow::Leaving>();
    if (leaving == nullptr || !leaving->next_level) return of(world);
    World arrived = world;
    arrived.enter_level(content, *leaving->next_level);
    return of(arrived);
}

Save Save::of(const World& world) {
    Save save{world.level_index, world.checkpoint, world.tally, world.hero.extra_health};
    if (world.is_score_whole) save.score = world.score;
    save.answers = world.answers;
    save.checkpoint.objects = world.objects_after_death();
    return save;
}

World Save::resume(const Content& content) const {
    World world = World::begin(content, level_index);
    world.checkpoint = checkpoint;
    world.objects = checkpoint.objects;
    for (const ObjectData& object : world.objects) world.next_id = std::max(world.next_id, object.id + 1);
    world.enemies.erase_if(
        [this](const EnemyData& enemy) { return std::ranges::count(checkpoint.defeated, enemy.post.id) > 0; });
    Journal unheard = Journal::muted();
    world.return_to_checkpoint(content, unheard);
    world.tally = tally;
    world.score = score.value_or(LevelScore{});
    world.is_score_whole = score.has_value();
    world.answers = answers;
    world.hero.extra_health = extra_health;
    world.hero.health = world.hero.full_health(content.tuning);
    world.hero.body.place(checkpoint.feet);
    world.hero.safe_ground = checkpoint.feet;
    move_out_of_solids(world.hero.body, world.terrain(content));
    return world;
}

}  // namespace dusk
