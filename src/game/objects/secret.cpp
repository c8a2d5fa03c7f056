#include "game/objects/secret.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::secret {

To<Found> Hidden::on(Object& object, Tick) {
    if (!object.touches_hero()) return handled;
    ++object.world.tally.secrets_found;
    object.cue({CueKind::discovery, object.world.hero.body.feet});
    return go<Found>;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .shape = ObjectKind::Shape::rectangle,
                      .most = 8,
                      .is_saved = true,
                      .counts_as_secret = true};

}  // namespace dusk::secret
