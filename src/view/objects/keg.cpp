#include "game/objects/keg.hpp"

#include "view/objects/object_look.hpp"

namespace dusk::keg {
namespace {

constexpr auto tags = std::to_array<std::string_view>({"Whole", "Lit", "lit_steady", "Blown"});

void draw(Painter& painter, const ObjectClues& clues) {
    if (const auto* lit = clues.object.machine.get_if<Lit>()) {
        const Animation burning = clues.atlas.animation(clues.may_flash ? "Lit" : "lit_steady");
        painter.sprite(burning.over(lit->age, lit->fuse), clues.feet());
        return;
    }
    painter.sprite(clues.atlas.animation(clues.object.machine.leaf_name()).looped(clues.own_clock()), clues.feet());
}

}  // namespace

extern const ObjectLook look{.atlas = "objects/keg", .tags = tags, .draw = draw};

}  // namespace dusk::keg
