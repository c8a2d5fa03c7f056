#include "view/scenery/disturbances.hpp"

#include <algorithm>
#include <cstdlib>

#include "view/cosmetic_random.hpp"
#include "view/scenery/ground_plan.hpp"
#include "view/snapshot.hpp"

namespace dusk {
namespace {

constexpr int stride_px = 6;
constexpr int strides_a_leaf = 4;
constexpr int shy_px = 76;  // how near creatures let her come
constexpr int noise_px = 200;
constexpr int tiles_a_perch = 13;

}  // namespace

bool is_perch(Vec tile) { return CosmeticRandom(tile.x + 77, tile.y).one_in(tiles_a_perch); }

void Disturbances::advance(const Body& hero, std::span<const Cue> cues) {
    const Vec feet = to_px(hero.feet);
    for (Stir& stir : stirs_) ++stir.age;
    for (Fright& fright : frights_) fright.age = older(fright.age);
    std::erase_if(stirs_, [](const Stir& stir) { return stir.age >= Stir::lifetime; });
    // They come back only where she cannot see them do it.
    std::erase_if(frights_, [&](const Fright& fright) {
        return fright.age >= long_ago / 2 && !is_within(corner_of(fright.tile), feet, picture_width);
    });

    if (const int moved = feet.x - last_stride_; std::abs(moved) >= stride_px) {
        last_stride_ = feet.x;
        strides_ = (strides_ + 1) % strides_a_leaf;
        const int direction = sign(hero.feet.x - hero.was.x);
        if (hero.on_ground && direction != 0) stirs_.push_back({feet, direction, 18, strides_ == 0 ? 1 : 0});
    }
    frighten(feet, shy_px);

    for (const Cue& cue : cues) {
        const Vec at = to_px(cue.at);
        if (cue.kind == CueKind::land) stirs_.push_back({feet, 0, 44, 3});
        if (cue.kind == CueKind::slash) stirs_.push_back({feet + Vec{24 * hero.facing, 0}, hero.facing, 34, 2});
        if (cue.kind == CueKind::explosion) stirs_.push_back({at, 0, 150, 8});
        if (cue.kind == CueKind::explosion || cue.kind == CueKind::shot) frighten(at, noise_px);
    }
}

void Disturbances::frighten(Vec from, int reach) {
    for_tiles_in(inset(box_at(from, {}), -reach), [&](Vec tile) {
        if (!is_perch(tile) || std::ranges::count(frights_, tile, &Fright::tile) > 0) return;
        frights_.push_back({tile, corner_of(tile).x < from.x ? -1 : 1});
    });
}

}  // namespace dusk
