#include "view/scenery/rock.hpp"

#include <algorithm>
#include <array>

#include "view/scenery/cave_wall.hpp"

namespace dusk {
namespace {

constexpr int chunk_px = 64;
constexpr int chunks_recut_a_frame = 3;
constexpr int chunks_cut_ahead_a_frame = 2;
constexpr std::array darker_from{25, 45, 70};  // depths, in pixels
constexpr int true_ledge = 6;                  // this many rows under a walkable edge end exactly where the tile does
constexpr int bare_face = 14;                  // px from a wall or a ceiling within which there is no soil
constexpr int boulder_luck = 190;              // a stone with more stays, in the midst of the soil

constexpr Pixel rim = 0xff000000U | colour::night.rgb;

Box area_of(std::pair<int, int> corner) { return box_at({corner.first, corner.second}, {chunk_px, chunk_px}); }

/// Calls `visit` with the corner of each square that a picture at `corner` shows.
void visit_chunks_seen_from(Vec corner, auto visit) {
    for (int y = -wrapped(corner.y, chunk_px); y < picture_height; y += chunk_px) {
        for (int x = -wrapped(corner.x, chunk_px); x < picture_width; x += chunk_px) visit(corner + Vec{x, y});
    }
}

/// How far a stone stands back from a wall's face; less than zero juts out. Its corners are worn further.
int inset_of(const Stone& stone) {
    return std::min(stone.luck / 43 - 3 + stone.to_centre.y * stone.to_centre.y / 22, 4);
}
/// How far it stands back from a ceiling. It never juts out there, for a crawlway must brush open.
int lift_of(const Stone& stone) { return std::min(stone.luck % 3 + stone.to_centre.x * stone.to_centre.x / 60, 5); }

bool covers(const GroundPlan& plan, Vec pixel, const Stone& stone) {
    const auto fills_at = [&](Vec offset) { return plan.is_rock(tile_of(pixel + offset)); };
    const int inset = inset_of(stone);
    const auto is_body = [&](int aside) { return fills_at({aside, 0}) && fills_at({aside, lift_of(stone)}); };
    if (fills_at({}) && !fills_at({0, -true_ledge})) return true;
    if (inset >= 0) return is_body(inset) && is_body(-inset);
    const auto juts_from = [&](int aside) { return is_body(aside) && fills_at({aside, -true_ledge}); };
    return is_body(0) || juts_from(inset) || juts_from(-inset);
}

int shade_of(const GroundPlan& plan, Vec centre, int luck) {
    // A few stones catch the light however deep they lie, so that a thick floor is never blank.
    const int gloom = std::min(plan.depth(centre) + luck / 20, luck < 60 ? darker_from.back() - 1 : 255);
    return static_cast<int>(std::ranges::upper_bound(darker_from, gloom) - darker_from.begin());
}

}  // namespace

Bitmap RockCutter::rock(const GroundPlan& plan, Box area) const {
    Bitmap out(size_of(area));
    std::optional<Vec> known_centre;  // pixels in a row mostly belong to the same stone
    int shade = 0;
    std::optional<int> soil;
    const auto colour_at = [&](Vec pixel, const Stone& stone) {
        if (const Vec centre = pixel + stone.to_centre; centre != known_centre) {
            known_centre = centre;
            shade = shade_of(plan, centre, stone.luck);
            soil = soil_top(plan, centre, stone.luck);
        }
        const Pixel earth =
            soil ? soil_[{wrapped(pixel.x, soil_.size().x), std::clamp(pixel.y - *soil, 0, soil_.size().y - 1)}] : 0;
        return is_clear(earth) ? sheet_.colour(pixel, shade) : earth;
    };
    const auto cut_tile = [&](Vec corner, bool is_edge) {
        for (int i = 0; i < tile_px * tile_px; ++i) {
            const Vec pixel = corner + Vec{i % tile_px, i / tile_px};
            const Stone stone = sheet_.stone(pixel);
            const auto misses = [&](Vec offset) { return is_edge && !covers(plan, pixel + offset, stone); };
            if (misses({})) continue;
            const bool is_rim = misses({-1, 0}) || misses({1, 0}) || misses({0, 1});
            out[pixel - Vec{area.left, area.top}] = is_rim ? rim : colour_at(pixel, stone);
        }
    };
    for (int y = area.top; y < area.bottom; y += tile_px) {
        for (int x = area.left; x < area.right; x += tile_px) {
            if (const int around = plan.rock_around(tile_of({x, y})); around > 0) cut_tile({x, y}, around < 9);
        }
    }
    return out;
}

std::optional<int> RockCutter::soil_top(const GroundPlan& plan, Vec centre, int luck) const {
    if (luck > boulder_luck && !is_built_) return std::nullopt;
    for (const Vec aside : {Vec{-bare_face, 0}, Vec{bare_face, 0}, Vec{0, bare_face}}) {
        if (!plan.is_rock(tile_of(centre + aside))) return std::nullopt;
    }
    for (Vec tile = tile_of(centre); centre.y - tile.y * tile_px < soil_.size().y; --tile.y) {
        if (plan.is_rock(tile - Vec{0, 1})) continue;
        return plan.is_outdoors(tile - Vec{0, 1}) ? std::optional(tile.y * tile_px) : std::nullopt;
    }
    return std::nullopt;
}

Bitmap RockCutter::cave_wall(const GroundPlan& plan, Box area) const {
    return cut_cave_wall(sheet_, plan, area, is_built_);
}

void RockView::draw_cave_walls(Painter& painter, const Viewpoint& viewpoint) const {
    draw(painter, viewpoint, &Chunk::cave_wall);
}

void RockView::draw_rock(Painter& painter, const Viewpoint& viewpoint) const { draw(painter, viewpoint, &Chunk::rock); }

void RockView::refresh(const Viewpoint& viewpoint) const {
    const Box kept = inset(whole_picture.moved(viewpoint.corner), -2 * chunk_px);
    std::erase_if(chunks_, [&](const auto& entry) { return !area_of(entry.first).overlaps(kept); });
    for (int recut = 0; recut < chunks_recut_a_frame && !stale_.empty(); stale_.pop_front()) {
        const auto found = chunks_.find(stale_.front());
        if (found == chunks_.end()) continue;
        found->second = cut(area_of(found->first));
        ++recut;
    }
    if (stale_.empty()) cut_ahead(viewpoint.corner);
}

// A whole row of squares comes into sight at once when she falls, and would take half of a frame.
void RockView::cut_ahead(Vec corner) const {
    const Vec motion = corner - std::exchange(last_corner_, corner);
    if (motion == Vec{}) return;
    const Vec lead{sign(motion.x) * chunk_px / 2, sign(motion.y) * chunk_px / 2};
    const std::size_t enough = chunks_.size() + chunks_cut_ahead_a_frame;
    visit_chunks_seen_from(corner + lead, [&](Vec chunk) {
        if (chunks_.size() < enough) chunk_at(chunk);
    });
}

void RockView::draw(Painter& painter, const Viewpoint& viewpoint, PackedImage Chunk::* part) const {
    visit_chunks_seen_from(viewpoint.corner,
                           [&](Vec chunk) { painter.image(chunk_at(chunk).*part, chunk - viewpoint.corner); });
}

const RockView::Chunk& RockView::chunk_at(Vec corner) const {
    const auto [entry, is_new] = chunks_.try_emplace({corner.x, corner.y});
    if (is_new) entry->second = cut(area_of(entry->first));
    return entry->second;
}

RockView::Chunk RockView::cut(Box area) const {
    return {PackedImage(cutter_->cave_wall(*plan_, area)), PackedImage(cutter_->rock(*plan_, area))};
}

// The light changes far round it, and to cut all of that again would take more than a frame.
void RockView::note_change(Box area) {
    stale_.clear();
    for (const auto& [corner, chunk] : chunks_) {
        const bool changed_itself = area_of(corner).overlaps(inset(area, -tile_px));
        stale_.insert(changed_itself ? stale_.begin() : stale_.end(), corner);
    }
}

}  // namespace dusk
