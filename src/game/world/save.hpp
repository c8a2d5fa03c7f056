// What a save keeps: enough to put her back at her last checkpoint, as a death does.
#pragma once

#include "game/world/world.hpp"

namespace dusk {

struct Save {
    /// Once she has taken an exit, it is of the start of the next level.
    static Save of(const World& world, const Content& content);
    static Save of(const World& world);
    World resume(const Content& content) const;

    std::size_t level_index = 0;
    Checkpoint checkpoint;
    Tally tally;
    int extra_health = 0;
    std::optional<LevelScore> score;  // of this level
    Answers answers;

    bool operator==(const Save&) const = default;
};

}  // namespace dusk
