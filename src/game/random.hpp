#pragma once

#include <cstdint>

namespace dusk {

/// Xorshift. The standard distributions differ between libraries, and a replay must not.
struct Random {
    std::uint32_t state = 0x9e3779b9;

    /// From 0 to `bound` - 1.
    int below(int bound) {
        state ^= state << 13U;
        state ^= state >> 17U;
        state ^= state << 5U;
        return static_cast<int>((state >> 8U) % static_cast<std::uint32_t>(bound));
    }

    bool operator==(const Random&) const = default;
};

}  // namespace dusk
