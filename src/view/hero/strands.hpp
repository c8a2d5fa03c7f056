#pragma once

#include <array>

#include "view/hero/figure.hpp"
#include "view/hero/ribbon.hpp"

namespace dusk {

/// Her hair and the two tails of her scarf.
class Strands {
public:
    /// Places are in sub-pixels.
    struct Wearer {
        HeroFigure figure;
        Vec feet;
        int floor = 0;
        int clock = 0;
        bool is_dead = false;
    };

    Strands();

    void settle(const Wearer& wearer);
    void advance(const Wearer& wearer);
    /// They stay where they are for a tick.
    void hold();
    /// `feet` is in the picture.
    void draw(Painter& painter, const HeroFigure& figure, Vec feet, float blend) const;

private:
    struct Strand {
        Ribbon ribbon;
        Vec from_neck;  // in px, when she faces right

        Vec tied_to(const HeroFigure& figure) const {
            return figure.neck() + Vec{from_neck.x * figure.facing, from_neck.y};
        }
        Weather weather_for(const Wearer& wearer) const;
    };

    std::array<Strand, 3> strands_;
};

}  // namespace dusk
