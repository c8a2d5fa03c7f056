#include "view/scenery/scenery_view.hpp"

#include <algorithm>

#include "screens/game.hpp"

namespace dusk {

void SceneryView::reset(const Snapshot& snapshot) {
    const World& world = snapshot.game.world;
    std::vector<Veil> veils = veils_in(world, world.level(snapshot.content));
    const bool has_same_veils = std::ranges::equal(veils, veils_, {}, &Veil::is_open, &Veil::is_open);
    veils_ = std::move(veils);
    disturbances_ = {};
    // A rewind resets at every frame, and cutting a screenful of rock again would take most of one.
    if (landscape_ && (!has_same_veils || landscaped_ != world.level(snapshot.content))) landscape_.reset();
}

void SceneryView::advance(const Snapshot& snapshot) {
    ++ticks_;
    if (!snapshot.world_moved) return;
    disturbances_.advance(snapshot.game.world.hero.body, snapshot.journal.cues());
    for (Veil& veil : veils_) veil.open_for = older(veil.open_for);
    if (!snapshot.journal.has(CueKind::discovery)) return;

    const World& world = snapshot.game.world;
    const std::vector<Veil> now = veils_in(world, world.level(snapshot.content));
    for (std::size_t index = 0; index < veils_.size(); ++index) {
        if (veils_[index].is_open || !now.at(index).is_open) continue;
        veils_[index] = {now[index].area, true, 0, to_px(world.hero.body.centre())};
        if (landscape_) landscape_->open_veil(world.level(snapshot.content), veils_, veils_[index]);
    }
}

void SceneryView::draw_distance(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    title_.reset();
    ending_.reset();
    landscape(snapshot).draw_distance(painter, viewpoint, snapshot.game.world.level(snapshot.content), clues(snapshot));
}

void SceneryView::draw_ground(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    landscape(snapshot).draw_ground(painter, viewpoint, snapshot.game.world.level(snapshot.content), clues(snapshot));
}

void SceneryView::draw_veils(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    landscape(snapshot).draw_veils(painter, viewpoint, snapshot.game.world.level(snapshot.content), clues(snapshot));
}

void SceneryView::draw_in_front(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    landscape(snapshot).draw_in_front(painter, viewpoint, clues(snapshot));
}

void SceneryView::draw_title(Painter& painter) const {
    if (!title_) title_.emplace(*atlases_, "title");
    title_->draw(painter, ticks_);
}

void SceneryView::draw_ending(Painter& painter) const {
    if (!ending_) ending_.emplace(*atlases_, "ending");
    ending_->draw(painter, ticks_);
}

const Landscape& SceneryView::landscape(const Snapshot& snapshot) const {
    if (landscape_) return *landscape_;
    const Level& level = snapshot.game.world.level(snapshot.content);
    if (!pictures_ || pictures_->name != level.theme) {
        pictures_.reset();
        for (const Theme& theme : themes) forget_atlases_of(theme, *atlases_);
        pictures_.emplace(*atlases_, theme_of(level));
    }
    landscaped_ = level;
    return landscape_.emplace(*atlases_, *pictures_, level, veils_);
}

SceneryClues SceneryView::clues(const Snapshot& snapshot) const {
    const World& world = snapshot.game.world;
    return {snapshot.clock(), world.terrain_changes, world.hero.body.box(),
            veils_,           disturbances_.stirs(), disturbances_.frights()};
}

void check_scenery(const Content& content, Atlases& atlases) {
    for (const Level& level : content.levels) {
        theme_of(level);
        const Decor decor(atlases, level);
    }
}

void check_scenery_pictures(Atlases& atlases) {
    for (const Theme& theme : themes) {
        const ThemePictures pictures(atlases, theme);
        const Landscape landscape(atlases, pictures, Level{});
    }
    for (const char* name : {"title", "ending"}) const Tableau tableau(atlases, name);
}

}  // namespace dusk
