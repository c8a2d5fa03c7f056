#pragma once

#include "game/enemies/enemy_kind.hpp"
#include "view/interface/kit.hpp"

namespace dusk {

/// A boss's name, `age` ticks into his entrance. Unless the world `is_still`, it keeps clear of the fight.
void draw_name_card(Painter& painter, const InterfaceKit& kit, const EnemyKind& boss, int age, bool is_still);

}  // namespace dusk
