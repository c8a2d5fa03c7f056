#include "view/scenery/landscape.hpp"

#include <algorithm>

#include "view/camera.hpp"

namespace dusk {
namespace {

using Depth = Decoration::Depth;

constexpr int haze_percent = 115;  // of the camera's motion
constexpr int shortest_journey =
    6000;  // px. In a shorter level the sun would be seen to race, so it sets only in part.

int progress_through(const Level& level, const Viewpoint& viewpoint) {
    const int length = std::max(to_px(level.width()) - picture_width, shortest_journey);
    return std::clamp(viewpoint.corner.x, 0, length) * full_progress / length;
}

Vec camera_at_start(const Level& level) {
    return {0, std::min(to_px(level.start.y) - usual_floor_line, to_px(level.height()) - picture_height)};
}

}  // namespace

Landscape::Landscape(Atlases& atlases, const ThemePictures& pictures, const Level& level, std::span<const Veil> veils)
    : pictures_(&pictures),
      plan_(with_veils(level, veils)),
      rock_(pictures.rock_cutter, plan_),
      veils_(atlases, pictures.rock_cutter, level, veils),
      decor_(atlases, level),
      foreground_(pictures.details, level),
      home_(camera_at_start(level)),
      sign_(atlases.atlas("scenery/fixtures").sprite("sign")) {}

void Landscape::open_veil(const Level& level, std::span<const Veil> veils, const Veil& opened) {
    plan_ = GroundPlan(with_veils(level, veils));
    rock_.note_change(opened.area);
}

void Landscape::draw_distance(Painter& painter, const Viewpoint& viewpoint, const Level& level,
                              const SceneryClues& now) const {
    rock_.refresh(viewpoint);
    const Vec travel = viewpoint.corner - home_;
    const int progress = progress_through(level, viewpoint);
    pictures_->backdrop.draw(painter, travel, now.ticks, pictures_->air, progress);
    rock_.draw_cave_walls(painter, viewpoint);
    pictures_->overhangs.draw(painter, viewpoint, plan_, now.ticks);
    decor_.draw(painter, viewpoint, Depth::behind_terrain, now.hero, now.ticks);
    pictures_->pit_mist.draw(painter, viewpoint.place(Vec{0, level.height()}) - Vec{blown(300, now.ticks), 0},
                             progress);
}

void Landscape::draw_ground(Painter& painter, const Viewpoint& viewpoint, const Level& level,
                            const SceneryClues& now) const {
    draw_terrain(painter, viewpoint, level, now);
    pictures_->grass.draw(painter, viewpoint, plan_, now.stirs, now.ticks);
    decor_.draw(painter, viewpoint, Depth::behind_actors, now.hero, now.ticks);
    pictures_->wildlife.draw(painter, viewpoint, plan_, now.frights, now.ticks);

    for (const Sign& sign : level.signs) painter.sprite(sign_, viewpoint.place(sign.feet));
}

void Landscape::draw_veils(Painter& painter, const Viewpoint& viewpoint, const Level& level,
                           const SceneryClues& now) const {
    for (const Veil& veil : now.veils) {
        const Box area = veil.area.moved(Vec{} - viewpoint.corner);
        if (!area.overlaps(inset(whole_picture, -2 * tile_px))) continue;
        if (veil.is_open) {
            veils_.draw_collapse(painter, viewpoint, veil);
            continue;
        }
        // What stands in it is sunk a little into the floor, and would leave a line there.
        painter.clip({area.left, area.top, area.right, area.bottom + 3});
        draw_terrain(painter, viewpoint, level, now);
        painter.clip();
        veils_.draw_hints(painter, viewpoint, veil, plan_, now.ticks);
    }
}

void Landscape::draw_in_front(Painter& painter, const Viewpoint& viewpoint, const SceneryClues& now) const {
    pictures_->air.draw_motes(painter, viewpoint.corner, now.ticks);
    decor_.draw(painter, viewpoint, Depth::in_front, now.hero, now.ticks);
    foreground_.draw(painter, viewpoint);
}

void Landscape::draw_terrain(Painter& painter, const Viewpoint& viewpoint, const Level& level,
                             const SceneryClues& now) const {
    rock_.draw_rock(painter, viewpoint);
    pictures_->inlays.draw(painter, viewpoint, plan_, now.ticks);
    // Floors and spikes are drawn over the haze, so that it never dims them.
    pictures_->haze.draw(painter, {-viewpoint.corner.x * haze_percent / 100 - blown(420, now.ticks), picture_height});
    pictures_->trimmings.draw(painter, viewpoint, plan_, Terrain(level, now.terrain), now.stirs, now.ticks);
}

}  // namespace dusk
