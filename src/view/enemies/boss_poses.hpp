#pragma once

#include "view/enemies/enemy_pose.hpp"

namespace dusk {

struct Game;

/// A boss who has an `entrance` needs these.
inline constexpr auto staged_tags = std::to_array<std::string_view>({"waiting", "entrance", "kneeling"});

/// What a boss does before and after his fight, which his states do not know. Empty while they choose the pose.
std::optional<EnemyPose> staged_pose(const EnemyClues& clues, const Game& game, int entrance_age);

}  // namespace dusk
