#include "game/enemies/enemy_data.hpp"

namespace dusk {

EnemyData EnemyData::at_post(const EnemyPost& post, const Tuning& tuning) {
    const EnemyStats& stats = tuning.of(*post.kind);
    return {.post = post,
            .machine = EnemyMachine(post.kind->machine),
            .body = {.feet = post.feet, .was = post.feet, .size = stats.size, .facing = post.facing},
            .health = stats.health,
            .last_seen = post.feet,
            .owes_alarm = post.is_lookout};
}

std::optional<Box> EnemyData::weapon(const Tuning& tuning) const {
    if (move == nullptr || move->is_thrown() || !is<behaviour::Strike>()) return std::nullopt;
    return tuning.of(*move).box.placed(body.feet, body.facing);
}

bool EnemyData::is_shielded_from(int side) const {
    using namespace behaviour;
    if (side != body.facing || is<Staggered, Broken>()) return false;
    return kind().has_shield || (kind().guards_front && is<Engaged>()) || (is<Telegraph>() && move->guards);
}

}  // namespace dusk
