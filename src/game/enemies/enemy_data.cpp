#include "game/enemies/enemy_data.hpp"

namespace dusk {
namespace {

template <std::size_t... index>
Brain brain_for(EnemyKind kind, std::index_sequence<index...> /*kinds*/) {
    return std::array{Brain(std::in_place_index<index>)...}.at(static_cast<std::size_t>(kind));
}

Brain brain_for(EnemyKind kind) { return brain_for(kind, std::make_index_sequence<enemy_kind_names.size()>{}); }

}  // namespace

EnemyData EnemyData::at_post(const EnemyPost& post, const Tuning& tuning) {
    const EnemyStats& stats = tuning.of(post.kind);
    return {.post = post,
            .brain = brain_for(post.kind),
            .body = {.feet = post.feet, .was = post.feet, .size = stats.size, .facing = post.facing},
            .health = stats.health,
            .last_seen = post.feet};
}

std::string_view EnemyData::leaf_name() const {
    return std::visit([](const auto& machine) { return machine.leaf_name(); }, brain);
}

std::string EnemyData::path() const {
    return std::visit([](const auto& machine) { return machine.path(); }, brain);
}

int EnemyData::age() const {
    return std::visit([](const auto& machine) { return machine.age(); }, brain);
}

std::optional<Box> EnemyData::weapon(const Tuning& tuning) const {
    if (is_thrown(move) || !is<behaviour::Strike>()) return std::nullopt;
    return tuning.of(move).box.placed(body.feet, body.facing);
}

bool EnemyData::is_shielded_from(int side) const {
    return has_shield() && side == body.facing && !is<behaviour::Staggered>();
}

fsm::ChartInfo describe(EnemyKind kind) {
    return std::visit([](const auto& machine) { return machine.describe(); }, brain_for(kind));
}

}  // namespace dusk
