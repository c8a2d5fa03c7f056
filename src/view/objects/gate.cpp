#include "game/objects/gate.hpp"

#include "view/objects/object_look.hpp"

namespace dusk::gate {
namespace {

constexpr auto tags = std::to_array<std::string_view>({"bars", "foot", "rail", "housing", "housing_turning"});

void draw(Painter& painter, const ObjectClues& clues) {
    const ObjectMachine& machine = clues.object.machine;
    const Box area = clues.viewpoint.place(clues.object.body.box());
    const int foot = area.bottom - to_px(machine.get_if<Hung>()->raised) - tile_px;
    const Sprite housing = machine.is<Opening, Closing>()
                               ? clues.atlas.animation("housing_turning").looped(clues.world.level_ticks)
                               : clues.atlas.sprite("housing");
    for (int left = area.left; left < area.right; left += tile_px) {
        painter.clip(area);
        for (int top = area.top; top < area.bottom; top += tile_px)
            painter.sprite(clues.atlas.sprite("rail"), {left, top});
        for (int top = foot; top + tile_px > area.top; top -= tile_px) {
            painter.sprite(clues.atlas.sprite(top == foot ? "foot" : "bars"), {left, top});
        }
        painter.clip();
        painter.sprite(housing, {left, area.top});
    }
}

}  // namespace

extern const ObjectLook look{.atlas = "objects/gate", .tags = tags, .draw = draw};

}  // namespace dusk::gate
