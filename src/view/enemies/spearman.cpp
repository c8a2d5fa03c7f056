#include "view/enemies/enemy_look.hpp"

namespace dusk::spearman {
namespace {

constexpr std::array poses{StatePose{"Ward", pose::closing_in}};

}  // namespace

extern const EnemyLook look{.poses = poses};

}  // namespace dusk::spearman
