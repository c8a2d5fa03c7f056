#include "view/enemies/enemy_look.hpp"

namespace dusk::dummy {
namespace {

/// It cannot turn, so it is drawn rocking away from whichever side the blow came from.
template <EnemyPose (*usual)(const EnemyClues&)>
EnemyPose rocking(const EnemyClues& clues) {
    EnemyPose rocked = usual(clues);
    rocked.facing = side_of_hero(clues.enemy);
    return rocked;
}

constexpr std::array poses{StatePose{"Stand", pose::at_rest}, StatePose{"Hurt", rocking<pose::flinching>},
                           StatePose{"Staggered", rocking<pose::staggering>}};

}  // namespace

extern const EnemyLook look{.poses = poses};

}  // namespace dusk::dummy
