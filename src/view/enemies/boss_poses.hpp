#pragma once

#include "view/enemies/enemy_pose.hpp"

namespace dusk {

struct Game;

/// A boss who has an `entrance` needs these.
inline constexpr auto staged_tags = std::to_array<std::string_view>({"waiting", "entrance", "kneeling"});

/// What a boss does before and after his fight, which his states know nothing of. Nothing while they have the say.
std::optional<EnemyPose> staged_pose(const EnemyClues& clues, const Game& game, int entrance_age);

}  // namespace dusk
