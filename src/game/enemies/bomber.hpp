// The bomber lobs powder over any cover, and runs from whoever comes near.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::bomber {

using namespace behaviour;

struct Flee;

struct Lurk : Engaged {
    To<WindUp, Flee> on(Enemy&, Tick);
};

/// At the end of it he turns and throws, however near she is.
struct Flee : Timed<Engaged> {
    To<WindUp, Lurk> on(Enemy&, Tick);
};

struct Throw : Strike {
    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
};

struct Chart : BanditChart<Lurk, Flee, Attacking, Telegraph, WindUp, Strike, Throw, Recover> {
    static constexpr std::string_view name = "bomber";
};

extern const EnemyKind kind;

}  // namespace dusk::bomber
