// What the game is played with but never changes. It stays outside the game's value, so a copy is cheap.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/items/items.hpp"
#include "game/tuning.hpp"
#include "game/world/level.hpp"

namespace dusk {

/// Goes up with any change to the code that can change how a recording ends, so that older recordings warn of it.
inline constexpr int rules_edition = 2;

struct Content {
    Tuning tuning;
    Items items;
    std::vector<Level> levels;
    std::size_t first_level = 0;  // where New game begins
    std::size_t training_level = 0;

    std::optional<std::size_t> find_level(std::string_view name) const {
        for (std::size_t index = 0; index < levels.size(); ++index) {
            if (levels[index].name == name) return index;
        }
        return std::nullopt;
    }
};

}  // namespace dusk
