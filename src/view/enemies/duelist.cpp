#include "game/enemies/duelist.hpp"

#include "view/enemies/enemy_look.hpp"

namespace dusk::duelist {
namespace {

constexpr int dash_ticks = 16;

/// While his hands are free, his feet choose the picture.
EnemyPose poised(const EnemyClues& clues) {
    const EnemyData& enemy = clues.enemy;
    if (enemy.is<Vault>()) return pose::in_the_air(clues, "vault", clues.tuning.of(kind).own<OwnStats>().vault_speed);
    if (const auto* dash = enemy.machine.get_if<Dash>())
        return {"dash", EnemyPose::Clock::by_state, dash->age, dash_ticks, enemy.body.facing};
    if (clues.heading == 0 && predicts_next_hit(enemy, clues.tuning))
        return {"reading", EnemyPose::Clock::in_a_loop, clues.clock, 0, enemy.body.facing};
    return pose::closing_in(clues);
}

int unbind_time(const Tuning& tuning) { return tuning.of(kind).own<OwnStats>().unbind; }

EnemyPose unbinding(const EnemyClues& clues) { return pose::through_state(clues, "unbind", unbind_time(clues.tuning)); }

// He hunches first, and the robe comes off as he straightens.
bool is_unbound(const EnemyData& enemy, const Tuning& tuning) {
    return enemy.is<Unbound>() && !(enemy.is<Unbind>() && 8 * enemy.age() < 3 * unbind_time(tuning));
}

constexpr std::array poses{StatePose{"Unbind", unbinding}, StatePose{"Poised", poised},
                           StatePose{"Swing", pose::striking}, StatePose{"Throw", pose::striking}};
constexpr auto own_tags = std::to_array<std::string_view>({"dash", "vault", "reading", "unbind"});

}  // namespace

extern const EnemyLook look{
    .poses = poses, .own_tags = own_tags, .second_atlas = "duelist_unbound", .uses_second_atlas = is_unbound};

}  // namespace dusk::duelist
