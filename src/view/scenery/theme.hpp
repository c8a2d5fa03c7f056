#pragma once

#include <array>
#include <future>
#include <string_view>

#include "view/scenery/air.hpp"
#include "view/scenery/backdrop.hpp"
#include "view/scenery/grass.hpp"
#include "view/scenery/inlays.hpp"
#include "view/scenery/overhangs.hpp"
#include "view/scenery/rock.hpp"
#include "view/scenery/trimmings.hpp"
#include "view/scenery/wildlife.hpp"

namespace dusk {

/// What the sky throws on a figure in the open: see `Light`.
struct SkyLight {
    Colour shade;
    Colour glow;
    int strength = 0;
    int side = 1;
};

/// A level's light and weather. Its pictures are in sprites/scenery, in the folder of its name.
/// `music_for`, in audio/audio.cpp, chooses its music.
struct Theme {
    std::string_view name;
    SkyLight sky_light;
    Breeze breeze;
    bool is_paved = false;  // its walls are built, and its crumbling floors are slabs and not planks
};

inline constexpr std::array<Theme, 4> themes{{
    {"training", {{0xfff0f0}, colour::peach, 40}, {14, {-22, 16}, 8}},
    {"bamboo", {{0xfff4dc}, colour::yellow, 45}, {20, {-14, 19}, 10}},
    {"cliffs", {{0xf4ccc4}, colour::orange, 80}, {24, {-46, -14}, 7}},
    {"temple", {{0xc0c4ec}, colour::steel[3], 70}, {26, {2, -3}, 16}, true},
}};

/// Every theme has a picture for each, the farthest first. They sink only a little as she climbs,
/// so that the bright horizon stays above the fighters.
inline constexpr std::array<Parallax, 8> parallaxes{{
    {.name = "sky", .percent = {0, 4}, .sets = true},
    {"clouds", {2, 4}, 110, true},
    {"horizon", {3, 4}},
    {"far", {7, 5}},
    {"middle", {14, 6}},
    {"mist", {20, 7}, 200},
    {"near", {30, 10}},
    {"woods", {48, 18}},
}};

/// All that is loaded for a theme. It is large, so only one is kept.
struct ThemePictures {
    /// Throws FileError.
    ThemePictures(Atlases& atlases, const Theme& theme);

    std::string_view name;
    Backdrop backdrop;
    Plane pit_mist;
    Plane haze;
    RockCutter rock_cutter;
    Trimmings trimmings;
    Air air;
    const Atlas& details;
    Inlays inlays{details};
    Overhangs overhangs{details};
    Grass grass{details};
    Wildlife wildlife{details};

private:
    ThemePictures(Atlases& atlases, const Theme& theme, std::future<RockCutter> loading_rock);
};

/// Destroy its ThemePictures first: they point into these atlases.
void forget_atlases_of(const Theme& theme, Atlases& atlases);

/// Throws FileError, with the valid names, if the level asks for a theme that does not exist.
const Theme& theme_of(const Level& level);

}  // namespace dusk
