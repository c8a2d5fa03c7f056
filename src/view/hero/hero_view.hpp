#pragma once

#include <deque>

#include "view/hero/figure.hpp"
#include "view/hero/strands.hpp"
#include "view/lighting.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Draws her, and remembers what trails behind her: scarf, hair and after-images.
class HeroView {
public:
    explicit HeroView(Atlases& atlases);

    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint,
              const Lighting& lighting = {}) const;

private:
    struct AfterImage {
        HeroFigure figure;
        Vec feet;
        int age = 0;
    };

    HeroFigure figure_at(const Snapshot& snapshot, int x) const;
    Strands::Wearer wearer_of(const HeroFigure& figure, const Snapshot& snapshot) const;
    void leave_after_images(const Snapshot& snapshot, const HeroFigure& figure);

    const Atlas& atlas_;
    Recent recent_{HeroData{}};
    Strands strands_;
    std::deque<AfterImage> after_images_;
    int settled_ = 0;  // how far she has come down since the world stopped with her in the air
    int clock_ = 0;
};

}  // namespace dusk
