// An area that counts in the tally once the hero has entered it, and may give her more health for good.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::secret {

struct Found : fsm::State {};

struct Hidden : fsm::State {
    To<Found> on(Object&, Tick);
};

struct Chart : ObjectChart<Hidden, Found> {
    static constexpr std::string_view name = "secret";
};

extern const ObjectKind kind;

}  // namespace dusk::secret
