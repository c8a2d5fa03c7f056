#include "game/enemies/prowler.hpp"

#include "view/enemies/enemy_look.hpp"

namespace dusk::prowler {
namespace {

const OwnStats& own_in(const EnemyClues& clues) { return clues.tuning.of(kind).own<OwnStats>(); }

EnemyPose coiling(const EnemyClues& clues) { return pose::through_state(clues, "coil", own_in(clues).coil); }
EnemyPose vaulting(const EnemyClues& clues) { return pose::in_the_air(clues, "vault", own_in(clues).vault_speed); }

constexpr std::array poses{StatePose{"Circle", pose::closing_in}, StatePose{"Coil", coiling},
                           StatePose{"Vault", vaulting}};
constexpr auto own_tags = std::to_array<std::string_view>({"coil", "vault"});

}  // namespace

extern const EnemyLook look{.poses = poses, .own_tags = own_tags};

}  // namespace dusk::prowler
