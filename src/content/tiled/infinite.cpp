#include "content/tiled/infinite.hpp"

#include "content/tiled.hpp"
#include "game/hero/hero_data.hpp"

namespace dusk::tiled {
namespace {

constexpr int sky_rows = 16;

/// Grows an area of tiles just enough to reach a box, since an exit may well hang over the edge.
void reach_to(Box& area, const Box& box) {
    constexpr int half_body = standing_size.x / 2;
    area = joined(area, {floor_div(box.right - half_body, tile_size), floor_div(box.bottom - 1, tile_size),
                         ceil_div(box.left + half_body, tile_size), ceil_div(box.top, tile_size)});
}

}  // namespace

Box area_of_infinite_map(const Element& map, const TileLayers& terrain, std::span<const ObjectLayer> layers) {
    const std::optional<Box> painted = terrain.painted_area();
    if (!painted) map.fail("the map is infinite and has no tiles, so it has no size; paint a floor");
    Box area = *painted;
    for (const ObjectLayer& layer : layers) {
        for (const MapObject& object : layer.objects) {
            if (!object.is_decoration()) reach_to(area, object.box);
            for (const Vec point : object.points) reach_to(area, Box{}.moved(point));
        }
    }
    const Vec size{area.right - area.left, area.bottom - area.top};
    if (size.x > max_level_columns || size.y > max_level_rows) {
        map.fail(fmt::format("the map's tiles and objects span {} by {} tiles, from ({}, {}); the most is {} by {}",
                             size.x, size.y, area.left, area.top, max_level_columns, max_level_rows));
    }
    // Row 0 is the top where it can be, so that ticking Infinite on a finite map does not change it.
    const bool fits_below_zero = area.top >= 0 && area.bottom <= max_level_rows;
    area.top = fits_below_zero ? 0 : std::max(area.top - sky_rows, area.bottom - max_level_rows);
    return area;
}

}  // namespace dusk::tiled
