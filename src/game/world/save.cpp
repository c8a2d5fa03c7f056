#include "game/world/save.hpp"

namespace dusk {

Save Save::of(const World& world, const Content& content) {
    Save save{world.level_index, world.checkpoint, {}, world.secrets_found, world.tally};
    const Level& level = world.level(content);
    for (const EnemyPost& post : level.enemies) {
        const auto holds_it = [&](const EnemyData& enemy) { return enemy.post == post && !enemy.is_dead(); };
        if (world.checkpoint.is_past(post, level) && std::ranges::none_of(world.enemies, holds_it)) {
            save.defeated.push_back(post.feet);
        }
    }
    return save;
}

World Save::resume(const Content& content) const {
    World world = World::begin(content, level_index);
    world.checkpoint = checkpoint;
    world.restore_belongings();
    world.enemies.erase_if(
        [this](const EnemyData& enemy) { return std::ranges::count(defeated, enemy.post.feet) > 0; });
    world.secrets_found = secrets_found;
    world.tally = tally;
    world.hero.body.place(checkpoint.feet);
    world.hero.safe_ground = checkpoint.feet;
    return world;
}

}  // namespace dusk
