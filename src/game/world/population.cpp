// Putting the hero, the enemies and the objects into a level.
#include "game/enemies/enemy.hpp"
#include "game/objects/object.hpp"

namespace dusk {
namespace {

/// Well beyond the picture and any enemy's sight, so that nobody is seen to wake or to fall asleep.
constexpr Vec waking_distance{px(960), px(720)};

ObjectData object_at(const Placement& placement, int index) {
    const ObjectKind& kind = *placement.kind;
    const Box& area = placement.area;
    const bool is_point = kind.shape == ObjectKind::Shape::point;
    const Vec feet = placement.feet();
    ObjectData object{placement.id,
                      index,
                      &kind,
                      ObjectMachine(kind.machine),
                      {.feet = feet,
                       .was = feet,
                       .size = is_point ? kind.size : Vec{area.right - area.left, area.bottom - area.top}}};
    if (kind.is_loose) object.contents = {placement["item"].number, placement["count"].number};
    return object;
}

/// So far in that her sword reaches him only from where the walls would rise. None if `feet` is in no arena.
std::optional<Box> boss_home_area(const Level& level, Vec feet) {
    const Placement* arena = level.arena();
    if (arena == nullptr || !arena->area.contains_feet(feet)) return std::nullopt;
    const Box& area = arena->area;
    const int margin = std::min(6 * tile_size, (area.right - area.left) / 2);
    return Box{area.left + margin, area.top, area.right - margin, area.bottom};
}

}  // namespace

void World::enter_level(const Content& content, std::size_t index) {
    level_index = index;
    const Level& place = level(content);
    level_ticks = hit_stop = 0;
    score = {};
    has_full_score = true;
    missiles.clear();
    smoke.clear();
    terrain_changes = {};
    boss_fight.reset();
    next_id = place.highest_id() + 1;

    // Nobody listens to the entry hooks of a level that has not begun.
    Journal unheard = Journal::muted();
    hero = {.health = hero.health, .extra_health = hero.extra_health, .ammo = hero.ammo, .safe_ground = place.start};
    hero.body.place(place.start);
    Hero(hero, bag, content, terrain(content), {}, unheard).start();

    objects.clear();
    for (const Placement& placement : place.objects) {
        objects.push_back(object_at(placement, static_cast<int>(objects.size())));
        const auto first_state = placement.kind->first_state;
        start_object(content, objects[objects.size() - 1], first_state != nullptr ? first_state(placement) : "");
        tally.secrets += placement.kind->is_hidden_find ? 1 : 0;
    }
    enemies.clear();
    for (const EnemyPost& post : place.enemies) add_enemy(content, post);
    move_out_of_solids(hero.body, terrain(content));

    is_at_checkpoint = false;
    checkpoint.defeated.clear();
    take_checkpoint(0, place.start);
}

void World::add_enemy(const Content& content, EnemyPost post) {
    if (post.id == 0) post.id = next_id++;
    const Box body = Box::standing_at(post.feet, content.tuning.of(*post.kind).size);
    for (const Solid& solid : terrain_changes.solids) {
        if (solid.supports(body)) post.rides = {solid.owner, post.feet - Vec{solid.box.left, solid.box.top}};
    }
    if (post.kind->is_boss) post.keeps_to = boss_home_area(level(content), post.feet);
    enemies.push_back(EnemyData::at_post(post, content.tuning));
    start_enemy(content, enemies.size() - 1);
}

void World::start_enemy(const Content& content, std::size_t index) {
    Journal unheard = Journal::muted();
    Enemy(*this, index, {}, content, unheard).start();
}

bool World::start_object(const Content& content, ObjectData& object, std::string_view state) {
    Journal unheard = Journal::muted();
    Object context(*this, object, content, unheard);
    context.remove_solids();  // starting runs no exit hooks
    if (state.empty()) object.machine.start(context);
    const bool has_started = state.empty() || object.machine.start_in(context, state);
    object.body.was = object.body.feet;
    return has_started;
}

void World::launch(const Missile& missile) {
    if (!missiles.full()) missiles.push_back(missile);
}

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
