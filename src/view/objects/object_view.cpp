#include "view/objects/object_view.hpp"

#include "game/kinds.hpp"
#include "screens/game.hpp"

namespace dusk {

#define DECLARE_OBJECT_LOOK(name) \
    namespace name {              \
    extern const ObjectLook look; \
    }
DUSK_OBJECT_KINDS(DECLARE_OBJECT_LOOK)

namespace {

#define OBJECT_LOOK_ADDRESS(name) &name::look,
constexpr std::array object_looks{DUSK_OBJECT_KINDS(OBJECT_LOOK_ADDRESS)};

const ObjectLook& look_of(const ObjectKind* kind) {
    const auto kinds = all_object_kinds();
    return *object_looks.at(static_cast<std::size_t>(std::ranges::find(kinds, kind) - kinds.begin()));
}

}  // namespace

void ObjectView::check() const {
    for (const ObjectKind* kind : all_object_kinds()) {
        const ObjectLook& look = look_of(kind);
        for (const std::string_view tag : look.tags) atlases_->atlas(std::string(look.atlas)).animation(tag);
    }
}

void ObjectView::draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint,
                      ObjectLook::Layer layer) const {
    const World& world = snapshot.game.world;
    for (const std::size_t index : world.awake(snapshot.content).objects) {
        const ObjectData& object = world.objects[index];
        const ObjectLook& look = look_of(object.kind);
        if (look.draw == nullptr || look.layer != layer) continue;
        look.draw(painter, {object, world, snapshot.content, viewpoint, atlases_->atlas(std::string(look.atlas)),
                            *atlases_, snapshot.game.preferences.is_on(Preference::flash)});
    }
}

}  // namespace dusk
