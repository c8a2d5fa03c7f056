// When each of her animations plays, and how far through it she is. Each gives nothing when its turn has not come.
#pragma once

#include "view/hero/pose.hpp"

namespace dusk::timing {

using When = std::optional<Progress>;

// Movement
When breathing(const PoseClues& clues);
When fluttering(const PoseClues& clues);
When landing(const PoseClues& clues);
When landing_on_the_move(const PoseClues& clues);
When stopping(const PoseClues& clues);
When turning(const PoseClues& clues);
When standing_still(const PoseClues& clues);
When walking(const PoseClues& clues);
When running(const PoseClues& clues);
When ducking(const PoseClues& clues);
When crawling(const PoseClues& clues);
When dodging(const PoseClues& clues);
When dodging_back(const PoseClues& clues);
When leaping(const PoseClues& clues);
When taking_off(const PoseClues& clues);
When rising(const PoseClues& clues);
When at_apex(const PoseClues& clues);
When hurting(const PoseClues& clues);
When dying(const PoseClues& clues);

// Action
When drawing(const PoseClues& clues);
When slashing(const PoseClues& clues, int hit);
When thrusting(const PoseClues& clues);
When sheathing(const PoseClues& clues);
When guarding(const PoseClues& clues);
When blocking(const PoseClues& clues);
When parrying(const PoseClues& clues);
When shooting(const PoseClues& clues);
When reloading(const PoseClues& clues);
When using_item(const PoseClues& clues, ItemEffect effect);

/// `timing`, for one value of its last argument.
template <auto timing, auto value>
When with(const PoseClues& clues) {
    return timing(clues, value);
}

/// `timing`, but only while her body is low.
template <auto timing>
When low(const PoseClues& clues) {
    return clues.hero.is_low() ? timing(clues) : std::nullopt;
}

}  // namespace dusk::timing
