#include "view/hero/ribbon.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace dusk {
namespace {

constexpr float kept_speed = 0.70F;  // the rest is lost to the air each tick
constexpr float inertia = 0.1F;    // the share of a pull that becomes speed; with more, it overtakes her when she stops
constexpr float stiffness = 0.3F;  // how much a link follows the one before, which keeps it from bunching up
constexpr float ripple_per_knot = 0.55F;  // radians
constexpr float strongest_air = 0.9F;     // beyond this, ripples would fold it up
constexpr int ticks_to_settle = 60;

float in_px(int length) { return static_cast<float>(length) / subpixels; }

Vec rounded(std::complex<float> point) {
    return {static_cast<int>(std::lround(point.real())), static_cast<int>(std::lround(point.imag()))};
}

}  // namespace

void Ribbon::settle(const Weather& weather) {
    tied_at_ = weather.tied_at;
    ripple_ = cloth_.lag;
    const Point downwind{std::copysign(link_px, weather.wind), 0.0F};
    for (int i = 0; i < cloth_.knots; ++i) knots_[i] = {downwind * static_cast<float>(i), {}, {}};
    for (int tick = 0; tick < ticks_to_settle; ++tick) advance(weather);
    hold();
}

void Ribbon::advance(const Weather& weather) {
    hold();
    const Vec moved = weather.tied_at - tied_at_;
    tied_at_ = weather.tied_at;
    blow(weather, {in_px(moved.x), in_px(moved.y)});
    tighten(in_px(weather.floor - tied_at_.y));
}

void Ribbon::hold() {
    for (Knot& knot : knots_) knot.was = knot.at;
}

void Ribbon::blow(const Weather& weather, Point tug) {
    // Ripples run down the ribbon, across the air that passes it: quicker and deeper the faster that is.
    const Point passing = Point{weather.wind, 0.0F} - tug * (1.0F - kept_speed);
    const Point air = std::polar(std::min(std::abs(passing), strongest_air), std::arg(passing));
    ripple_ = std::fmod(ripple_ + std::abs(air) * 0.42F, 2.0F * std::numbers::pi_v<float>);
    for (int i = 1; i < cloth_.knots; ++i) {
        const auto along = static_cast<float>(i);
        const float wave = std::sin(along * ripple_per_knot - ripple_) * std::min(0.25F + along * 0.06F, 1.1F);
        Knot& knot = knots_[i];
        knot.speed = knot.speed * kept_speed + Point{weather.wind, cloth_.weight} + air * Point{0.0F, wave};
        knot.at += knot.speed - tug;
    }
}

void Ribbon::tighten(float floor) {
    for (int i = 1; i < cloth_.knots; ++i) {
        Knot& knot = knots_[i];
        const Point free = knot.at;
        if (i > 1) knot.at += (knots_[i - 1].at - knots_[i - 2].at) * stiffness;
        knot.at.imag(std::min(knot.at.imag(), floor));
        knot.at = knots_[i - 1].at + std::polar(link_px, std::arg(knot.at - knots_[i - 1].at));
        knot.speed += (knot.at - free) * inertia;
    }
}

Ribbon::Point Ribbon::offset(int index, float blend) const {
    const Knot& knot = knots_[index];
    return knot.was + (knot.at - knot.was) * blend;
}

Vec Ribbon::knot(int index, float blend) const {
    return tied_at_ + rounded(offset(index, blend) * static_cast<float>(subpixels));
}

void Ribbon::draw(Painter& painter, Vec tied_at, float blend) const {
    // It is painted as overlapping squares, one a pixel. It narrows where it twists, and there shows its dark side.
    struct Square {
        Box area;
        bool is_twisted = false;
    };
    std::vector<Square> squares;
    const int last = 2 * (cloth_.knots - 1);
    const float twist = 0.4F * std::sin(ripple_);
    for (int i = 0; i <= last; ++i) {
        const Point at = (offset(i / 2, blend) + offset((i + 1) / 2, blend)) * 0.5F;
        const float face = std::abs(std::cos(static_cast<float>(i) * 0.13F - 0.9F - twist));
        const int width = std::min(cloth_.width - (face < 0.55F ? 1 : 0), 1 + (last - i) / 3);
        const float half = static_cast<float>(width) / 2.0F;
        squares.push_back({box_at(tied_at + rounded(at - Point{half, half}), {width, width}), face < 0.35F});
    }
    for (const auto& [area, is_twisted] : squares) {
        painter.fill({area.left - 1, area.top, area.right + 1, area.bottom}, colour::ink);
        painter.fill({area.left, area.top - 1, area.right, area.bottom + 1}, colour::ink);
    }
    // Each tone covers all but the edge of the one before: light on top, shadow beneath.
    for (const auto& [area, is_twisted] : squares) painter.fill(area, cloth_.tones[is_twisted ? 1 : 2]);
    for (const auto& [area, is_twisted] : squares)
        painter.fill({area.left, area.top + 1, area.right, area.bottom}, cloth_.tones[0]);
    for (const auto& [area, is_twisted] : squares) {
        if (!is_twisted) painter.fill({area.left, area.top + 1, area.right, area.bottom - 1}, cloth_.tones[1]);
    }
}

}  // namespace dusk
