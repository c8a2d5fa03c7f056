#include "view/scenery/overhangs.hpp"

#include <algorithm>

#include "view/cosmetic_random.hpp"

namespace dusk {
namespace {

constexpr int lowest_roof = 3;  // tiles. Under less, nothing hangs, for a crawlway must look open.
constexpr int high_roof = 7;    // under this, the longest may hang
constexpr int longest_drip = 14;
constexpr int swell_ticks = 50;

}  // namespace

void Overhangs::draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, int ticks) const {
    Box seen = inset(whole_picture.moved(viewpoint.corner), -tile_px);
    seen.top -= longest_drip * tile_px;
    for_tiles_in(seen, [&](Vec tile) {
        if (!plan.is_rock(tile)) return;
        const int room = plan.air_beyond(tile, {0, 1}, longest_drip);
        if (room < lowest_roof) return;
        CosmeticRandom random(tile.x, tile.y);
        const Vec middle = corner_of(tile) + Vec{tile_px / 2, tile_px} - viewpoint.corner;
        const bool is_at_end = !plan.is_rock(tile - Vec{1, 0}) || !plan.is_rock(tile + Vec{1, 0});
        const int choices = underside_.count() * (is_at_end ? lowest_roof : std::min(room, high_roof)) / high_roof;
        const Sprite hanging = underside_[random.between(0, std::max(choices - 1, 0))];
        painter.sprite(hanging, middle);

        if (!plan.is_cave(tile + Vec{0, 1}) || room == longest_drip || !random.one_in(5)) return;
        const int tip = hanging.bounds().bottom;
        const int period = random.between(170, 300);
        draw_drip(painter, middle + Vec{0, tip}, room * tile_px - tip, (ticks + random.between(0, period)) % period);
    });
}

void Overhangs::draw_drip(Painter& painter, Vec from, int height, int age) const {
    const auto fallen = [](int time) { return time * time / 12; };
    int landing = 0;
    while (fallen(landing) < height) ++landing;
    const int falling = std::max(age - swell_ticks, 0);
    if (falling < landing) {
        painter.sprite(drop_.over(age, swell_ticks), from + Vec{0, fallen(falling)});
    } else if (falling - landing < splash_.ticks()) {
        painter.sprite(splash_.once(falling - landing), from + Vec{0, height});
    }
}

}  // namespace dusk
