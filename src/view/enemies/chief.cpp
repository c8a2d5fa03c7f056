#include "game/enemies/chief.hpp"

#include "view/enemies/enemy_look.hpp"

namespace dusk::chief {
namespace {

const OwnStats& own_in(const Tuning& tuning) { return tuning.of(kind).own<OwnStats>(); }

/// Timed by his speed, which runs from the leap's, upwards, to the same downwards.
EnemyPose leaping(const EnemyClues& clues) {
    const int launch = own_in(clues.tuning).leap_speed;
    const Body& body = clues.enemy.body;
    return {"leap_air", EnemyPose::Clock::by_state, body.on_ground ? 2 * launch : body.velocity.y + launch, 2 * launch,
            body.facing};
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
