// The search of the hero's states: what it tries, and what it checks beyond the judge of one tick.
#pragma once

#include "proof/cell.hpp"
#include "proof/verdict.hpp"

namespace dusk {

/// Any held buttons, with any one press or none. A press is of a button that is down.
inline std::vector<Turn> all_inputs() {
    std::vector<Turn> turns;
    for (unsigned bits = 0; bits < 16; ++bits) {
        for (const int direction : {0, 1, -1}) {
            const Intent held{direction, (bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
            turns.push_back({held});
            for (const Button button : all_buttons) {
                const bool is_up = (button == Button::jump && !held.jump) || (button == Button::defend && !held.defend);
                if (Hero::buttons.has(button) && !is_up) turns.push_back({held, button});
            }
        }
    }
    return turns;
}

/// Every input in every surrounding.
inline std::vector<Turn> all_turns() {
    std::vector<Turn> turns;
    const auto add = [&](Around around, std::optional<StagedBlow> blow) {
        for (const Turn& input : all_inputs()) turns.push_back({input.held, input.press, around, blow});
    };
    for (const Around around : every<Around, around_names.size()>()) add(around, std::nullopt);
    for (const Around around : {Around::rock, Around::low_ceiling}) {
        // A blow of 0 lets her be seen hurt at every health.
        for (const int damage : {0, 1}) {
            for (const bool from_front : {true, false}) add(around, StagedBlow{damage, from_front});
        }
    }
    return turns;
}

struct HeroHash {
    std::size_t operator()(const HeroData& hero) const {
        const auto* slash = hero.machines.get_if<action::Slash>();
        const std::string_view legs = hero.machines.main.leaf_name();
        const std::string_view hands = hero.machines.sub.leaf_name();
        return fsm::hash_of(legs.front(), legs.back(), hands.front(), hands.back(), hero.machines.main.age(),
                            hero.machines.sub.age(), slash != nullptr ? slash->hit : 0, hero.body.feet.y,
                            hero.body.velocity.x, hero.body.velocity.y, hero.body.facing, hero.health, hero.ammo,
                            hero.invulnerable_ticks, hero.dodge_cooldown, hero.parry_rearm);
    }
};

/// A shot must leave her legs as they would have been without it. In Sheathe it also ends the attack, which frees them.
inline bool shot_disturbs_hero(Cell& cell, const HeroData& before, const HeroData& after, Turn turn) {
    if (turn.press != Button::shoot || turn.blow || before.is<action::Attack>()) return false;
    HeroData without = before;
    turn.press.reset();
    cell.play(without, turn);
    return without.machines.main != after.machines.main || without.body != after.body;
}

inline bool comes_to_rest(Cell& cell, HeroData hero) {
    for (int tick = 0; tick < 20 && !(hero.is<movement::Idle>() && hero.is<action::Ready>()); ++tick)
        cell.play(hero, {});
    return hero.is<movement::Idle>() && hero.is<action::Ready>();
}

struct HeroSearch {
    fsm::Exploration<Turn> found;
    std::string unreached;  // a line for each state and edge
    std::size_t ticks = 0;
};

inline HeroSearch search_hero(Cell& cell, const std::vector<Turn>& turns) {
    fsm::Coverage coverage({movement::Machine::describe(), action::Machine::describe()});
    std::size_t ticks = 0;

    const auto step = [&](HeroData& hero, const Turn& turn) -> std::string_view {
        if (!Cell::can_happen(turn.around, hero)) return {};
        ++ticks;
        const HeroData before = hero;
        const std::string_view broken = cell.play(hero, turn);
        tick_off(coverage, cell.journal);
        if (!broken.empty()) return broken;
        return shot_disturbs_hero(cell, before, hero, turn) ? "shoot_while_running_or_jumping" : "";
    };
    const auto check = [&](const HeroData& hero) -> std::string_view {
        return comes_to_rest(cell, hero) ? "" : "she can always get back to Idle and Ready";
    };
    auto found = fsm::explore(cell.fresh_hero(), turns, step, check, HeroHash{});
    return {std::move(found), coverage.list_unreached(), ticks};
}

}  // namespace dusk
