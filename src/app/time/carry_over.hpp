// What a game keeps when its assets are edited, and its levels and items may have new numbers.
#pragma once

#include "scenario/scenario.hpp"

namespace dusk {

/// A scenario with no lines that starts, on the fresh assets, where `level` of the old ones did.
Scenario starting_in(std::optional<std::size_t> level, const Assets& old, Assets fresh);
/// A save names its items and level, where a game numbers them.
std::optional<Save> carried_over(const std::optional<Save>& saved, const Assets& old, const Assets& fresh);
Records carried_over(const Records& records, const Assets& old, const Assets& fresh);
/// Nothing if the lesson is gone.
std::optional<std::size_t> carried_over(std::size_t lesson, const Assets& old, const Assets& fresh);
/// A talk that is being told will be told again, so that its answer is not lost.
Save save_to_go_on_from(const Game& game, const Content& content);
/// Scenario lines that give a game in `level` her bag, health and place, as far as the new content allows.
std::string lines_that_restore(const World& world, const Content& old, const Content& fresh, std::size_t level);

}  // namespace dusk
