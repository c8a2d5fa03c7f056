#include "game/objects/jar.hpp"

#include "view/objects/object_look.hpp"

namespace dusk::jar {
namespace {

// Each state plays the animation of its name.
constexpr std::array tags{fsm::name_of<Whole>, fsm::name_of<Breaking>, fsm::name_of<Broken>};

void draw(Painter& painter, const ObjectClues& clues) {
    const ObjectMachine& machine = clues.object.machine;
    const Animation frames = clues.atlas.animation(machine.leaf_name());
    painter.sprite(machine.is<Breaking>() ? frames.over(machine.age(), break_ticks) : frames.looped(clues.own_clock()),
                   clues.feet());
}

}  // namespace

extern const ObjectLook look{.atlas = "objects/jar", .tags = tags, .draw = draw};

}  // namespace dusk::jar
