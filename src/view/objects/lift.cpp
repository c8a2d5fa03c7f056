#include "game/objects/lift.hpp"

#include "view/objects/object_look.hpp"

namespace dusk::lift {
namespace {

constexpr Vec up_to_cable{0, -52};  // px from the deck, to the wheel of the hanger
constexpr Colour cable{0xab713f};
constexpr Colour cable_shade{0x2e1a26};
constexpr auto tags = std::to_array<std::string_view>({"left", "middle", "right", "hanger", "hanger_moving", "anchor"});

void draw_cable(Painter& painter, const ObjectClues& clues) {
    const std::vector<Vec>& points = clues.placement().path.points;
    const auto anchor = [&](std::size_t index) { return clues.viewpoint.place(points[index]) + up_to_cable; };
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec span = anchor(index) - anchor(index - 1);
        const Vec aside = std::abs(span.x) > std::abs(span.y) ? Vec{0, 1} : Vec{1, 0};
        painter.line(anchor(index - 1) + aside, anchor(index) + aside, cable_shade);
        painter.line(anchor(index - 1), anchor(index), cable);
    }
    for (std::size_t index = 0; index < points.size(); ++index)
        painter.sprite(clues.atlas.sprite("anchor"), anchor(index));
}

void draw(Painter& painter, const ObjectClues& clues) {
    draw_cable(painter, clues);
    const Body& deck = clues.object.body;
    const Vec top = clues.feet() - Vec{0, to_px(deck.size.y)};
    const bool is_moving = clues.object.is<Moving>();
    painter.sprite(is_moving ? clues.atlas.animation("hanger_moving").looped(clues.world.level_ticks)
                             : clues.atlas.sprite("hanger"),
                   top);

    const int width = to_px(deck.size.x);
    for (int along = 0; along < width; along += tile_px) {
        const char* part = along == 0 ? "left" : along + tile_px == width ? "right" : "middle";
        painter.sprite(clues.atlas.sprite(part), top + Vec{along - width / 2, 0});
    }
}

}  // namespace

extern const ObjectLook look{.atlas = "objects/lift", .tags = tags, .draw = draw};

}  // namespace dusk::lift
