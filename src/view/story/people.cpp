#include "view/story/people.hpp"

#include "game/objects/talk.hpp"
#include "screens/game.hpp"
#include "view/shadow.hpp"

namespace dusk {
namespace {

constexpr int widest_person = 64;

/// Nothing once he has gone.
std::optional<Sprite> frame_of(const Atlas& people, const ObjectData& object, const Talk& talk,
                               const Snapshot& snapshot) {
    const auto* dialogue = snapshot.game.stack.top_if<screens::Dialogue>();
    const bool is_talking = dialogue != nullptr && dialogue->object == object.id;
    if (talk.leaves && object.is<talk::Heard>()) return std::nullopt;
    if (talk.leaves && object.is<talk::Parting>() && !is_talking)
        return people.animation(talk.person + "/leave").once(object.machine.age());
    const bool is_speaking = is_talking && dialogue->current(snapshot.content).speaker == talk.person;
    return people.animation(talk.person + (is_speaking ? "/talk" : "/idle")).looped(snapshot.clock());
}

}  // namespace

void draw_people(Painter& painter, Atlases& atlases, const Snapshot& snapshot, const Viewpoint& viewpoint,
                 const Lighting& lighting) {
    const World& world = snapshot.game.world;
    for (const ObjectData& object : world.objects) {
        const Vec feet = object.body.feet;
        if (object.kind != &talk::kind || !viewpoint.sees(feet, widest_person)) continue;
        const Placement& placed = object.placement_in(world.level(snapshot.content));
        const Talk& talk = snapshot.content.story.talks.at(talk::index_of(placed, snapshot.content));
        if (talk.person.empty()) continue;
        const std::optional<Sprite> sprite = frame_of(atlases.atlas("story/people"), object, talk, snapshot);
        if (!sprite) continue;

        draw_ground_shadow(painter, viewpoint, world.terrain(snapshot.content), feet, 11);
        lighting.on(feet - Vec{0, px(20)}).draw(painter, opaque, [&](Vec offset, Brush brush) {
            brush.facing = world.hero.body.feet.x < feet.x ? -1 : 1;
            painter.sprite(*sprite, viewpoint.place(feet) + offset, brush);
        });
    }
}

}  // namespace dusk
