#pragma once

#include <cstddef>
#include <cstdint>

namespace dusk {

/// Whose machine the inspector shows. It holds an id and no pointer, so it means the same actor in every tick.
struct Pick {
    enum class What : std::uint8_t { hero, actor, level_flow };

    static constexpr Pick actor(int id, std::size_t level) { return {What::actor, id, level}; }
    static constexpr Pick level_flow() { return {What::level_flow}; }

    What what = What::hero;
    int id = 0;             // an enemy's or an object's
    std::size_t level = 0;  // ids start again in each level

    bool operator==(const Pick&) const = default;
};

}  // namespace dusk
