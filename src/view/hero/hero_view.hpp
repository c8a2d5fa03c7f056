#pragma once

#include <array>
#include <deque>

#include "view/hero/figure.hpp"
#include "view/hero/ribbon.hpp"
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
    struct Strand {
        Ribbon ribbon;
        Vec from_neck;  // in px, when she faces right

        Vec tied_to(const HeroFigure& figure) const {
            return figure.neck() + Vec{from_neck.x * figure.facing, from_neck.y};
        }
    };
    struct AfterImage {
        HeroFigure figure;
        Vec feet;
        int age = 0;
    };

    HeroFigure figure_at(const Snapshot& snapshot, int x) const;
    Weather weather_on(const Strand& strand, const HeroFigure& figure, const Snapshot& snapshot) const;
    void leave_after_images(const Snapshot& snapshot, const HeroFigure& figure);

    const Atlas& atlas_;
    Recent recent_{HeroData{}};
    std::array<Strand, 3> strands_;
    std::deque<AfterImage> after_images_;
    int settled_ = 0;  // how far she has come down since the world stopped with her in the air
    int clock_ = 0;
};

}  // namespace dusk
