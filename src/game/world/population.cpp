// Putting the hero, the enemies and the objects into a level.
#include "game/enemies/enemy.hpp"
#include "game/objects/object.hpp"

namespace dusk {
namespace {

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

}  // namespace dusk
