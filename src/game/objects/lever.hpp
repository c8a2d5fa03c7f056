// A lever is thrown by a sword or a bullet. Each throw signals whatever is wired to it.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::lever {

struct On;
struct SwitchingOn;
struct SwitchingOff;

inline constexpr int throw_ticks = 12;

struct Off : fsm::State {
    To<SwitchingOn> on(Object&, Knocked);
};

struct SwitchingOn : Timed<> {
    static constexpr After<On> timeout = throw_ticks;
};

struct On : fsm::State {
    To<SwitchingOff> on(Object&, Knocked);
};

struct SwitchingOff : Timed<> {
    static constexpr After<Off> timeout = throw_ticks;
};

struct Chart : ObjectChart<Off, SwitchingOn, On, SwitchingOff> {
    static constexpr std::string_view name = "lever";
};

extern const ObjectKind kind;

}  // namespace dusk::lever
