#include "game/world/path.hpp"

#include <algorithm>
#include <cmath>

namespace dusk {
namespace {

/// The square root of a whole number is correctly rounded on every machine, so this stays exact.
int length_of(Vec span) {
    const long long x = to_px(span.x);
    const long long y = to_px(span.y);
    return px(static_cast<int>(std::sqrt(static_cast<double>(x * x + y * y))));
}

}  // namespace

int Path::length() const {
    int total = 0;
    for (std::size_t index = 1; index < points.size(); ++index) total += length_of(points[index] - points[index - 1]);
    return total;
}

Box Path::bounds() const {
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec::y);
    return {left.x, top.y, right.x + 1, bottom.y + 1};
}

Vec Path::point_at(int distance) const {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec span = points[index] - points[index - 1];
        const int whole = length_of(span);
        if (distance < whole) {
            const auto part = [&](int of) { return px(static_cast<int>(1LL * to_px(of) * distance / whole)); };
            return points[index - 1] + Vec{part(span.x), part(span.y)};
        }
        distance -= whole;
    }
    return points.back();
}

}  // namespace dusk
