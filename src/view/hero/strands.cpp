#include "view/hero/strands.hpp"

#include <cmath>

namespace dusk {
namespace {

constexpr Cloth hair{10, 3, 0.2F, 1.0F, {colour::dusk[1], colour::dusk[2], colour::dusk[4]}};
constexpr Cloth short_tail{12, 2, 0.36F, 2.2F, {colour::cinnabar[0], colour::cinnabar[1], colour::cinnabar[2]}};
constexpr Cloth scarf{22, 4, 0.12F, 0.0F, {colour::cinnabar[1], colour::cinnabar[2], colour::cinnabar[3]}};

/// It always blows from ahead of her, so that the scarf never hides her blade, and it dies when she does.
float breeze_on(const Strands::Wearer& wearer) {
    const float gust = 0.32F + 0.1F * std::sin(static_cast<float>(wearer.clock) * 0.021F);
    return static_cast<float>(-wearer.figure.facing) * (wearer.is_dead ? 0.08F : gust);
}

}  // namespace

Strands::Strands() : strands_{{{Ribbon(hair), {-4, -3}}, {Ribbon(short_tail), {-2, 1}}, {Ribbon(scarf), {-2, 1}}}} {}

Weather Strands::Strand::weather_for(const Wearer& wearer) const {
    const Vec knot = tied_to(wearer.figure);
    return {wearer.feet + Vec{px(knot.x), px(knot.y)}, breeze_on(wearer), wearer.floor - px(2)};
}

void Strands::settle(const Wearer& wearer) {
    for (Strand& strand : strands_) strand.ribbon.settle(strand.weather_for(wearer));
}

void Strands::advance(const Wearer& wearer) {
    for (Strand& strand : strands_) strand.ribbon.advance(strand.weather_for(wearer));
}

void Strands::hold() {
    for (Strand& strand : strands_) strand.ribbon.hold();
}

void Strands::draw(Painter& painter, const HeroFigure& figure, Vec feet, float blend) const {
    for (const Strand& strand : strands_) strand.ribbon.draw(painter, feet + strand.tied_to(figure), blend);
}

}  // namespace dusk
