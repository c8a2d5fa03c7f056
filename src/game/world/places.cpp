// A level's places: its start, shrines, secrets, arena and exits.
#include <cstdlib>

#include "game/world/steps.hpp"

namespace dusk {
namespace {

constexpr Vec shrine_size{px(32), px(96)};  // tall, so that she cannot jump over one by accident

const Exit* exit_under(const Level& level, const Box& her) {
    const auto found = std::ranges::find_if(level.exits, [&](const Exit& exit) { return exit.area.overlaps(her); });
    return found == level.exits.end() ? nullptr : &*found;
}

void visit_shrines(const WorldContext& context, const Level& level) {
    World& world = context.world;
    const auto shrine = std::ranges::find_if(
        level.shrines, [&](Vec feet) { return Box::standing_at(feet, shrine_size).overlaps(world.hero.body.box()); });
    const bool was_at_shrine = std::exchange(world.at_shrine, shrine != level.shrines.end());
    if (!world.at_shrine) return;

    const int index = static_cast<int>(shrine - level.shrines.begin());
    const int missing = context.content.tuning.hero.health - world.hero.health;
    if (!was_at_shrine && (missing > 0 || index != world.checkpoint.shrine)) {
        world.hero.health += missing;
        context.journal.cue({.kind = CueKind::shrine, .at = *shrine, .amount = missing});
    }
    save_checkpoint(world, *shrine, index);  // every tick, so that what she crafts here is kept
}

void find_secrets(const WorldContext& context, const Level& level) {
    World& world = context.world;
    for (std::size_t index = 0; index < level.secrets.size(); ++index) {
        if (world.secrets_found[index] || !level.secrets[index].overlaps(world.hero.body.box())) continue;
        world.secrets_found.set(index);
        ++world.tally.secrets_found;
        context.journal.cue({CueKind::secret, world.hero.body.feet});
    }
}

void work_gates(const WorldContext& context, const Box& arena) {
    World& world = context.world;
    const auto is_inside = [&](const Body& body) {
        const Box clear_of_gates{arena.left + 3 * tile_size, arena.top, arena.right - 3 * tile_size, arena.bottom};
        return body.on_ground && clear_of_gates.overlaps(body.box());
    };
    const EnemyData* chief = world.chief();
    if (chief == nullptr) return;

    bool& closed = world.terrain_changes.gates_closed;
    const int last_breath = 3 * ticks_per_second;
    const bool should_close = !closed && !chief->is_dead() && is_inside(world.hero.body) && is_inside(chief->body);
    const bool should_open = closed && chief->is_dead() && chief->age() >= last_breath;
    if (!should_close && !should_open) return;
    closed = should_close;
    context.journal.cue({closed ? CueKind::gates_close : CueKind::gates_open, world.hero.body.feet});
}

}  // namespace

void World::enter_level(const Content& content, std::size_t index) {
    level_index = index;
    const Level& place = level(content);
    level_ticks = leaving = hit_stop = 0;
    hero = {.health = hero.health, .ammo = hero.ammo, .safe_ground = place.start};
    hero.body.place(place.start);
    enemies.clear();
    for (const EnemyPost& post : place.enemies) enemies.push_back(EnemyData::at_post(post, content.tuning));
    pickups.clear();
    for (const PickupSpot& spot : place.pickups) pickups.push_back(Pickup::lying(spot.item, spot.count, spot.feet));
    missiles.clear();
    smoke.clear();
    terrain_changes = {};
    secrets_found = {};
    at_shrine = false;
    tally.secrets += static_cast<int>(place.secrets.size());
    save_checkpoint(*this, place.start, -1);
}

void visit_places(const WorldContext& context) {
    World& world = context.world;
    const Level& level = world.level(context.content);
    visit_shrines(context, level);
    find_secrets(context, level);
    if (level.arena) work_gates(context, *level.arena);

    // Nobody slips past the chief.
    const bool is_barred = level.arena && std::ranges::any_of(world.enemies, [](const EnemyData& enemy) {
                               return enemy.kind() == EnemyKind::chief && !enemy.is_dead();
                           });
    if (!is_barred && exit_under(level, world.hero.body.box()) != nullptr) {
        world.leaving = 1;
        context.journal.cue({CueKind::leave_level, world.hero.body.feet});
    }
}

void leave_level(const WorldContext& context) {
    World& world = context.world;
    if (world.leaving++ < context.content.tuning.world.leave_level) return;
    const Exit* exit = exit_under(world.level(context.content), world.hero.body.box());
    if (const auto next = context.content.find_level(exit != nullptr ? std::string_view(exit->next) : "")) {
        world.enter_level(context.content, *next);
    } else {
        world.finished = true;
    }
}

void save_checkpoint(World& world, Vec feet, int shrine) {
    world.checkpoint = {feet, shrine, world.hero.ammo, world.bag, world.pickups, world.terrain_changes};
    world.checkpoint.terrain.gates_closed = false;
}

bool Checkpoint::is_past(const EnemyPost& post, const Level& level) const {
    return shrine >= 0 && std::abs(post.feet.x - level.start.x) < std::abs(feet.x - level.start.x);
}

void World::restore_belongings() {
    bag = checkpoint.bag;
    hero.ammo = checkpoint.ammo;
    pickups = checkpoint.pickups;
    terrain_changes = checkpoint.terrain;
}

void respawn(const WorldContext& context) {
    World& world = context.world;
    const Checkpoint& checkpoint = world.checkpoint;
    for (EnemyData& enemy : world.enemies) {
        const bool stays_dead = enemy.is_dead() && checkpoint.is_past(enemy.post, world.level(context.content));
        if (!stays_dead) enemy = EnemyData::at_post(enemy.post, context.content.tuning);
    }
    world.restore_belongings();
    world.missiles.clear();
    world.smoke.clear();
    ++world.tally.deaths;
    context.hero.revive(checkpoint.feet);
}

}  // namespace dusk
