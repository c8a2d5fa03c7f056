#pragma once

#include "game/cue.hpp"
#include "view/interface/kit.hpp"
#include "view/snapshot.hpp"

namespace dusk {

inline constexpr int sign_room = 210;  // the width at which a sign's words wrap
/// Larger words would take their panel out of the picture.
inline constexpr Vec largest_sign{picture_width - 28, picture_height - 64};

/// Words that come and go in play: what she picked up, why an item was refused, a sign, the level's name,
/// and the end of an encounter.
class Notices {
public:
    explicit Notices(const InterfaceKit& kit) : kit_(kit) {}

    void reset();
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    /// Separate from the rest, as it goes behind the fighters: she often jumps through it.
    void draw_sign(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;

private:
    struct Toast {
        std::string words;
        Colour colour;
        Vec at;
        int row = 0;  // each newer one nearby pushes it up
        int age = 0;
    };

    void announce(const Cue& cue, const Snapshot& snapshot);
    void toast(std::string words, Colour colour, const Snapshot& snapshot);
    void read_signs(const Snapshot& snapshot);
    void draw_cleared(Painter& painter) const;
    void draw_level_name(Painter& painter, const Snapshot& snapshot) const;

    const InterfaceKit& kit_;
    std::vector<Toast> toasts_;
    std::optional<std::size_t> sign_;
    int cleared_age_ = long_ago;
    int sign_open_ = 0;  // ticks of opening; it counts down again as the panel closes
};

}  // namespace dusk
