// The brute walks behind a shield, and swings a club that cannot be blocked.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::brute {

using namespace behaviour;

struct Advance : Engaged {
    To<WindUp> on(Enemy&, Tick);
};

struct Chart : BanditChart<Advance, Attacking, Telegraph, WindUp, Strike, Recover> {
    static constexpr std::string_view name = "brute";
};

extern const EnemyKind kind;

}  // namespace dusk::brute
