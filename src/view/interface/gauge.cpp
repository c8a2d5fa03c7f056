#include "view/interface/gauge.hpp"

#include <algorithm>

namespace dusk {
namespace {

constexpr int linger_ticks = 28;

/// The strip is repeated if it is too short.
void draw_strip(Painter& painter, Sprite strip, Vec at, int length) {
    painter.clip(box_at(at, {length, strip.bounds().bottom}));
    for (int along = 0; along < length; along += strip.width()) painter.sprite(strip, at + Vec{along, 0});
    painter.clip();
}

/// A frame is lengthened by repeating the part just before `seam`, which is in px from `at`.
void draw_frame(Painter& painter, Sprite frame, Vec at, int seam, int longer) {
    const int step = seam / 2;
    int left = 0;
    for (int shift = 0; shift < longer; shift += step) {
        const int right = at.x + seam + shift;
        painter.clip({left, 0, right, picture_height});
        painter.sprite(frame, at + Vec{shift, 0});
        left = right;
    }
    painter.clip({left, 0, picture_width, picture_height});
    painter.sprite(frame, at + Vec{longer, 0});
    painter.clip();
}

}  // namespace

void Gauge::advance(int value, int full) {
    linger_ = value < value_ ? linger_ticks : std::max(linger_ - 1, 0);
    value_ = value;
    if (linger_ == 0) trail_ = approach(trail_, value_, ceil_div(full, trail_ < value_ ? 60 : 150));
}

void Gauge::draw(Painter& painter, const Atlas& art, const std::string& name, Vec at, int full, int longer) const {
    const Sprite strip = art.sprite(name + "_full");
    const auto length_of = [&](int value) { return ceil_div((strip.width() + longer) * std::min(value, full), full); };
    draw_frame(painter, art.sprite(name + "_frame"), at, std::max(strip.width() / 2, 2), longer);
    draw_strip(painter, art.sprite(name + (trail_ < value_ ? "_gained" : "_lost")), at,
               length_of(std::max(trail_, value_)));
    draw_strip(painter, strip, at, length_of(std::min(trail_, value_)));
}

}  // namespace dusk
