#include "view/inspector/hit_boxes.hpp"

#include "view/inspector/placing.hpp"

namespace dusk {
namespace {

void shade_box(const Overlay& overlay, Box area, Colour colour, int strength) {
    overlay.fill(area, colour, strength);
    overlay.painter.outline(inset(area, -1), colour::ink);
    overlay.painter.outline(area, colour);
}

}  // namespace

void draw_boxes(const Overlay& overlay, const World& world, const Tuning& tuning, const Viewpoint& viewpoint) {
    constexpr int body_strength = 30;
    constexpr int blow_strength = 60;
    for (const Solid& solid : solids_in_view(world, viewpoint))
        shade_box(overlay, solid.box, solid_colour, blow_strength);
    for (const EnemyData& enemy : world.enemies) {
        if (!enemy.is_in_play()) continue;
        shade_box(overlay, in_picture(enemy.body, viewpoint), colour::lime, body_strength);
        if (const auto weapon = enemy.weapon(tuning)) {
            shade_box(overlay, in_picture(*weapon, enemy.body, viewpoint), colour::red, blow_strength);
        }
    }
    const HeroData& hero = world.hero;
    shade_box(overlay, in_picture(hero.body, viewpoint), hero.is_untouchable(tuning) ? colour::white : colour::lime,
              body_strength);
    if (const auto blade = hero.blade(tuning)) {
        shade_box(overlay, in_picture(blade->box, hero.body, viewpoint), colour::red, blow_strength);
    }
    for (const Missile& missile : world.missiles) {
        shade_box(overlay, in_picture(missile.box(), missile.was, missile.at, viewpoint), colour::red, blow_strength);
    }
}

}  // namespace dusk
