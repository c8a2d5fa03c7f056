// How far she has ever come, and her best results. New game leaves them alone.
#pragma once

#include <optional>

#include "game/lesson.hpp"
#include "game/results/course.hpp"
#include "game/results/result.hpp"

namespace dusk {

struct Record {
    bool is_reached = false;
    std::optional<Result> best;

    /// Keeps it if it is the best so far, and says whether it is.
    bool offer(const Result& result) {
        is_reached = true;
        if (best && !result.beats(*best)) return false;
        best = result;
        return true;
    }
    bool operator==(const Record&) const = default;
};

/// One for each of the content's courses, and then one for each lesson, which is reached when it is finished.
using Records = std::array<Record, max_courses + max_lessons>;
constexpr std::size_t record_of_lesson(std::size_t lesson) { return max_courses + lesson; }

}  // namespace dusk
