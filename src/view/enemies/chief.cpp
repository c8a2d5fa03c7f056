#include "game/enemies/chief.hpp"

#include "view/enemies/enemy_look.hpp"

namespace dusk::chief {
namespace {

const OwnStats& own_in(const Tuning& tuning) { return tuning.of(kind).own<OwnStats>(); }

EnemyPose leaping(const EnemyClues& clues) {
    return pose::in_the_air(clues, "leap_air", own_in(clues.tuning).leap_speed);
}

EnemyPose roaring(const EnemyClues& clues) { return pose::through_state(clues, "roar", own_in(clues.tuning).roar); }

bool is_ablaze(const EnemyData& enemy, const Tuning& tuning) {
    // The roar begins with him curled up, and he catches fire as he bursts out of that.
    const bool is_gathering = enemy.is<Roar>() && 8 * enemy.age() < 3 * own_in(tuning).roar;
    return enemy.is<SecondPhase>() && !is_gathering;
}

constexpr std::array poses{StatePose{"Stalk", pose::closing_in}, StatePose{"Crouch", pose::winding_up},
                           StatePose{"Leap", leaping},           StatePose{"Swing", pose::striking},
                           StatePose{"Volley", pose::striking},  StatePose{"Lob", pose::striking},
                           StatePose{"Slam", pose::striking},    StatePose{"Roar", roaring}};
constexpr auto own_tags = std::to_array<std::string_view>({"leap_air", "roar"});

}  // namespace

extern const EnemyLook look{
    .poses = poses, .own_tags = own_tags, .second_atlas = "chief_ablaze", .uses_second_atlas = is_ablaze};

}  // namespace dusk::chief
