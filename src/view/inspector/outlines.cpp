#include "view/inspector/outlines.hpp"

#include "view/inspector/placing.hpp"

namespace dusk {
namespace {

/// Dark between the dashes, so that they show against both sky and rock.
void draw_dashed_box(const Overlay& overlay, Box box, Colour colour) {
    constexpr int dash = 4;
    constexpr int period = 7;
    overlay.rim(box, colour::ink, opaque / 2);
    for (int x = box.left; x < box.right; x += period) {
        for (const int y : {box.top, box.bottom - 1})
            overlay.fill({x, y, std::min(x + dash, box.right), y + 1}, colour);
    }
    for (int y = box.top; y < box.bottom; y += period) {
        for (const int x : {box.left, box.right - 1})
            overlay.fill({x, y, x + 1, std::min(y + dash, box.bottom)}, colour);
    }
}

/// All the dark edges come first, so that none cuts into a neighbouring bar.
void draw_marker_bars(const Overlay& overlay, std::span<const Box> bars) {
    for (const Box& bar : bars) overlay.fill(inset(bar, -1), colour::ink);
    for (const Box& bar : bars) overlay.fill(bar, picked_colour);
}

std::vector<Box> brackets_round(Box frame) {
    constexpr int thickness = 2;
    const int arm = std::clamp(std::min(size_of(frame).x, size_of(frame).y) / 4, 5, 14);
    std::vector<Box> bars;
    for (const Vec size : {Vec{arm, thickness}, Vec{thickness, arm}}) {
        for (const int x : {frame.left, frame.right - size.x}) {
            for (const int y : {frame.top, frame.bottom - size.y}) bars.push_back(box_at({x, y}, size));
        }
    }
    return bars;
}

std::vector<Box> arrow_towards(Vec target) {
    constexpr int length = 7;
    const Box room = inset(whole_picture, length + 2);
    const Vec base{std::clamp(target.x, room.left, room.right), std::clamp(target.y, room.top, room.bottom)};
    const Vec way = target.x != base.x ? Vec{sign(target.x - base.x), 0} : Vec{0, sign(target.y - base.y)};
    std::vector<Box> bars;
    for (int along = 0; along < length; ++along) {
        const Vec middle = base + Vec{way.x * along, way.y * along};
        const Vec half = way.x != 0 ? Vec{0, length - 1 - along} : Vec{length - 1 - along, 0};
        bars.push_back(box_at(middle - half, half + half + Vec{1, 1}));
    }
    return bars;
}

}  // namespace

void draw_outlines(const Overlay& overlay, const World& world, const Viewpoint& viewpoint) {
    for (const ObjectData& object : world.objects) {
        const Box box = in_picture(object.body, viewpoint);
        if (is_area(object) && box.overlaps(whole_picture)) draw_dashed_box(overlay, box, colour::steel[4]);
    }
    for (const Solid& solid : solids_in_view(world, viewpoint)) overlay.painter.outline(solid.box, solid_colour);
}

void draw_pick_marker(const Overlay& overlay, Box body) {
    constexpr int clearance = 5;
    if (!body.overlaps(whole_picture)) return draw_marker_bars(overlay, arrow_towards(body.centre()));
    draw_marker_bars(overlay, brackets_round(cropped_to(inset(whole_picture, 1), inset(body, -clearance))));
}

}  // namespace dusk
