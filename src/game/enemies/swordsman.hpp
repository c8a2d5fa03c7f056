// The swordsman runs at the hero and slashes. He answers a flurry from behind his guard, and a shield with a kick.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::swordsman {

using namespace behaviour;

struct Guard;

struct Chase : Engaged {
    To<WindUp, Guard> on(Enemy&, Tick);
};

/// The wind-up of the riposte.
struct Guard : Timed<Telegraph> {
    void on_exit(Enemy&);
    After<Strike> timeout(Enemy&);
};

struct Chart : BanditChart<Chase, Attacking, Telegraph, WindUp, Guard, Strike, Recover> {
    static constexpr std::string_view name = "swordsman";
};

extern const EnemyKind kind;

}  // namespace dusk::swordsman
