#include "view/enemies/boss_poses.hpp"

#include "screens/game.hpp"

namespace dusk {

std::optional<EnemyPose> staged_pose(const EnemyClues& clues, const Game& game, int entrance_age) {
    using Clock = EnemyPose::Clock;
    const EnemyData& boss = clues.enemy;
    if (boss.kind().entrance == nullptr) return std::nullopt;
    const bool is_cutscene = game.screen().is_cutscene;
    if (boss.is_dead()) {
        if (!is_cutscene) return std::nullopt;
        return EnemyPose{"kneeling", Clock::in_a_loop, clues.clock, 0, side_of_hero(boss)};
    }
    const bool is_idle = boss.is<behaviour::Patrol, behaviour::Notice>() && boss.post.patrol == 0 && clues.heading == 0;
    const bool has_risen = game.world.boss_fight && game.world.is_boss_introduced;
    const bool waits = is_idle && boss.post.keeps_to && !has_risen;
    if (!waits && !is_cutscene) return std::nullopt;
    if (has_risen && entrance_age < Line::entrance_ticks)
        return EnemyPose{"entrance", Clock::once, entrance_age, 0, boss.body.facing};
    return EnemyPose{waits ? "waiting" : "idle", Clock::in_a_loop, clues.clock, 0, boss.body.facing};
}

}  // namespace dusk
