// The proof and random play trust the judge, so this shows that each of its checks can fail.
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "content/text_file.hpp"
#include "game/recorded_tick.hpp"

namespace dusk::judge_test {
namespace {

using Kind = RecordedTick::Kind;
using Place = RecordedTick::Place;

constexpr std::string_view never_inside_rock = "she is never inside rock";

// Lawful play.

RecordedTick standing() { return RecordedTick(); }
RecordedTick walking() { return standing().hold({.direction = 1}); }
RecordedTick running() { return standing().hold({.direction = 1, .run = true}); }
RecordedTick squatting(Place place) { return RecordedTick(place).hold({.down = true}); }
RecordedTick crawling() { return standing().hold({.direction = 1, .down = true}); }
RecordedTick taking_off() { return standing().press(Button::jump); }
RecordedTick rising() { return taking_off().wait(); }
RecordedTick hurt() { return standing().take_blow(); }
RecordedTick defending() { return standing().press(Button::defend); }
RecordedTick drawing() { return standing().press(Button::attack); }
RecordedTick slashing() { return drawing().wait_for<action::Slash>(); }
RecordedTick thrusting() { return running().press(Button::attack); }
RecordedTick shooting() { return standing().press(Button::shoot); }
RecordedTick reloading() { return shooting().wait_for<action::Ready>().press(Button::reload); }

// Ways to corrupt it.

void accept_press(RecordedTick& tick) { tick.report_on_press(Kind::refused).kind = Kind::took; }
void refuse_press(RecordedTick& tick) { tick.report_on_press(Kind::took).kind = Kind::refused; }
void ask_action_too(RecordedTick& tick) { tick.add_to_press<action::Chart, action::Ready>(Kind::asked); }
void enter_jump(RecordedTick& tick) { tick.add_to_press<movement::Chart, movement::Jump>(Kind::entered); }
void end_in_walk(RecordedTick& tick) { tick.after.machines.main = walking().after.machines.main; }
void end_in_run(RecordedTick& tick) { tick.after.machines.main = running().after.machines.main; }

/// A machine lends out its state only as const, but the hero that holds it here is not const.
int& top_speed_of(HeroData& hero) {
    return const_cast<movement::InAir*>(hero.machines.get_if<movement::InAir>())->top_speed;
}
void raise_top_speed(RecordedTick& tick) { ++top_speed_of(tick.after); }

struct Case {
    std::string_view rule;
    std::string_view fault;  // also the test's name
    RecordedTick (*record)();
    void (*corrupt)(RecordedTick&);
};

// Each case trips one check and no other, so that taking any check out of the judge fails a test.
const std::vector<Case> cases{
    {"no_attack_while_defending", "AttackTakenInDefend", [] { return defending().press(Button::attack); },
     accept_press},

    {"defending_roots", "DodgeTakenInDefend", [] { return defending().press(Button::dodge); }, accept_press},
    {"defending_roots", "JumpTakenInDefend", [] { return defending().press(Button::jump); }, accept_press},
    {"defending_roots", "WalkWithDefend", defending, end_in_walk},
    {"defending_roots", "MovedInDefend", defending, [](RecordedTick& tick) { ++tick.after.body.feet.x; }},
    {"defending_roots", "PushedByABlockedBlow", [] { return defending().take_blow(); },
     [](RecordedTick& tick) { tick.after.body.velocity.x = -1; }},

    {"no_run_while_attacking", "WalkWithSlash", slashing, end_in_walk},
    {"no_run_while_attacking", "RunWithRunAttack", thrusting, end_in_run},

    {"no_run_in_the_air", "RunWithNoFloor", rising, end_in_run},
    {"no_run_in_the_air", "FasterThanTopSpeed", rising,
     [](RecordedTick& tick) { tick.after.body.velocity.x = -top_speed_of(tick.after) - 1; }},
    {"no_run_in_the_air", "TakeOffFasterThanARun", taking_off,
     [](RecordedTick& tick) {
         top_speed_of(tick.after) = tick.before.body.velocity.x = RecordedTick::tuning().ground.run_speed + 1;
     }},
    {"no_run_in_the_air", "TopSpeedAboveTakeOffSpeed", taking_off, raise_top_speed},
    {"no_run_in_the_air", "TopSpeedRaisedInTheAir", rising, raise_top_speed},

    {"no_run_while_hurt", "PressTakenInHurt", [] { return hurt().press(Button::jump); }, accept_press},
    {"no_run_while_hurt", "ActionOutlivesAWound", [] { return reloading().take_blow(); },
     [](RecordedTick& tick) { tick.after.machines.sub = tick.before.machines.sub; }},

    {"squatting_is_slow", "CrawlAsFastAsAWalk", crawling,
     [](RecordedTick& tick) { tick.after.body.velocity.x = RecordedTick::tuning().ground.walk_speed; }},

    {"no_defend_while_running", "DefendTakenInRun", [] { return running().press(Button::defend); }, accept_press},

    {"attack_while_running_is_special", "DrawFromRun", thrusting,
     [](RecordedTick& tick) { tick.replace_entered<action::RunAttack, action::Draw>(); }},
    {"attack_while_running_is_special", "RunAttackFromIdle", drawing,
     [](RecordedTick& tick) { tick.replace_entered<action::Draw, action::RunAttack>(); }},

    {"attack_has_a_transition", "SlashWithNoDraw", drawing,
     [](RecordedTick& tick) { tick.replace_entered<action::Draw, action::Slash>(); }},
    {"attack_has_a_transition", "ReadyWithNoSheathe", [] { return slashing().wait_for<action::Sheathe>(); },
     [](RecordedTick& tick) { tick.replace_entered<action::Sheathe, action::Ready>(); }},

    {"shooting_needs_free_hands", "ShotTakenInDefend", [] { return defending().press(Button::shoot); }, accept_press},
    {"shooting_needs_free_hands", "ShotTakenInDraw", [] { return drawing().press(Button::shoot); }, accept_press},
    {"shooting_needs_free_hands", "ShotTakenInSlash", [] { return slashing().press(Button::shoot); }, accept_press},
    {"shooting_needs_free_hands", "ShotTakenInRunAttack", [] { return thrusting().press(Button::shoot); },
     accept_press},
    {"shooting_needs_free_hands", "ShotTakenInReload", [] { return reloading().press(Button::shoot); }, accept_press},

    {"shooting_needs_ammo", "ShotTakesNoRound", shooting, [](RecordedTick& tick) { ++tick.after.ammo; }},
    {"shooting_needs_ammo", "ShotFromAnEmptyGun", shooting,
     [](RecordedTick& tick) {
         tick.before.ammo = 0;
         tick.after.ammo = -1;
     }},
    {"shooting_needs_ammo", "ReloadTakesNoBullet", [] { return reloading().wait_for<action::Ready>(); },
     [](RecordedTick& tick) { tick.bullets_spent = 0; }},

    {"shoot_while_running_or_jumping", "ShotEndsARun", [] { return running().press(Button::shoot); },
     [](RecordedTick& tick) { tick.add_to_press<movement::Chart, movement::Idle>(Kind::entered); }},

    {"dodge_while_swinging", "DodgeRefusedInSlash", [] { return slashing().press(Button::dodge); }, refuse_press},
    {"dodge_while_swinging", "DodgeEndsASlash", [] { return slashing().press(Button::dodge); },
     [](RecordedTick& tick) { tick.add_to_press<action::Chart, action::Sheathe>(Kind::entered); }},

    {"ground_states_share_jump", "WalkHasItsOwnJump", [] { return walking().press(Button::jump); },
     [](RecordedTick& tick) { tick.report_on_press(Kind::took).state = fsm::name_of<movement::Walk>; }},
    {"ground_states_share_jump", "JumpRefusedInReload", [] { return reloading().press(Button::jump); }, refuse_press},

    {"child_overrides_parent", "JumpFromDodge", [] { return standing().press(Button::dodge).press(Button::jump); },
     enter_jump},
    {"child_overrides_parent", "JumpUnderALowCeiling", [] { return squatting(Place::low_ceiling).press(Button::jump); },
     enter_jump},
    {"child_overrides_parent", "JumpFromASquatOnAPlank", [] { return squatting(Place::plank).press(Button::jump); },
     [](RecordedTick& tick) { tick.replace_entered<movement::Fall, movement::Jump>(); }},

    {"main_machine_goes_first", "ActionAskedAfterMovementTook", taking_off, ask_action_too},
    {"main_machine_goes_first", "ActionAskedAfterMovementRefused", [] { return running().press(Button::defend); },
     ask_action_too},

    {"items_are_usable", "HealedPastFullHealth",
     [] { return hurt().wait_for<movement::Idle>().press(Button::item).wait_for<action::Ready>(); },
     [](RecordedTick& tick) { ++tick.after.health; }},

    {never_inside_rock, "SunkIntoTheFloor", standing, [](RecordedTick& tick) { ++tick.after.body.feet.y; }},
    {never_inside_rock, "UprightUnderALowCeiling", [] { return squatting(Place::low_ceiling); },
     [](RecordedTick& tick) { tick.after.body.size = standing_size; }},
};

void PrintTo(const Case& broken, std::ostream* out) { *out << broken.rule; }

class JudgeObjects : public testing::TestWithParam<Case> {};

TEST_P(JudgeObjects, To) {
    RecordedTick tick = GetParam().record();
    ASSERT_EQ(tick.verdict(), "") << "the real tick must pass, or the objection may have another cause";
    GetParam().corrupt(tick);
    EXPECT_EQ(tick.verdict(), GetParam().rule);
}

INSTANTIATE_TEST_SUITE_P(CoreRules, JudgeObjects, testing::ValuesIn(cases),
                         [](const auto& named) { return std::string(named.param.fault); });

TEST(JudgeAllows, TheHealthThatASecretAdds) {
    RecordedTick tick;
    for (HeroData* her : {&tick.before, &tick.after}) {
        her->extra_health += 10;
        her->health += 10;
    }
    EXPECT_EQ(tick.verdict(), "");
}

/// The first column of the table under "Core rules".
std::set<std::string> documented_rules() {
    std::istringstream page(read_text_file(project_root() / "docs" / "rules.md"));
    std::set<std::string> rules;
    bool is_in_section = false;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("## ")) is_in_section = line.starts_with("## Core rules");
        if (!is_in_section || !line.starts_with("| ") || line.starts_with("| Rule |")) continue;
        rules.insert(line.substr(2, line.find(" |") - 2));
    }
    return rules;
}

TEST(JudgeCases, CoverExactlyTheDocumentedCoreRules) {
    std::set<std::string> covered;
    for (const Case& broken : cases) {
        if (broken.rule != never_inside_rock) covered.emplace(broken.rule);
    }
    EXPECT_EQ(covered, documented_rules());
}

}  // namespace
}  // namespace dusk::judge_test
