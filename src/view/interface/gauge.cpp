#include "view/interface/gauge.hpp"

#include <algorithm>

namespace dusk {
namespace {

constexpr int linger_ticks = 28;

void draw_strip(Painter& painter, Sprite strip, Vec at, int value, int full) {
    painter.clip(box_at(at, {ceil_div(strip.width() * value, full), strip.bounds().bottom}));
    painter.sprite(strip, at);
    painter.clip();
}

}  // namespace

void Gauge::advance(int value, int full) {
    linger_ = value < value_ ? linger_ticks : std::max(linger_ - 1, 0);
    value_ = value;
    if (linger_ == 0) trail_ = approach(trail_, value_, ceil_div(full, trail_ < value_ ? 60 : 150));
}

void Gauge::draw(Painter& painter, const Atlas& art, const std::string& name, Vec at, int full) const {
    painter.sprite(art.sprite(name + "_frame"), at);
    draw_strip(painter, art.sprite(name + (trail_ < value_ ? "_gained" : "_lost")), at, std::max(trail_, value_), full);
    draw_strip(painter, art.sprite(name + "_full"), at, std::min(trail_, value_), full);
}

}  // namespace dusk
