#include "view/enemies/enemy_look.hpp"

#include "game/kinds.hpp"

namespace dusk {

#define DECLARE_ENEMY_LOOK(name) \
    namespace name {             \
    extern const EnemyLook look; \
    }
DUSK_ENEMY_KINDS(DECLARE_ENEMY_LOOK)

namespace {

#define ENEMY_LOOK_ADDRESS(name) &name::look,
constexpr std::array enemy_looks{DUSK_ENEMY_KINDS(ENEMY_LOOK_ADDRESS)};

const StatePose* find_pose(const EnemyKind& kind, std::string_view state) {
    for (const std::span<const StatePose> poses : {look_of(kind).poses, pose::of_shared_states()}) {
        if (const auto found = std::ranges::find(poses, state, &StatePose::state); found != poses.end()) return &*found;
    }
    return nullptr;
}

}  // namespace

const EnemyLook& look_of(const EnemyKind& kind) {
    const auto kinds = all_enemy_kinds();
    return *enemy_looks.at(static_cast<std::size_t>(std::ranges::find(kinds, &kind) - kinds.begin()));
}

std::optional<EnemyPose> pose_in(std::string_view state, const EnemyClues& clues) {
    const StatePose* found = find_pose(clues.enemy.kind(), state);
    if (found == nullptr) return std::nullopt;
    return found->pose(clues);
}

std::vector<std::string_view> states_without_pose(const EnemyKind& kind) {
    const std::vector<fsm::ChartInfo> charts = kind.machine.describe();
    std::vector<std::string_view> states;
    for (const fsm::StateInfo& state : charts.front().states) {
        if (state.is_leaf && find_pose(kind, state.name) == nullptr) states.push_back(state.name);
    }
    return states;
}

std::set<std::string> tags_shown_by(const EnemyKind& kind, const Tuning& tuning) {
    std::vector<EnemyData> samples;
    EnemyData enemy = EnemyData::at_post({.kind = &kind}, tuning);
    for (std::size_t move = 0; move < std::max<std::size_t>(kind.moves.size(), 1); ++move) {
        enemy.move = move < kind.moves.size() ? kind.moves[move] : nullptr;
        for (const int height : {-80, 0, 80}) {
            enemy.last_seen = {px(-100), px(height)};
            enemy.turning_for = height > 0 ? 1 : 0;
            samples.push_back(enemy);
        }
    }
    std::set<std::string> tags;
    const std::vector<fsm::ChartInfo> charts = kind.machine.describe();
    for (const fsm::StateInfo& state : charts.front().states) {
        const StatePose* found = state.is_leaf ? find_pose(kind, state.name) : nullptr;
        if (found == nullptr) continue;
        for (const EnemyData& sample : samples) {
            for (const int heading : {-1, 0, 1}) tags.insert(found->pose({sample, tuning, 0, heading}).tag);
        }
    }
    return tags;
}

std::vector<std::string> atlas_names_of(const EnemyKind& kind) {
    std::vector names{std::string(kind.name)};
    if (const auto second = look_of(kind).second_atlas; !second.empty()) names.emplace_back(second);
    return names;
}

std::vector<std::string> tags_needed_by(const EnemyKind& kind) {
    std::vector<std::string> tags{"idle", "hurt", "stagger"};
    if (!kind.is_fixed)
        tags.insert(tags.end(), {"walk", "prowl", "search", "notice", "ready", "chase", "turn", "death", "broken",
                                 "hop", "cover", "ring"});
    tags.insert(tags.end(), look_of(kind).own_tags.begin(), look_of(kind).own_tags.end());
    for (const Move* move : kind.moves) {
        for (const std::string_view part : {"_wind_up", "_strike", "_recover"}) tags.push_back(tag_of(*move, part));
        if (!move->is_thrown()) tags.push_back(tag_of(*move, "_arc"));
    }
    return tags;
}

}  // namespace dusk
