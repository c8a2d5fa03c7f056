#include "game/objects/shrine.hpp"

#include "view/objects/object_look.hpp"
#include "view/scenery/decor.hpp"

namespace dusk::shrine {
namespace {

constexpr auto tags = std::to_array<std::string_view>({"shrine", "shrine_lit", "flame", "glow_wide"});

void draw(Painter& painter, const ObjectClues& clues) {
    const bool is_lit = clues.object.is<Lit>();
    const Sprite stone = clues.atlas.sprite(is_lit ? "shrine_lit" : "shrine");
    painter.sprite(stone, clues.feet());
    if (!is_lit) return;
    const Vec bowl = clues.feet() + stone.anchor("flame");
    painter.sprite(clues.atlas.animation("glow_wide").looped(clues.world.level_ticks), bowl - Vec{0, 8}, lamplight);
    painter.sprite(clues.atlas.animation("flame").looped(clues.world.level_ticks), bowl);
}

}  // namespace

extern const ObjectLook look{.atlas = "scenery/fixtures", .tags = tags, .draw = draw};

}  // namespace dusk::shrine
