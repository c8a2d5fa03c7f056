// A test player. Like a person, she only looks at the game and presses buttons.
#pragma once

#include "campaign/fight/defence.hpp"
#include "campaign/fight/offence.hpp"
#include "campaign/fight/tricks.hpp"
#include "campaign/route/travel.hpp"
#include "campaign/supplies.hpp"

namespace dusk {

inline Random seeded(int seed) { return {Random{}.state * static_cast<std::uint32_t>(2 * seed + 1)}; }

class Player {
public:
    Player(Guidebook& guidebook, Skill skill, int seed = 0)
        : content_(guidebook.content()),
          skill_(skill),
          travel_(guidebook, seeded(seed)),
          defence_(seeded(seed)),
          rhythm_(Rhythm::of(seed)) {}

    const Errand& errand() const { return travel_.errand(); }

    Input play(const Game& game) {
        const Sight sight{content_, game, skill_};
        if (game.stack.top_is<screens::Title>()) return sight.key(Button::confirm);
        if (const auto* dialogue = game.stack.top_if<screens::Dialogue>()) return listen(*dialogue);
        if (game.stack.top_is<screens::Results>()) return after_reading(2 * screens::Results::stamp_at);
        if (!game.stack.top_is<screens::Play>()) return sight.key(key_to_craft(sight));
        if (game.world.hit_stop > 0 || !game.world.flow.is<flow::Running>()) return hold(held_);
        const Input input = decide(sight);
        held_ = input.held;
        return input;
    }

private:
    /// She skips no line. An entrance ends by itself.
    Input listen(const screens::Dialogue& dialogue) {
        if (dialogue.current(content_).kind == Line::Kind::entrance) return {};
        return after_reading(std::max(skill_.reading, ticks_per_second));
    }

    Input after_reading(int ticks) {
        read_for_ = (read_for_ + 1) % ticks;
        return read_for_ == 0 ? tap(Button::confirm) : Input{};
    }

    /// In order of urgency.
    Input decide(const Sight& sight) {
        const bool has_a_guard = skill_.style != Style::masher && skill_.style != Style::turtle;
        const std::optional<Input> guard = has_a_guard ? defence_.answer(sight) : std::nullopt;
        if (const auto leap = travel_.carry_on(sight)) return *leap | in_passing(sight);
        if (sight.her.is<movement::InAir>()) return hold(held_ & Buttons{Button::jump}) | in_passing(sight);
        if (sight.her.is<movement::Hurt, movement::Dead, movement::Dodge, action::UseItem>()) return {};

        const EnemyData* foe = choose_foe(sight);
        if (sight.is_on_thin_ice()) {
            if (const auto escape = get_off_thin_ice(sight, foe)) return *escape | in_passing(sight);
        }
        if (guard) return *guard;
        if (const auto item = item_wanted(sight, foe)) return sight.use(*item);
        const auto medicine = medicine_wanted(sight);
        if (const auto move = fight(sight, foe)) return *move | (medicine ? sight.pick(*medicine) : Input{});
        if (sight.her.is_swinging() || is_bomb_in_the_air(sight)) return {};
        if (recipe_wanted(sight) != nullptr) return tap(Button::bag);
        return travel_.go_on(sight) | in_passing(sight);
    }

    /// With nobody to fight she keeps going. Otherwise she stays for as long as she dares, and then steps aside.
    std::optional<Input> get_off_thin_ice(const Sight& sight, const EnemyData* foe) {
        if (foe == nullptr || sight.distance_to(foe->body.feet) > 5 * tile_size) {
            const Input onward = travel_.go_on(sight);
            if (onward != Input{}) return onward;
        }
        const Box ice = sight.floor_object()->body.box();
        const int last_moment = ticks_per_second / 3 + (ice.right - ice.left) / sight.tuning.ground.run_speed;
        if (sight.ice_holds_for() > last_moment) return std::nullopt;
        const int nearer = -sight.side_of(ice.centre());
        for (const int side : {nearer, -nearer}) {
            const int offset = (side > 0 ? ice.right : ice.left) - sight.her.body.feet.x + side * tile_size;
            const bool is_barred = foe != nullptr && sight.side_of(foe->body.feet) == side &&
                                   sight.distance_to(foe->body.feet) < std::abs(offset) + tile_size;
            if (sight.has_floor_for(offset) && !is_barred) return towards(side, true);
        }
        if (foe == nullptr || !sight.can_dodge(sight.side_of(foe->body.feet))) return std::nullopt;
        return towards(sight.side_of(foe->body.feet)) | tap(Button::dodge);
    }

    std::optional<Input> fight(const Sight& sight, const EnemyData* foe) {
        switch (skill_.style) {
            case Style::runner: return slip_past(sight, foe);
            case Style::masher: return mash(sight, foe, rhythm_);
            case Style::turtle: return shelter_and_poke(sight, foe);
            case Style::sniper: return snipe(sight, foe);
            case Style::all_round: break;
        }
        if (foe == nullptr) return jump_for_a_shot(sight);
        return offence_.attack(sight, *foe) | work_the_gun(sight, true);
    }

    /// What her hands do while her legs are busy.
    Input in_passing(const Sight& sight) const {
        const bool shoots = skill_.style == Style::all_round || skill_.style == Style::sniper;
        const bool swings = skill_.style == Style::all_round || skill_.style == Style::masher;
        return (shoots ? work_the_gun(sight, false) : Input{}) | (swings ? swing_in_passing(sight) : Input{});
    }

    static bool is_bomb_in_the_air(const Sight& sight) {
        return std::ranges::count(sight.world.missiles, MissileKind::bomb, &Missile::kind) > 0;
    }

    const Content& content_;
    Skill skill_;
    Travel travel_;
    Defence defence_;
    Offence offence_;
    Rhythm rhythm_;
    Buttons held_;
    int read_for_ = 0;
};

}  // namespace dusk
