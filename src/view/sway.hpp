#pragma once

#include <cmath>
#include <numbers>

namespace dusk {

/// To and fro by `pixels` each way, once in `period` ticks.
inline int sway(int age, int period, int pixels) {
    return static_cast<int>(std::lround(std::sin(age * 2 * std::numbers::pi / period) * pixels));
}

}  // namespace dusk
