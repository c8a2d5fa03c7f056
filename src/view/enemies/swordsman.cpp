#include "view/enemies/enemy_look.hpp"

namespace dusk::swordsman {
namespace {

constexpr std::array poses{StatePose{"Chase", pose::closing_in}, StatePose{"Guard", pose::winding_up}};

}  // namespace

extern const EnemyLook look{.poses = poses};

}  // namespace dusk::swordsman
