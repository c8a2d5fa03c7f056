// One way to read an enemy, an object or the level's flow, so that the inspector need not know which it shows.
#pragma once

#include <variant>

#include "scenario/past_tick.hpp"
#include "view/inspector/pick.hpp"

namespace dusk {

/// It points into the world in which it was found.
struct Actor {
    std::string_view name;
    int id = 0;                  // 0 for the level's flow
    const Body* body = nullptr;  // null for the level's flow
    std::variant<const EnemyMachine*, const ObjectMachine*, const flow::Machine*> machine;
    std::vector<fsm::ChartInfo> (*describe)() = nullptr;  // a chart for each region, the main one first

    // How the journal names it.
    int enemy = -1;
    int object = 0;

    std::string_view leaf_name(std::size_t region = 0) const;
    /// Ticks in the main region's state, if that is timed.
    int age() const;
    /// Such as "#12", or empty if it has no id.
    std::string id_label() const { return id != 0 ? "#" + std::to_string(id) : ""; }
    bool wrote(const Journal::Entry& entry) const { return entry.enemy == enemy && entry.object == object; }
};

/// None for the hero, who has panels of her own, and for an actor that is not in this world.
std::optional<Actor> find_actor(const World& world, Pick pick);
std::optional<Actor> find_actor(const PastWorld& world, Pick pick);

}  // namespace dusk
