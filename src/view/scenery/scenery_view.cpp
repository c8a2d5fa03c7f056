#include "view/scenery/scenery_view.hpp"

#include "screens/game.hpp"

namespace dusk {
namespace {

constexpr int shut_gate_height = 160;  // px: far above her jump
constexpr int gate_rise = 12;          // px a tick
constexpr int gate_sink = 3;

int resting_gate_height(const World& world) { return world.terrain_changes.gates_closed ? shut_gate_height : 0; }

}  // namespace

void SceneryView::reset(const Moment& moment) {
    // A rewind resets at every frame, and cutting a screenful of rock again would take most of one.
    if (landscape_ && landscaped_ != moment.game.world.level(moment.content)) landscape_.reset();
    gate_height_ = resting_gate_height(moment.game.world);
}

void SceneryView::advance(const Moment& moment) {
    ++ticks_;
    if (!moment.world_moved) return;
    const int goal = resting_gate_height(moment.game.world);
    gate_height_ = approach(gate_height_, goal, goal > 0 ? gate_rise : gate_sink);
}

void SceneryView::draw_distance(Painter& painter, const Moment& moment, const Viewpoint& viewpoint) const {
    title_.reset();
    ending_.reset();
    landscape(moment).draw_distance(painter, viewpoint, moment.game.world.level(moment.content), clues(moment));
}

void SceneryView::draw_ground(Painter& painter, const Moment& moment, const Viewpoint& viewpoint) const {
    landscape(moment).draw_ground(painter, viewpoint, moment.game.world.level(moment.content), clues(moment));
}

void SceneryView::draw_in_front(Painter& painter, const Moment& moment, const Viewpoint& viewpoint) const {
    landscape(moment).draw_in_front(painter, viewpoint, clues(moment));
}

void SceneryView::draw_title(Painter& painter) const {
    if (!title_) title_.emplace(*gallery_, "title");
    title_->draw(painter, ticks_);
}

void SceneryView::draw_ending(Painter& painter) const {
    if (!ending_) ending_.emplace(*gallery_, "ending");
    ending_->draw(painter, ticks_);
}

const Landscape& SceneryView::landscape(const Moment& moment) const {
    if (landscape_) return *landscape_;
    const Level& level = moment.game.world.level(moment.content);
    if (!pictures_ || pictures_->name != level.theme) pictures_.emplace(*gallery_, theme_of(level));
    landscaped_ = level;
    return landscape_.emplace(*gallery_, *pictures_, level);
}

SceneryClues SceneryView::clues(const Moment& moment) const {
    const World& world = moment.game.world;
    return {world.level_ticks, world.terrain_changes, world.checkpoint.shrine, gate_height_, world.hero.body.box()};
}

void check_scenery(const Content& content, Gallery& gallery) {
    for (const Level& level : content.levels) {
        theme_of(level);
        const Decor decor(gallery, level);
    }
}

void check_scenery_pictures(Gallery& gallery) {
    for (const Theme& theme : themes) {
        const ThemePictures pictures(gallery, theme);
        const Landscape landscape(gallery, pictures, Level{});
    }
    for (const char* name : {"title", "ending"}) const Tableau tableau(gallery, name);
}

}  // namespace dusk
