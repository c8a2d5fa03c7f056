// How one kind of enemy is drawn, beyond what all share. Each kind defines its `look` in a file of its name.
#pragma once

#include <set>

#include "view/enemies/enemy_pose.hpp"

namespace dusk {

struct EnemyLook {
    /// For his own states. One for a shared state takes the place of the usual pose.
    std::span<const StatePose> poses;
    /// The tags that those poses use, beyond the usual ones and those of his moves.
    std::span<const std::string_view> own_tags;
    /// He is drawn from the atlas of his name, and from this one while `uses_second_atlas`.
    std::string_view second_atlas;
    bool (*uses_second_atlas)(const EnemyData&, const Tuning&) = nullptr;
};

const EnemyLook& look_of(const EnemyKind& kind);

/// How he looks in the leaf state of this name, or nothing if no pose has been given to it.
std::optional<EnemyPose> pose_in(std::string_view state, const EnemyClues& clues);
/// The leaf states of this kind that have no pose.
std::vector<std::string_view> states_without_pose(const EnemyKind& kind);
/// The tags that the poses of his states show, with each of his moves, walking or not, and with the hero above, level
/// and below.
std::set<std::string> tags_shown_by(const EnemyKind& kind, const Tuning& tuning);
/// The atlas of his name, and his second if he has one.
std::vector<std::string> atlas_names_of(const EnemyKind& kind);
/// Every tag that this kind's atlas must have.
std::vector<std::string> tags_needed_by(const EnemyKind& kind);

}  // namespace dusk
