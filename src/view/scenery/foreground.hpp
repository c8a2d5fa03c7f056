#pragma once

#include <optional>
#include <vector>

#include "game/world/level.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Dark plants and stones along the bottom of the picture. They are nearer than she is, so they pass more quickly.
/// Each stays below every floor and object that it can pass in front of.
class Foreground {
public:
    Foreground(const Atlas& atlas, const Level& level);

    void draw(Painter& painter, const Viewpoint& viewpoint) const;

private:
    void draw_piece(Painter& painter, const Viewpoint& viewpoint, Sprite sprite, int x, int facing) const;
    /// The lowest thing to be kept in sight, in pixels of the level, from `left` to `right`.
    std::optional<int> lowest_between(int left, int right) const;

    Animation bank_;
    Animation features_;
    std::vector<std::optional<int>> lowest_;  // for each column
    std::vector<bool> is_pit_;
};

}  // namespace dusk
