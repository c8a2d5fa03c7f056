// An area that shows her a key while she needs it there, and never again once she has used it.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::key_prompt {

struct Shown;

struct Used : fsm::State {};

struct Waiting : fsm::State {
    To<Shown, Used> on(Object&, Tick);
};

struct Shown : fsm::State {
    To<Waiting, Used> on(Object&, Tick);
};

struct Chart : ObjectChart<Waiting, Shown, Used> {
    static constexpr std::string_view name = "prompt";
};

extern const ObjectKind kind;

}  // namespace dusk::key_prompt
