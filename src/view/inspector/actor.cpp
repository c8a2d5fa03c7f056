#include "view/inspector/actor.hpp"

namespace dusk {
namespace {

template <class AnyWorld>
std::optional<Actor> find_actor_in(const AnyWorld& world, Pick pick) {
    if (pick.what == Pick::What::level_flow) {
        return Actor{.name = flow::Chart::name, .machine = &world.flow, .describe = [] {
                         return std::vector<fsm::ChartInfo>{flow::Machine::describe()};
                     }};
    }
    if (pick.what == Pick::What::hero || pick.level != world.level_index) return std::nullopt;

    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const EnemyData& enemy = world.enemies[index];
        if (enemy.post.id != pick.id) continue;
        return Actor{.name = enemy.kind().name,
                     .id = pick.id,
                     .body = &enemy.body,
                     .machine = &enemy.machine,
                     .describe = enemy.kind().machine.describe,
                     .enemy = static_cast<int>(index)};
    }
    for (std::size_t index = 0; index < world.objects.size(); ++index) {
        const ObjectData& object = world.objects[index];
        if (object.id != pick.id) continue;
        return Actor{.name = object.kind->name,
                     .id = pick.id,
                     .body = &object.body,
                     .machine = &object.machine,
                     .describe = object.kind->machine.describe,
                     .object = pick.id};
    }
    return std::nullopt;
}

}  // namespace

std::string_view Actor::leaf_name(std::size_t region) const {
    return std::visit(
        [&]<class Machine>(const Machine* held) {
            if constexpr (std::is_same_v<Machine, flow::Machine>) {
                return held->leaf_name();
            } else {
                return held->leaf_name(region);
            }
        },
        machine);
}

int Actor::age() const {
    return std::visit([](const auto* held) -> int { return held->age(); }, machine);
}

std::optional<Actor> find_actor(const World& world, Pick pick) { return find_actor_in(world, pick); }
std::optional<Actor> find_actor(const PastWorld& world, Pick pick) { return find_actor_in(world, pick); }

}  // namespace dusk
