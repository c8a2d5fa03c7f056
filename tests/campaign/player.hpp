// The test players. Like a person, each only looks at the game and presses buttons.
#pragma once

#include "campaign/defence.hpp"
#include "campaign/offence.hpp"
#include "campaign/supplies.hpp"
#include "campaign/travel.hpp"

namespace dusk {

inline Random seeded(int seed) { return {Random{}.state * static_cast<std::uint32_t>(2 * seed + 1)}; }

/// Plays the game as it is meant to be played, as well as her skill allows.
class Player {
public:
    Player(const Content& content, Guidebook& guidebook, Skill skill, int seed = 0)
        : content_(content), skill_(skill), travel_(guidebook, seeded(seed)), defence_(seeded(seed)) {}

    Input play(const Game& game) {
        const Sight sight{content_, game, skill_};
        if (game.stack.top_is<screens::Title>()) return sight.key(Button::confirm);
        if (!game.stack.top_is<screens::Play>()) return sight.key(key_to_craft(sight));
        if (game.world.hit_stop > 0 || !game.world.flow.is<flow::Running>()) return hold(held_);
        const Input input = decide(sight);
        held_ = input.held;
        return input;
    }

private:
    /// In order of urgency.
    Input decide(const Sight& sight) {
        const std::optional<Input> guard = defence_.answer(sight);
        if (const auto leap = travel_.carry_on(sight)) return *leap | work_the_gun(sight, false);
        if (sight.her.is<movement::InAir>()) return hold(held_ & Buttons{Button::jump});
        if (sight.her.is<movement::Hurt, movement::Dead, movement::Dodge, action::UseItem>()) return {};
        if (guard) return *guard;

        const EnemyData* foe = choose_foe(sight);
        if (const auto item = item_wanted(sight, foe)) return sight.use(*item);
        if (foe != nullptr) return offence_.attack(sight, *foe) | work_the_gun(sight, true);
        if (sight.her.is_swinging() || is_bomb_in_the_air(sight)) return {};
        if (recipe_wanted(sight) != nullptr) return tap(Button::bag);
        return travel_.go_on(sight) | work_the_gun(sight, false);
    }

    static bool is_bomb_in_the_air(const Sight& sight) {
        return std::ranges::count(sight.world.missiles, MissileKind::bomb, &Missile::kind) > 0;
    }

    const Content& content_;
    Skill skill_;
    Travel travel_;
    Defence defence_;
    Offence offence_;
    Buttons held_;
};

/// Only runs at the first enemy, jumps and mashes attack, each to a rhythm in ticks.
struct Masher {
    int attack_every = 0;
    int jump_every = 0;  // 0 is never
    bool runs = true;

    Input play(const Game& game) const {
        const int side = sign(game.world.enemies[0].body.feet.x - game.world.hero.body.feet.x);
        Input input = towards(side, runs);
        if (game.ticks % attack_every == 0) input.pressed.add(Button::attack);
        if (jump_every > 0 && game.ticks % jump_every < jump_every * 2 / 3) input.held.add(Button::jump);
        return input;
    }
};

}  // namespace dusk
