// The swordsman runs at the hero and slashes.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::swordsman {

using namespace behaviour;

struct Chase : Engaged {
    To<WindUp> on(Enemy&, Tick);
};

struct Chart : BanditChart<Chase, Attacking, Telegraph, WindUp, Strike, Recover> {
    static constexpr std::string_view name = "swordsman";
};

extern const EnemyKind kind;

}  // namespace dusk::swordsman
