#include "view/enemies/enemy_look.hpp"

namespace dusk::bomber {
namespace {

EnemyPose fleeing(const EnemyClues& clues) { return pose::walking(clues, "flee", clues.enemy.body.facing); }

constexpr std::array poses{StatePose{"Lurk", pose::closing_in}, StatePose{"Flee", fleeing},
                           StatePose{"Throw", pose::striking}};
constexpr auto own_tags = std::to_array<std::string_view>({"flee"});

}  // namespace

extern const EnemyLook look{.poses = poses, .own_tags = own_tags};

}  // namespace dusk::bomber
