// The spearman keeps the hero at the point of a weapon that outranges hers, and guards his front with its shaft.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::spearman {

using namespace behaviour;

struct Ward : Engaged {
    To<WindUp> on(Enemy&, Tick);
};

struct Chart : BanditChart<Ward, Attacking, Telegraph, WindUp, Strike, Recover> {
    static constexpr std::string_view name = "spearman";
};

extern const EnemyKind kind;

}  // namespace dusk::spearman
