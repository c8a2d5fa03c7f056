#include "game/objects/secret.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::secret {

constexpr Sound fanfare{"secret"};
constexpr std::array sounds{&fanfare};

To<Found> Hidden::on(Object& object, Tick) {
    if (!object.touches_hero()) return handled;
    ++object.world.tally.secrets_found;
    object.cue({.kind = CueKind::discovery, .at = object.world.hero.body.feet, .sound = &fanfare});
    return go<Found>;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .shape = ObjectKind::Shape::rectangle,
                      .most = 8,
                      .is_saved = true,
                      .is_hidden_find = true};

}  // namespace dusk::secret
