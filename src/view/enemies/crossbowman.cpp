#include <cstdlib>

#include "view/enemies/enemy_look.hpp"

namespace dusk::crossbowman {
namespace {

EnemyPose keeping_distance(const EnemyClues& clues) {
    const bool is_retreating = clues.enemy.turning_for == 0 && clues.heading == -clues.enemy.body.facing;
    return is_retreating ? pose::walking(clues, "back_away", clues.heading) : pose::closing_in(clues);
}

/// The crossbow points up or down at the hero when she is on another floor.
template <EnemyPose (*level)(const EnemyClues&)>
EnemyPose sighted(const EnemyClues& clues) {
    EnemyPose aimed = level(clues);
    const Vec to_hero = clues.enemy.last_seen - clues.enemy.body.feet;
    if (5 * std::abs(to_hero.y) > std::abs(to_hero.x)) aimed.tag += to_hero.y < 0 ? "_high" : "_low";
    return aimed;
}

constexpr std::array poses{StatePose{"KeepDistance", keeping_distance}, StatePose{"Aim", sighted<pose::winding_up>},
                           StatePose{"Fire", sighted<pose::striking>}, StatePose{"Reload", pose::recovering}};
constexpr auto own_tags = std::to_array<std::string_view>(
    {"back_away", "bolt_wind_up_high", "bolt_wind_up_low", "bolt_strike_high", "bolt_strike_low"});

}  // namespace

extern const EnemyLook look{.poses = poses, .own_tags = own_tags};

}  // namespace dusk::crossbowman
