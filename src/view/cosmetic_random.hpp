#pragma once

#include <cstdint>

namespace dusk {

/// Chance for decoration. It is apart from the simulation's, so that a spark can never change a fight,
/// and gives the same numbers everywhere, so that a screenshot can be taken again.
/// Draw at most once among the arguments of a call: compilers evaluate them in different orders. Braces are safe.
class CosmeticRandom {
public:
    explicit constexpr CosmeticRandom(std::uint32_t seed = 1) : state_(seed) {}
    /// The same numbers for the same place, however often it is asked.
    constexpr CosmeticRandom(int x, int y)
        : state_(static_cast<std::uint32_t>(x) * 0x27d4eb2dU ^ static_cast<std::uint32_t>(y) * 0x165667b1U) {}

    /// From `least` to `most`, both included.
    constexpr int between(int least, int most) {
        return least + static_cast<int>(next() % static_cast<std::uint32_t>(most - least + 1));
    }
    constexpr float real(float least, float most) {
        return least + (most - least) * static_cast<float>(next() >> 8U) / static_cast<float>(1U << 24U);
    }
    constexpr bool one_in(int chances) { return between(1, chances) == 1; }

private:
    constexpr std::uint32_t next() {
        state_ += 0x9e3779b9U;
        std::uint32_t mixed = (state_ ^ state_ >> 16U) * 0x85ebca6bU;
        mixed = (mixed ^ mixed >> 13U) * 0xc2b2ae35U;
        return mixed ^ mixed >> 16U;
    }

    std::uint32_t state_;
};

}  // namespace dusk
