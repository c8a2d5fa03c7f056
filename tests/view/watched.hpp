#pragma once

#include <gtest/gtest.h>

#include "support/shipped.hpp"
#include "view/paint/canvas.hpp"
#include "view/view.hpp"

namespace dusk {

/// A scenario played to its end in front of the view, and its last picture.
struct Watched {
    explicit Watched(std::string_view text) : played(text) {
        while (played.runner.step()) view.advance(snapshot());
        EXPECT_EQ(played.runner.failure(), std::nullopt);
        view.draw(snapshot());
    }
    Snapshot snapshot() const { return {played.content(), played.runner.game(), played.runner.journal()}; }

    int count(Colour colour, Box area = whole_picture) const {
        return static_cast<int>(std::ranges::count(pixels(area), colour));
    }
    std::vector<Colour> pixels(Box area = whole_picture) const { return picture.pixels(area); }
    /// A box from her feet.
    Box by_her(Box box) const { return box.moved(view.viewpoint().place(played.world().hero.body.feet)); }

    Played played;
    Canvas picture;
    View view{picture, project_root() / "assets"};
};

}  // namespace dusk
