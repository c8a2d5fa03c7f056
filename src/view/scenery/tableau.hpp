#pragma once

#include <array>
#include <string_view>

#include "content/asset_folders.hpp"
#include "view/scenery/air.hpp"
#include "view/scenery/backdrop.hpp"

namespace dusk {

/// The picture behind the title or the ending: she stands still, and the wind moves all the rest.
class Tableau {
public:
    /// Throws FileError.
    Tableau(Atlases& atlases, const std::string& name)
        : Tableau(atlases.folders() / "scenery" / name, atlases.atlas("scenery/" + name + "/life")) {}

    void draw(Painter& painter, int ticks) const {
        painter.paint_layers([&] { backdrop_.draw(painter, {}, ticks, air_); });
        painter.sprite(heroine_.looped(ticks), {});
        air_.draw_motes(painter, {}, ticks);
    }

private:
    static constexpr std::array<Parallax, 5> planes{{
        {.name = "sky"},
        {.name = "clouds", .wind = 150, .has_birds = true},
        {.name = "range"},
        {.name = "mist", .wind = 280},
        {.name = "front"},
    }};

    Tableau(const AssetFolders& folder, const Atlas& life)
        : backdrop_(folder, planes), air_(life, {16, {-34, 13}, 9}), heroine_(life.animation("heroine")) {}

    Backdrop backdrop_;
    Air air_;
    Animation heroine_;
};

}  // namespace dusk
