#include "view/effects/item_view.hpp"

#include <cstdlib>

#include "screens/game.hpp"
#include "view/cosmetic_random.hpp"
#include "view/sway.hpp"

namespace dusk {

ItemView::Roll::Roll(const Atlas& atlas, const std::string& tag)
    : growing(atlas.animation(tag + "_grow")),
      rolling(atlas.animation(tag)),
      clearing(atlas.animation(tag + "_clear")) {}

std::optional<Sprite> ItemView::Roll::at(int age, int life) const {
    if (age < 0 || age >= life) return std::nullopt;
    if (age < growing.ticks()) return growing.once(age);
    const int clears_at = life - clearing.ticks();
    return age < clears_at ? rolling.looped(age - growing.ticks()) : clearing.once(age - clears_at);
}

ItemView::ItemView(Atlases& atlases)
    : bullet_(atlases.atlas("effects").animation("bullet")),
      bomb_(atlases.atlas("effects").animation("bomb")),
      large_roll_(atlases.atlas("effects"), "smoke_large"),
      small_roll_(atlases.atlas("effects"), "smoke_small") {}

void ItemView::draw_smoke_behind(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    for (const Bank& bank :
         {Bank{72, 44, 36, false}, Bank{46, 70, 42, true}, Bank{20, 88, 42, true}, Bank{10, 96, 40, false}}) {
        draw_smoke(painter, snapshot, viewpoint, bank);
    }
}

void ItemView::draw_smoke_in_front(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    draw_smoke(painter, snapshot, viewpoint, {6, 92, 54, false, 110});
}

void ItemView::draw_missiles(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    for (const Missile& missile : snapshot.game.world.missiles) {
        const Vec at = viewpoint.place(missile.was, missile.at);
        const Brush brush{.facing = missile.heading()};
        if (missile.kind == MissileKind::bomb) painter.sprite(bomb_.looped(missile.ticks), at, brush);
        // A bullet starts at her middle, and is shown once it has passed the muzzle.
        if (missile.kind == MissileKind::bullet && missile.ticks * std::abs(missile.velocity.x) > px(40)) {
            painter.sprite(bullet_.looped(missile.ticks), at, brush);
        }
    }
}

void ItemView::draw_smoke(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint,
                          const Bank& bank) const {
    const auto& tuning = snapshot.content.tuning.items;
    const int reach = to_px(tuning.smoke_radius) * bank.width_percent / 100;
    const int gaps = std::max(1, 2 * reach / bank.spacing);
    for (const Smoke& cloud : snapshot.game.world.smoke) {
        for (int index = 0; index <= gaps; ++index) {
            CosmeticRandom random(cloud.at.x + index, bank.height);
            const Vec home{2 * reach * index / gaps - reach, random.between(-6, 6) - bank.height};
            const int delay = (std::abs(home.x) - home.y) / 9;  // it spreads from where it was thrown
            const int age = cloud.ticks - delay;
            const auto roll =
                (bank.large ? large_roll_ : small_roll_).at(age, tuning.smoke_time - delay - random.between(0, 24));
            if (!roll) continue;
            const int outwards = std::max(0, 20 - age);
            const Vec drift{sway(age + random.between(0, 300), 300, 6) - home.x * outwards * outwards / 1200,
                            sway(age + random.between(0, 220), 220, 2)};
            painter.sprite(*roll, viewpoint.place(cloud.at) + home + drift,
                           {.facing = random.one_in(2) ? 1 : -1, .alpha = bank.alpha});
        }
    }
}

}  // namespace dusk
