// A stand-in for the hero, with her eleven movement states and next to no physics, so that what is measured is the
// machine. textbook.hpp, switched.hpp and charted.hpp each drive her in their own way.
#pragma once

#include <array>
#include <cstdint>

namespace dusk::puppet {

enum class Name : std::uint8_t { on_ground, idle, walk, run, squat, dodge, in_air, jump, fall, hurt, dead };
enum class Input : std::uint8_t { stop, walk, run, duck, dodge, jump, floor_lost, landed, wounded, killed, revived };

inline constexpr int walk_speed = 2;
inline constexpr int run_speed = 3;
inline constexpr int dodge_speed = 5;
inline constexpr int jump_speed = 22;  // she rises for as many ticks
inline constexpr int dodge_ticks = 18;
inline constexpr int hurt_ticks = 16;

struct Body {
    int x = 0;
    int y = 0;
    int rise = 0;

    void fly() { y -= rise--; }

    // Every hook signs here, so that a test can compare their order.
    void enter(Name state) { hooks[hooks_run++] = 1 + static_cast<int>(state); }
    void exit(Name state) { hooks[hooks_run++] = -1 - static_cast<int>(state); }
    std::array<int, 256> hooks{};
    std::uint8_t hooks_run = 0;  // wraps round with the array

    bool operator==(const Body&) const = default;
};

}  // namespace dusk::puppet
