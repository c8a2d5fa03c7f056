// Integer space. Whole numbers make a run give the same result on every compiler.
#pragma once

#include <algorithm>

namespace dusk {

inline constexpr int ticks_per_second = 60;
inline constexpr int tile_px = 16;

/// Lengths are sub-pixels and speeds are sub-pixels a tick. A multiple of 60 makes any whole px/s exact.
inline constexpr int subpixels = 960;
inline constexpr int tile_size = tile_px * subpixels;

constexpr int px(int pixels) { return pixels * subpixels; }
constexpr int px_per_second(int speed) { return speed * subpixels / ticks_per_second; }

/// Rounds down on both sides of zero, which `/` does not.
constexpr int floor_div(int value, int divisor) { return (value - (value < 0 ? divisor - 1 : 0)) / divisor; }
constexpr int ceil_div(int value, int divisor) { return -floor_div(-value, divisor); }
/// What is left of `value` after whole `period`s, on both sides of zero.
constexpr int wrapped(int value, int period) { return value - floor_div(value, period) * period; }
constexpr int to_px(int length) { return floor_div(length, subpixels); }
constexpr int sign(int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

/// `value` moved by `step` towards `target`, without passing it.
constexpr int approach(int value, int target, int step) {
    if (value < target) return value + step < target ? value + step : target;
    return value - step > target ? value - step : target;
}

/// y grows downwards.
struct Vec {
    int x = 0;
    int y = 0;

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Vec&) const = default;
};

constexpr bool is_within(Vec a, Vec b, int radius) {
    const long long dx = a.x - b.x;
    const long long dy = a.y - b.y;
    return dx * dx + dy * dy <= static_cast<long long>(radius) * radius;
}

/// Includes its left and top edges, but not its right and bottom ones.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Box standing_at(Vec feet, Vec size) {
        return {feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
    }
    /// A box given for someone at the origin who faces right, as it lies for someone at `feet`.
    constexpr Box placed(Vec feet, int facing) const {
        return facing > 0 ? moved(feet) : Box{-right, top, -left, bottom}.moved(feet);
    }
    constexpr Box moved(Vec by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    constexpr Vec centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    constexpr bool contains(Vec point) const {
        return left <= point.x && point.x < right && top <= point.y && point.y < bottom;
    }
    /// Feet that stand on its bottom edge are in it, though `contains` leaves that edge out.
    constexpr bool contains_feet(Vec feet) const { return contains(feet - Vec{0, 1}); }
    constexpr bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    bool operator==(const Box&) const = default;
};

/// The least box that holds both.
constexpr Box joined(const Box& one, const Box& other) {
    return {std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
            std::max(one.bottom, other.bottom)};
}

}  // namespace dusk
