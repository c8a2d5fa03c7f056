// What can be replayed and ranked: a level of the campaign, or its boss alone.
#pragma once

#include <string>
#include <vector>

#include "game/world/level.hpp"

namespace dusk {

inline constexpr std::size_t max_courses = 16;

struct Course {
    std::string name;  // the level's, or the boss's kind
    std::size_t level = 0;
    const EnemyKind* boss = nullptr;  // null for the whole level
    int par = 0;                      // in ticks. Without one there are no results.
};

struct Content;
/// Follows the exits from the first level. Each boss comes after his level.
std::vector<Course> list_courses(const Content& content);

}  // namespace dusk
