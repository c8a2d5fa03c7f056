#include "game/objects/bell.hpp"

#include "view/objects/object_look.hpp"

namespace dusk::bell {
namespace {

constexpr auto tags = std::to_array<std::string_view>({"Silent", "Ringing", "settling", "Rung"});

Sprite frame_of(const ObjectClues& clues) {
    const ObjectMachine& machine = clues.object.machine;
    const Animation frames = clues.atlas.animation(machine.leaf_name());
    if (!machine.is<Ringing>()) return frames.looped(clues.own_clock());
    const Animation settling = clues.atlas.animation("settling");
    const int settled_for = machine.age() - (ringing_ticks - settling.ticks());
    return settled_for < 0 ? frames.looped(machine.age()) : settling.once(settled_for);
}

void draw(Painter& painter, const ObjectClues& clues) { painter.sprite(frame_of(clues), clues.feet()); }

}  // namespace

extern const ObjectLook look{.atlas = "objects/bell", .tags = tags, .draw = draw};

}  // namespace dusk::bell
