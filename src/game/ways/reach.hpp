// Whether she can get from a level's start to given places, by trying manoeuvres with the real hero.
// In doubt it says yes: enemies are left out, and she always has a bullet and a bomb.
#pragma once

#include <span>
#include <vector>

#include "game/content.hpp"

namespace dusk {

struct Goal {
    Box area;
    bool on_foot = false;  // she must stand in it, and not only touch it
};

enum class Reach : std::uint8_t {
    reached,
    out_of_reach,
    unknown,  // the level is too large to search to the end
};

/// A few seconds' work.
inline constexpr int most_rehearsed_ticks = 5'000'000;

/// An answer for each goal.
std::vector<Reach> search_reach(const Content& content, std::size_t level, std::span<const Goal> goals,
                                int most_ticks = most_rehearsed_ticks);

}  // namespace dusk
