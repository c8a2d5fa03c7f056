// From what an enemy is doing to the frame that shows it. Nothing here draws or remembers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/enemies/enemy_data.hpp"
#include "view/paint/atlas.hpp"

namespace dusk {

/// An enemy, with the little that his picture needs and the simulation does not keep.
struct EnemyClues {
    const EnemyData& enemy;
    const Tuning& tuning;
    int clock = 0;      // for loops that no state times
    int heading = 0;    // the way that he is walking: 1 is right, and 0 is standing
    int stood_for = 0;  // ticks since he last walked
};

struct EnemyPose {
    enum class Clock : std::uint8_t {
        by_state,   // stretched over `length` ticks, so that it follows the tuning
        by_ground,  // `elapsed` is px walked, so that feet do not slide
        in_a_loop,
        once,
    };

    std::string tag;
    Clock clock{};
    int elapsed = 0;
    int length = 0;
    int facing = 1;

    Sprite frame_in(const Atlas& atlas) const;
};

/// How he looks in the leaf state of this name, or nothing if no animation has been given to it.
std::optional<EnemyPose> pose_in(std::string_view state, const EnemyClues& clues);
/// The arc of his weapon, in exactly the ticks in which it can hit.
std::optional<EnemyPose> arc_of(const EnemyData& enemy, const Tuning& tuning);
/// Whether he is drawn from the chief's second atlas.
bool is_ablaze(const EnemyData& enemy, const Tuning& tuning);

/// Every tag that this kind's atlas must have.
std::vector<std::string> tags_needed_by(EnemyKind kind);

}  // namespace dusk
