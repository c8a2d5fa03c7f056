// Finding who is in a level, and who of them is near the hero.
#include "game/world/world.hpp"

namespace dusk {
namespace {

/// Well beyond the picture and any enemy's sight, so that nobody is seen to wake or to fall asleep.
constexpr Vec waking_distance{px(960), px(720)};

}  // namespace

Awake World::awake(const Content& content) const {
    const Vec from = hero.body.feet - waking_distance;
    const Vec to = hero.body.feet + waking_distance;
    const Box near{from.x, from.y, to.x, to.y};
    const Level& place = level(content);

    Awake found;
    std::uint16_t index = 0;
    for (const EnemyData& enemy : enemies) {
        const bool is_near = near.contains(enemy.body.feet) || !enemy.may_sleep || (boss_fight && enemy.kind().is_boss);
        if (is_near && !enemy.is_offstage()) found.enemies.push_back(index);
        ++index;
    }
    index = 0;
    for (const ObjectData& object : objects) {
        // Any part of an area or a path counts, so a platform comes from afar to a hero who waits for it.
        const bool is_near = object.kind->shape == ObjectKind::Shape::point
                                 ? near.contains(object.body.feet)
                                 : near.overlaps(object.placement_in(place).area);
        if (is_near) found.objects.push_back(index);
        ++index;
    }
    return found;
}

ObjectData* World::find_object(int id) {
    ObjectData* found = std::ranges::find(objects, id, &ObjectData::id);
    return found != objects.end() ? found : nullptr;
}

// One who was dead when the game was saved is not in the level at all.
bool World::is_boss_beaten(const Content& content) const {
    if (const EnemyData* foe = first_boss()) return foe->is_dead();
    return level(content).boss() != nullptr;
}

const EnemyData* World::first_boss() const {
    const EnemyData* found = std::ranges::find_if(enemies, [](const EnemyData& enemy) { return enemy.kind().is_boss; });
    return found != enemies.end() ? found : nullptr;
}

}  // namespace dusk
