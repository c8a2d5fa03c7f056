#include "view/enemies/enemy_look.hpp"

namespace dusk::brute {
namespace {

constexpr std::array poses{StatePose{"Advance", pose::closing_in}};

}  // namespace

extern const EnemyLook look{.poses = poses};

}  // namespace dusk::brute
