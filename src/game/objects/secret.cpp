#include "game/objects/secret.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::secret {

constexpr Sound fanfare{"secret"};
constexpr std::array sounds{&fanfare};
constexpr std::array properties{Property{.name = "health", .most = 100},
                                Property{.name = "veiled", .type = Property::Type::flag}};

To<Found> Hidden::on(Object& object, Tick) {
    if (!object.touches_hero()) return handled;
    ++object.world.tally.secrets_found;
    HeroData& hero = object.world.hero;
    const int gift = object.placement()["health"].number;
    hero.extra_health += gift;
    hero.health += gift;
    object.world.wants_save = true;
    object.cue(
        {.kind = CueKind::discovery, .at = hero.body.feet, .amount = gift, .sound = &fanfare, .notice = kind.notice});
    return go<Found>;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .notice = "hud.secret",
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .most = 8,
                      .is_saved = true,
                      .outlasts_death = true,
                      .is_hidden_find = true};

}  // namespace dusk::secret
