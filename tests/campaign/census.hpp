// What some levels hold, counted by name.
#pragma once

#include <map>

#include "game/content.hpp"

namespace dusk {

using Counts = std::map<std::string_view, int>;

inline int total_of(const Counts& counts) {
    int total = 0;
    for (const auto& [name, count] : counts) total += count;
    return total;
}

struct Census {
    Counts enemies;
    Counts objects;
    Counts supplies;  // in pickups, jars and rewards. What enemies drop is left to chance.

    void add(const Level& level, const Items& items) {
        for (const EnemyPost& post : level.enemies) {
            if (!post.kind->is_fixed) ++enemies[post.kind->name];
        }
        for (const Placement& placement : level.objects) {
            ++objects[placement.kind->name];
            for (const auto& [item, count] : {std::pair("item", "count"), std::pair("reward", "reward_count")}) {
                if (placement.has(count) && placement[item].number != Property::no_item)
                    supplies[items[placement[item].number].id] += placement[count].number;
            }
        }
    }
};

}  // namespace dusk
