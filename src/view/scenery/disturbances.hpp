// What she has lately done to the grass and the small creatures. Places are in pixels of the level.
#pragma once

#include <span>
#include <vector>

#include "game/cue.hpp"
#include "game/world/body.hpp"

namespace dusk {

/// A push on the grass: a stride, a landing, a cut or a blast.
struct Stir {
    static constexpr int lifetime = 48;

    Vec at;
    int direction = 0;  // 0 pushes outwards
    int reach = 0;
    int leaves = 0;  // how many it tears off
    int age = 0;
};

/// Whatever lived on this tile has taken wing.
struct Fright {
    Vec tile;
    int direction = 1;
    int age = 0;
};

/// Whether creatures would live on this tile, if it were a floor or a cave's roof.
bool is_perch(Vec tile);

class Disturbances {
public:
    /// Once for each tick in which the world moved.
    void advance(const Body& hero, std::span<const Cue> cues);

    std::span<const Stir> stirs() const { return stirs_; }
    std::span<const Fright> frights() const { return frights_; }

private:
    void frighten(Vec from, int reach);

    std::vector<Stir> stirs_;
    std::vector<Fright> frights_;
    int last_stride_ = 0;  // where it was
    int strides_ = 0;
};

}  // namespace dusk
