#include "view/scenery/landscape.hpp"

#include <algorithm>

#include "view/camera.hpp"

namespace dusk {
namespace {

using Depth = Decoration::Depth;

Vec camera_at_start(const Level& level) {
    return {0, std::min(to_px(level.start.y) - Camera::floor_line, to_px(level.height()) - picture_height)};
}

const Atlas& fixtures_of(Atlases& atlases) { return atlases.atlas("scenery/fixtures"); }

}  // namespace

Landscape::Landscape(Atlases& atlases, const ThemePictures& pictures, const Level& level)
    : pictures_(&pictures),
      plan_(level),
      rock_(atlases.renderer(), pictures.rock_cutter, plan_),
      decor_(atlases, level),
      home_(camera_at_start(level)),
      sign_(fixtures_of(atlases).sprite("sign")),
      shrine_(fixtures_of(atlases).sprite("shrine")),
      shrine_lit_(fixtures_of(atlases).sprite("shrine_lit")),
      flame_(fixtures_of(atlases).animation("flame")),
      glow_(fixtures_of(atlases).animation("glow_wide")),
      gate_bars_(fixtures_of(atlases).sprite("gate_bars")),
      gate_teeth_(fixtures_of(atlases).sprite("gate_teeth")) {}

void Landscape::draw_distance(Painter& painter, const Viewpoint& viewpoint, const Level& level,
                              const SceneryClues& now) const {
    const Vec travel = viewpoint.corner - home_;
    pictures_->backdrop.draw(painter, travel, now.ticks, pictures_->air);
    rock_.draw_cave_walls(painter, viewpoint);
    decor_.draw(painter, viewpoint, Depth::behind_terrain, now.hero, now.ticks);
    pictures_->pit_mist.draw(painter, viewpoint.place(Vec{0, level.height()}) - Vec{blown(300, now.ticks), 0});
}

void Landscape::draw_ground(Painter& painter, const Viewpoint& viewpoint, const Level& level,
                            const SceneryClues& now) const {
    if (level.arena) {
        for (const int column : gate_columns(*level.arena)) {
            draw_gate(painter, viewpoint.place(Vec{column * tile_size, level.arena->bottom}), now.gate_height);
        }
    }
    rock_.draw_rock(painter, viewpoint);
    pictures_->trimmings.draw(painter, viewpoint, plan_, Terrain(level, now.terrain), now.ticks);
    decor_.draw(painter, viewpoint, Depth::behind_actors, now.hero, now.ticks);

    for (const Sign& sign : level.signs) painter.sprite(sign_, viewpoint.place(sign.feet));
    for (int shrine = 0; shrine < std::ssize(level.shrines); ++shrine) {
        draw_shrine(painter, viewpoint.place(level.shrines[shrine]), shrine == now.lit_shrine, now.ticks);
    }
}

void Landscape::draw_in_front(Painter& painter, const Viewpoint& viewpoint, const SceneryClues& now) const {
    pictures_->air.draw_motes(painter, viewpoint.corner, now.ticks);
    decor_.draw(painter, viewpoint, Depth::in_front, now.hero, now.ticks);
}

void Landscape::draw_shrine(Painter& painter, Vec feet, bool is_lit, int ticks) const {
    painter.sprite(is_lit ? shrine_lit_ : shrine_, feet);
    if (!is_lit) return;
    const Vec bowl = feet + shrine_lit_.anchor("flame");
    painter.sprite(glow_.looped(ticks), bowl - Vec{0, 8}, lamplight);
    painter.sprite(flame_.looped(ticks), bowl);
}

/// `foot` is the left end of the slot that it rises from.
void Landscape::draw_gate(Painter& painter, Vec foot, int height) const {
    painter.clip({0, 0, picture_width, foot.y});
    for (int up = height; up > 0; up -= tile_px)
        painter.sprite(up == height ? gate_teeth_ : gate_bars_, foot - Vec{0, up});
    painter.clip();
}

}  // namespace dusk
