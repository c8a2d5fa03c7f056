#include "game/objects/arena.hpp"

#include "view/objects/object_look.hpp"

namespace dusk::arena {
namespace {

constexpr int full_height = 160;  // px: far above her jump
constexpr int rise_px = 12;       // a tick
constexpr int sink_px = 3;
constexpr auto tags = std::to_array<std::string_view>({"gate_bars", "gate_teeth"});

int height_of(const ObjectMachine& machine) {
    if (const auto* shut = machine.get_if<Shut>())
        return std::min(shut->age + 1, full_height / rise_px) * rise_px + full_height % rise_px;
    return machine.is<Opening>() ? full_height - sink_px * (machine.age() + 1) : 0;
}

void draw(Painter& painter, const ObjectClues& clues) {
    const Box area = clues.object.body.box();
    const int height = height_of(clues.object.machine);
    for (const int left : wall_positions(area)) {
        const Vec slot = clues.viewpoint.place(Vec{left, area.bottom});
        painter.clip({0, 0, picture_width, slot.y});
        for (int up = height; up > 0; up -= tile_px) {
            painter.sprite(clues.atlas.sprite(up == height ? "gate_teeth" : "gate_bars"), slot - Vec{0, up});
        }
    }
    painter.clip();
}

}  // namespace

extern const ObjectLook look{
    .atlas = "scenery/fixtures", .tags = tags, .layer = ObjectLook::Layer::behind_rock, .draw = draw};

}  // namespace dusk::arena
