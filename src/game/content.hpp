// What the game is played with but never changes. It stays outside the game's value, so a copy is cheap.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/items/bag.hpp"
#include "game/lesson.hpp"
#include "game/results/course.hpp"
#include "game/results/result.hpp"
#include "game/story.hpp"
#include "game/tuning.hpp"
#include "game/world/level.hpp"

namespace dusk {

/// Goes up with any change to the code that can change how a recording ends, so that older recordings warn of it.
inline constexpr int rules_version = 3;

struct Content {
    Tuning tuning;
    Items items;
    std::vector<Level> levels;
    std::size_t first_level = 0;  // where New game begins
    std::size_t training_level = 0;
    Story story;
    std::vector<Course> courses;
    RankScale ranks;
    Bag replay_bag;
    std::vector<Lesson> lessons;

    std::optional<std::size_t> find_level(std::string_view name) const {
        for (std::size_t index = 0; index < levels.size(); ++index) {
            if (levels[index].name == name) return index;
        }
        return std::nullopt;
    }
    /// The course that is this whole level, if it is in the campaign.
    std::optional<std::size_t> course_of(std::size_t level) const {
        const auto found = std::ranges::find(courses, level, &Course::level);
        return found != courses.end() ? std::optional<std::size_t>(found - courses.begin()) : std::nullopt;
    }
};

}  // namespace dusk
