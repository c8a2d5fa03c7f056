#include "game/objects/lever.hpp"

#include "view/objects/object_look.hpp"

namespace dusk::lever {
namespace {

// Each state plays the animation of its name.
constexpr std::array tags{fsm::name_of<Off>, fsm::name_of<SwitchingOn>, fsm::name_of<On>, fsm::name_of<SwitchingOff>};

void draw(Painter& painter, const ObjectClues& clues) {
    const ObjectMachine& machine = clues.object.machine;
    const Animation frames = clues.atlas.animation(machine.leaf_name());
    const bool is_at_rest = machine.is<Off, On>();
    painter.sprite(is_at_rest ? frames.looped(clues.world.level_ticks) : frames.over(machine.age(), throw_ticks),
                   clues.feet());
}

}  // namespace

extern const ObjectLook look{.atlas = "objects/lever", .tags = tags, .draw = draw};

}  // namespace dusk::lever
