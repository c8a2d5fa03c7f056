#include "view/scenery/inlays.hpp"

#include "view/cosmetic_random.hpp"

namespace dusk {
namespace {

constexpr int strip_tiles = 5;
constexpr int strips_a_seep = 14;
constexpr int first_deep_row = 8;  // tiles under the floor
constexpr int deep_rows_apart = 5;
constexpr int same_find_rows_apart = 26;  // more than a picture's height
constexpr int inlay_margin = 4;           // px

bool is_all_rock(const GroundPlan& plan, Box area) {
    bool all = true;
    for_tiles_in(area, [&](Vec tile) { all = all && plan.is_rock(tile); });
    return all;
}

}  // namespace

// They are taken in turn, and not by chance, so that no picture has the same one twice.
Sprite Inlays::under_floor(int strip, int ticks) const {
    if (wrapped(strip, 2) == 1) return roots_[strip / 2];
    return wrapped(strip, strips_a_seep) == 6 ? seep_.looped(ticks) : buried_[strip / 2];
}

void Inlays::draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, int ticks) const {
    const Vec first = tile_of(viewpoint.corner);
    const Vec last = tile_of(viewpoint.corner + size_of(whole_picture));
    const auto lay = [&](Sprite sprite, Vec at, int facing) {
        if (!is_all_rock(plan, inset(sprite.bounds(facing).moved(at), -inlay_margin))) return false;
        painter.sprite(sprite, at - viewpoint.corner, {.facing = facing});
        return true;
    };
    for (int strip = floor_div(first.x, strip_tiles) - 1; strip <= floor_div(last.x, strip_tiles) + 1; ++strip) {
        const int column = strip * strip_tiles + CosmeticRandom(strip, 0).between(1, 2);
        int depth = 0;
        int next_find_row = 0;
        for (int row = 0; row <= last.y + deep_rows_apart; ++row) {
            depth = plan.is_rock({column, row}) ? depth + 1 : 0;
            const Vec at = corner_of({column, row});
            // Floors above one another have the same find, so only the highest shows it. Roots may repeat.
            const bool may_show = wrapped(strip, 2) == 1 || row >= next_find_row;
            if (depth == 1 && may_show && lay(under_floor(strip, ticks), at, 1)) {
                next_find_row = row + same_find_rows_apart;
            }
            if (depth == 0 || row < first.y - first_deep_row) continue;
            CosmeticRandom random(strip, row);
            // Like the black squares of a chessboard, so that neighbours do not touch.
            const bool is_turn = row % deep_rows_apart == 0 && wrapped(strip + row / deep_rows_apart, 2) == 0;
            if (depth < first_deep_row || !is_turn) continue;
            const Vec aside{random.between(-24, 24), random.between(-8, 28)};
            lay(deep_[strip / 2 + 3 * (row / deep_rows_apart)], at + aside, random.one_in(2) ? 1 : -1);
        }
    }
}

}  // namespace dusk
