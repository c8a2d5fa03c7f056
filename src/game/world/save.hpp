// What a save keeps: enough to put her back at her last shrine, just as a death would.
#pragma once

#include "game/world/world.hpp"

namespace dusk {

struct Save {
    static Save of(const World& world, const Content& content);
    World resume(const Content& content) const;

    std::size_t level_index = 0;
    Checkpoint checkpoint;
    FixedVector<Vec, max_enemies> defeated;  // the posts of those who stay dead
    std::bitset<max_secrets> secrets_found;
    Tally tally;

    bool operator==(const Save&) const = default;
};

}  // namespace dusk
