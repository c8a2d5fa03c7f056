#include "view/hero/hero_view.hpp"

#include <cstdlib>

#include "screens/game.hpp"
#include "view/shadow.hpp"

namespace dusk {
namespace {

constexpr int shadow_radius = 13;
constexpr int hurt_flash_time = 3;
constexpr int after_image_time = 14;
constexpr int after_image_gap = px(20);

/// The world has stopped for a talk, or at an exit.
bool is_waiting(const Game& game) {
    return game.screen().is_cutscene || game.world.flow.is<flow::Leaving, flow::Finished>();
}

int height_above_floor(const Snapshot& snapshot) {
    const World& world = snapshot.game.world;
    const Vec feet = world.hero.body.feet;
    return world.terrain(snapshot.content).floor_under(feet, px(160)).value_or(feet.y) - feet.y;
}

/// How much white lies over her: all of it as a blow lands, and a shimmer while nothing can touch her.
int glare(const HeroData& hero, const Tuning& tuning, int clock, bool may_flash) {
    constexpr int steady = 60;
    if (!may_flash) return hero.is_untouchable(tuning) && !hero.is<movement::Dead>() ? steady : 0;
    if (hero.is<movement::Hurt, movement::Dead>()) return hero.machines.main.age() < hurt_flash_time ? opaque : 0;
    if (hero.is<movement::Dodge>()) return 0;  // her after-images say it, and white would hide the spin
    constexpr std::array shimmer{70, 110, 70, 20, 0, 20};
    return hero.is_untouchable(tuning) ? shimmer.at(clock / 2 % shimmer.size()) : 0;
}

}  // namespace

HeroView::HeroView(Atlases& atlases) : atlas_(atlases.atlas("hero")) {
    // A missing tag or slice is reported now, and not in the middle of a fight.
    for (const std::string& tag : pose_tags()) {
        const Animation frames = atlas_.animation(tag);
        frames.require_anchor("origin");
        if (tag.starts_with("legs/")) frames.require_anchor("hip");
        if (tag.starts_with("upper/")) frames.require_anchor("neck");
    }
}

void HeroView::reset(const Snapshot& snapshot) {
    const HeroData& hero = snapshot.game.world.hero;
    recent_ = Recent(hero);
    after_images_.clear();
    settled_ = 0;
    const HeroFigure figure = figure_at(snapshot, hero.body.feet.x);
    strands_.settle(wearer_of(figure, snapshot));
}

void HeroView::advance(const Snapshot& snapshot) {
    settled_ = is_waiting(snapshot.game) ? approach(settled_, height_above_floor(snapshot), px(4)) : 0;
    if (!snapshot.world_moved && !is_waiting(snapshot.game)) {
        strands_.hold();
        return;
    }
    if (snapshot.journal.has(CueKind::hazard)) reset(snapshot);  // she has been put back on safe ground
    const HeroData& hero = snapshot.game.world.hero;
    ++clock_;
    recent_.advance(hero, snapshot.journal);
    const HeroFigure figure = figure_at(snapshot, hero.body.feet.x);
    strands_.advance(wearer_of(figure, snapshot));
    leave_after_images(snapshot, figure);
}

void HeroView::draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint,
                    const Lighting& lighting) const {
    const HeroData& hero = snapshot.game.world.hero;
    const Vec at = is_waiting(snapshot.game) ? hero.body.feet + Vec{0, settled_}
                                             : viewpoint.between(hero.body.was, hero.body.feet);
    const Vec feet = viewpoint.place(at);
    const HeroFigure figure = figure_at(snapshot, at.x);

    draw_ground_shadow(painter, viewpoint, snapshot.game.world.terrain(snapshot.content), at, shadow_radius);
    for (const AfterImage& image : after_images_) {
        const int alpha = 170 * (after_image_time - image.age) / after_image_time;
        image.figure.draw(painter, viewpoint.place(image.feet), {.flat = colour::steel[3], .alpha = alpha});
    }
    const Light light = lighting.on(hero.body.centre());
    painter.shade(light.shade);
    strands_.draw(painter, figure, feet, viewpoint.blend);
    painter.shade();
    if (figure.arc) painter.sprite(*figure.arc, feet, {.facing = figure.facing});
    light.draw(painter, opaque, [&](Vec offset, const Brush& brush) { figure.draw(painter, feet + offset, brush); });
    if (snapshot.game.screen().is_cutscene) return;
    const int white = glare(hero, snapshot.content.tuning, clock_, snapshot.game.preferences.is_on(Preference::flash));
    figure.draw(painter, feet, {.flat = colour::white, .alpha = white});
}

HeroFigure HeroView::figure_at(const Snapshot& snapshot, int x) const {
    const HeroData& hero = snapshot.game.world.hero;
    if (is_waiting(snapshot.game) && !hero.is_low() && settled_ == height_above_floor(snapshot)) {
        // The world stopped in the middle of her stride, but she should stand and listen.
        const Progress breath{clock_ % two_breaths, two_breaths};
        return {atlas_, {{"legs/idle", breath}, {"upper/idle", breath}}, hero.body.facing};
    }
    return {atlas_, pose_of({hero, snapshot.content, recent_, x}), hero.body.facing};
}

Strands::Wearer HeroView::wearer_of(const HeroFigure& figure, const Snapshot& snapshot) const {
    const HeroData& hero = snapshot.game.world.hero;
    const Vec feet = hero.body.feet + Vec{0, settled_};
    const int floor = snapshot.game.world.terrain(snapshot.content).floor_under(feet, px(48)).value_or(feet.y + px(48));
    return {figure, feet, floor, clock_, hero.is<movement::Dead>()};
}

void HeroView::leave_after_images(const Snapshot& snapshot, const HeroFigure& figure) {
    for (AfterImage& image : after_images_) ++image.age;
    std::erase_if(after_images_, [](const AfterImage& image) { return image.age >= after_image_time; });

    const HeroData& hero = snapshot.game.world.hero;
    const Vec feet = hero.body.feet;
    const bool has_room = after_images_.empty() || std::abs(feet.x - after_images_.back().feet.x) >= after_image_gap;
    if (has_room && snapshot.world_moved && hero.is<movement::Dodge, action::RunAttack>())
        after_images_.push_back({figure, feet});
}

}  // namespace dusk
