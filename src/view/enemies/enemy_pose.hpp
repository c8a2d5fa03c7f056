// From what an enemy is doing to the frame that shows it. Nothing here draws or remembers.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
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

struct StatePose {
    std::string_view state;  // a leaf's name
    EnemyPose (*pose)(const EnemyClues&);
};

/// The poses that a kind's look is put together from.
namespace pose {

/// `tag`, stretched over the `length` ticks that his state lasts.
EnemyPose through_state(const EnemyClues& clues, std::string tag, int length);
/// `tag`, in step with the ground that he covers towards `forwards`.
EnemyPose walking(const EnemyClues& clues, std::string tag, int forwards);
/// `tag`, timed by his speed, which runs from `launch`, upwards, to the same downwards.
EnemyPose in_the_air(const EnemyClues& clues, std::string tag, int launch);

EnemyPose at_rest(const EnemyClues& clues);
EnemyPose closing_in(const EnemyClues& clues);
EnemyPose winding_up(const EnemyClues& clues);
EnemyPose striking(const EnemyClues& clues);
EnemyPose recovering(const EnemyClues& clues);
EnemyPose flinching(const EnemyClues& clues);
EnemyPose staggering(const EnemyClues& clues);

/// For the states of behaviour.hpp.
std::span<const StatePose> of_shared_states();

}  // namespace pose

/// Such as "cleave_wind_up".
std::string tag_of(const Move& move, std::string_view part);
/// Blows throw him away from the hero, whichever way he was facing.
int side_of_hero(const EnemyData& enemy);
/// The arc of his weapon, in exactly the ticks in which it can hit.
std::optional<EnemyPose> arc_of(const EnemyData& enemy, const Tuning& tuning);

}  // namespace dusk
