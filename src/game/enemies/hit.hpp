#pragma once

#include <cstdint>

namespace dusk {

/// Something that reaches an enemy.
struct Hit {
    enum class By : std::uint8_t { sword, thrust, bullet, blast };

    By by{};
    int damage = 0;
    int knockback = 0;
    int side = 1;         // where it comes from: 1 is his right
    bool is_low = false;  // she dodged in with it, under any guard but a shield

    bool is_by_blade() const { return by == By::sword || by == By::thrust; }
};

/// The hits that he has taken in quick succession.
struct Flurry {
    int hits = 0;
    int alike = 0;  // the latest ones that were all by `last`
    Hit::By last{};
    int forgotten_in = 0;

    void add(Hit::By by, int memory) { *this = {hits + 1, by == last ? alike + 1 : 1, by, memory}; }
    void tick() {
        if (forgotten_in > 0 && --forgotten_in == 0) *this = {};
    }
    bool operator==(const Flurry&) const = default;
};

}  // namespace dusk
