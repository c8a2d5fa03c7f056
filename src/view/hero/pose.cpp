#include "view/hero/pose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "view/hero/timing.hpp"

namespace dusk {
namespace {

/// What a gesture has pictures for, besides standing and being low.
enum class Extra : std::uint8_t { none, running, swing };

struct PoseRow {
    std::string_view state;
    std::string_view animation;
    timing::When (*when)(const PoseClues&);
    Extra extra = Extra::none;
};

// In both tables, the first of a state's rows whose turn has come is the one that plays. A state with no row loops
// the animation that has its name.

/// Her legs, and her upper body too while her hands are free.
constexpr auto motions = std::to_array<PoseRow>({
    {"Idle", "land", timing::landing},
    {"Idle", "turn", timing::turning},
    {"Idle", "stop", timing::stopping},
    {"Idle", "idle", timing::breathing},
    {"Walk", "land_moving", timing::landing_on_the_move},
    {"Walk", "turn", timing::turning},
    {"Walk", "idle", timing::standing_still},
    {"Walk", "walk", timing::walking},
    {"Run", "land_moving", timing::landing_on_the_move},
    {"Run", "turn", timing::turning},
    {"Run", "idle", timing::standing_still},
    {"Run", "run", timing::running},
    {"Squat", "crawl", timing::crawling},
    {"Squat", "duck", timing::ducking},
    {"Squat", "squat", timing::breathing},
    {"Dodge", "dodge_back", timing::dodging_back},
    {"Dodge", "dodge", timing::dodging},
    {"Jump", "duck", timing::low<timing::fluttering>},
    {"Jump", "leap", timing::leaping},
    {"Jump", "take_off", timing::taking_off},
    {"Jump", "apex", timing::at_apex},
    {"Jump", "rise", timing::rising},
    {"Fall", "duck", timing::low<timing::fluttering>},
    {"Fall", "leap", timing::leaping},
    {"Fall", "apex", timing::at_apex},
    {"Fall", "fall", timing::fluttering},
    {"Hurt", "hurt_low", timing::low<timing::hurting>},
    {"Hurt", "hurt", timing::hurting},
    {"Dead", "die_low", timing::low<timing::dying>},
    {"Dead", "die", timing::dying},
});

/// Her upper body, and her legs too while they have nothing else to do.
constexpr auto gestures = std::to_array<PoseRow>({
    {"Draw", "draw", timing::drawing},
    {"Slash", "first", timing::with<timing::slashing, 0>, Extra::swing},
    {"Slash", "second", timing::with<timing::slashing, 1>, Extra::swing},
    {"Slash", "third", timing::with<timing::slashing, 2>, Extra::swing},
    {"RunAttack", "thrust", timing::thrusting, Extra::swing},
    {"Sheathe", "sheathe", timing::sheathing},
    {"Defend", "parry", timing::parrying},
    {"Defend", "block", timing::blocking},
    {"Defend", "guard", timing::guarding},
    {"Shoot", "shoot", timing::shooting, Extra::running},
    {"Reload", "reload", timing::reloading, Extra::running},
    {"UseItem", "drink", timing::with<timing::using_item, ItemEffect::heal>},
    {"UseItem", "smoke", timing::with<timing::using_item, ItemEffect::smoke>},
    {"UseItem", "throw", timing::with<timing::using_item, ItemEffect::bomb>},
});

struct Playing {
    std::string_view animation;
    Progress progress;
    Extra extra = Extra::none;

    Cel cel(std::string_view layer, std::string_view variant = "") const {
        return {fmt::format("{}/{}{}", layer, animation, variant), progress};
    }
};

Playing playing(std::span<const PoseRow> rows, std::string_view state, int age, const PoseClues& clues) {
    for (const PoseRow& row : rows) {
        if (row.state != state) continue;
        if (const auto progress = row.when(clues)) return {row.animation, *progress, row.extra};
    }
    constexpr int loop_time = 30;
    return {state, {age % loop_time, loop_time}};
}

std::optional<Cel> arc_of(Playing swing, const HeroData& hero) {
    const std::optional<Progress> arc = arc_during(swing.progress);
    if (swing.extra != Extra::swing || !arc) return std::nullopt;
    swing.progress = *arc;
    if (hero.is_low()) return swing.cel("arc", "/low");
    return swing.cel("arc", hero.is<movement::InAir>() ? "/air" : "");
}

Cel legs_under(const Playing& gesture, const Playing& motion, const HeroData& hero) {
    if (hero.is_low()) return motion.cel("legs");
    if (hero.is<movement::Idle>()) return gesture.cel("legs");
    if (hero.is<movement::InAir>() && gesture.extra == Extra::swing) return gesture.cel("legs", "/air");
    return motion.cel("legs");
}

Cel upper_for(const Playing& gesture, const Playing& motion, const HeroData& hero) {
    if (hero.is_low()) return gesture.cel("upper", "/low");
    return gesture.cel("upper", gesture.extra == Extra::running && motion.animation == "run" ? "/running" : "");
}

}  // namespace

HeroPose pose_of(const PoseClues& clues) {
    const HeroData& hero = clues.hero;
    const Playing motion = playing(motions, hero.machines.main.leaf_name(), clues.recent.in_movement, clues);
    if (hero.is<action::Ready>()) return {motion.cel("legs"), motion.cel("upper"), std::nullopt};
    const Playing gesture = playing(gestures, hero.machines.sub.leaf_name(), clues.recent.in_action, clues);
    return {legs_under(gesture, motion, hero), upper_for(gesture, motion, hero), arc_of(gesture, hero)};
}

bool has_pose_row(std::string_view state) {
    const auto names_it = [&](const PoseRow& row) { return row.state == state; };
    // Ready is the one action with no gesture: her arms follow her legs.
    return state == "Ready" || std::ranges::any_of(motions, names_it) || std::ranges::any_of(gestures, names_it);
}

std::vector<std::string> pose_tags() {
    std::vector<std::string> tags;
    const auto add = [&](const PoseRow& row, std::string_view layer, std::initializer_list<const char*> variants) {
        for (const char* variant : variants) tags.push_back(Playing{row.animation, {}}.cel(layer, variant).tag);
    };
    for (const PoseRow& row : motions) {
        add(row, "legs", {""});
        add(row, "upper", {""});
    }
    for (const PoseRow& row : gestures) {
        add(row, "legs", {""});
        add(row, "upper", {"", "/low"});
        if (row.extra == Extra::running) add(row, "upper", {"/running"});
        if (row.extra == Extra::swing) {
            add(row, "legs", {"/air"});
            add(row, "arc", {"", "/air", "/low"});
        }
    }
    return tags;
}

}  // namespace dusk
