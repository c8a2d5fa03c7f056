#include "game/enemies/dummy.hpp"

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::dummy {

To<Hurt, Staggered> Alive::on(Enemy& enemy, Struck hit) {
    if (enemy.self.health == 0) enemy.self.health = enemy.stats.health;
    if (hit.staggers) return go<Staggered>;
    return go<Hurt>;
}

After<Stand> Hurt::timeout(Enemy& enemy) { return enemy.stats.hurt; }

After<Stand> Staggered::timeout(Enemy& enemy) { return enemy.stats.stagger; }

constexpr Sound straw{"hit_straw", 3};

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Machine<Chart>>,
                     .sounds = {.hit = straw, .notice = straw, .death = straw},
                     .is_fixed = true};

}  // namespace dusk::dummy
