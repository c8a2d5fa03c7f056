// The 43 colours of assets/source/palette.gpl. Each ramp runs from dark to light.
#pragma once

#include <array>
#include <cstdint>

namespace dusk {

struct Colour {
    std::uint32_t rgb = 0;

    constexpr std::uint8_t red() const { return static_cast<std::uint8_t>(rgb >> 16U); }
    constexpr std::uint8_t green() const { return static_cast<std::uint8_t>(rgb >> 8U); }
    constexpr std::uint8_t blue() const { return static_cast<std::uint8_t>(rgb); }
    bool operator==(const Colour&) const = default;
};

namespace colour {

// clang-format off
inline constexpr std::array<Colour, 15> dusk{{
    {0x0c0a16}, {0x171429}, {0x231d3b}, {0x30274d}, {0x41325f}, {0x553e70}, {0x6d4b7e}, {0x885888},
    {0xa6668e}, {0xc47890}, {0xdf8f90}, {0xf0ac96}, {0xf9cba3}, {0xfee8bf}, {0xfffdf2}}};
inline constexpr std::array<Colour, 6> jade{{{0x121f2d}, {0x18363f}, {0x21534f}, {0x38775c}, {0x6ba064}, {0xbccb78}}};
inline constexpr std::array<Colour, 4> cinnabar{{{0x46132e}, {0x7c1833}, {0xbd2233}, {0xee4533}}};
inline constexpr std::array<Colour, 3> flame{{{0xf67f3b}, {0xffb64f}, {0xffe47e}}};
inline constexpr std::array<Colour, 5> wood{{{0x2e1a26}, {0x502d2f}, {0x7c4837}, {0xab713f}, {0xd9a75c}}};
inline constexpr std::array<Colour, 5> steel{{{0x28304f}, {0x3f4c73}, {0x6678a0}, {0x9fb2cf}, {0xd9e4ee}}};
inline constexpr std::array<Colour, 2> skin{{{0xad5a4c}, {0xe59a72}}};
inline constexpr std::array<Colour, 3> danger{{{0xa3089b}, {0xff24d0}, {0xffb8fa}}};  // only for what hurts her
// clang-format on

inline constexpr Colour ink = dusk[0];
inline constexpr Colour night = dusk[1];
inline constexpr Colour slate = dusk[4];
inline constexpr Colour mauve = dusk[8];
inline constexpr Colour rose = dusk[9];
inline constexpr Colour peach = dusk[11];
inline constexpr Colour cream = dusk[13];
inline constexpr Colour white = dusk[14];
inline constexpr Colour green = jade[4];
inline constexpr Colour lime = jade[5];
inline constexpr Colour red = cinnabar[3];
inline constexpr Colour orange = flame[0];
inline constexpr Colour gold = flame[1];
inline constexpr Colour yellow = flame[2];

}  // namespace colour
}  // namespace dusk
