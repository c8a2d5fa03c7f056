#include "view/cosmetic_random.hpp"
#include "view/objects/object_look.hpp"
#include "view/sway.hpp"

namespace dusk::pickup {
namespace {

constexpr int glint_every = 70;
constexpr auto tags = std::to_array<std::string_view>({"glint"});

void draw(Painter& painter, const ObjectClues& clues) {
    const ObjectData& pile = clues.object;
    if (!clues.viewpoint.sees(pile.body.feet, 32)) return;
    // By its id, so that it does not flicker as a lift carries it.
    const int clock = clues.world.level_ticks + CosmeticRandom(pile.id, pile.contents.item).between(0, 999);
    const Vec at = clues.feet() + Vec{0, sway(clock, 100, 2) - 11};
    const Sprite icon = clues.atlases.atlas("items").sprite(clues.content.items[pile.contents.item].id);
    // A pale rim sets even charcoal apart from the scenery.
    for (const Vec side : {Vec{-1, 0}, Vec{1, 0}, Vec{0, -1}, Vec{0, 1}}) {
        painter.sprite(icon, at + side, {.flat = sway(clock, 50, 1) > 0 ? colour::white : colour::yellow});
    }
    painter.sprite(icon, at);

    const Animation glint = clues.atlas.animation("glint");
    const int corner = clock / glint_every % 2 == 0 ? 7 : -8;
    if (clock % glint_every < glint.ticks()) painter.sprite(glint.once(clock % glint_every), at + Vec{corner, -8});
}

}  // namespace

extern const ObjectLook look{.atlas = "effects", .tags = tags, .layer = ObjectLook::Layer::items, .draw = draw};

}  // namespace dusk::pickup
