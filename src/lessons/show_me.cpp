#include "lessons/show_me.hpp"

#include <functional>

namespace dusk::lessons {
namespace {

constexpr Buttons held_buttons{Button::left, Button::right, Button::run, Button::down, Button::defend};

/// A way to stand or go, with at most one press. The simplest come first, so that they win a tie.
std::vector<Buttons> moves_of(const Lesson::Step& step) {
    using enum Button;
    std::vector<Buttons> gaits{{}};
    if (!step.buttons.has(bag)) {
        for (const Buttons gait :
             {Buttons{right}, {left}, {defend}, {right, run}, {left, run}, {right, down}, {left, down}}) {
            if (!(gait - step.buttons - Buttons{left, right}).any()) gaits.push_back(gait);
        }
    }
    std::vector<Buttons> moves = gaits;
    for (const Button button : all_buttons) {
        if (!step.buttons.has(button) || held_buttons.has(button)) continue;
        for (const Buttons gait : gaits) moves.push_back(gait | Buttons{button});
    }
    return moves;
}

struct Attempt {
    Trial trial;
    int held_for = 0;

    std::size_t hash() const {
        const Yard& yard = trial.yard;
        return fsm::hash_of(yard.her.feet.x, yard.her.feet.y, yard.her.facing, yard.hands_age, yard.thrower_age,
                            yard.missiles.size(), std::hash<std::string>{}(trial.version->path()));
    }
    bool operator==(const Attempt&) const = default;
};

}  // namespace

void play_move(Trial& trial, const Lesson::Step& step, const Items& items, Buttons move, int tick, Journal& journal) {
    const Intent intent{.direction = direction_in(move),
                        .down = move.has(Button::down),
                        .run = move.has(Button::run),
                        .defend = move.has(Button::defend)};
    trial.tick(step, items, intent, tick == 0 ? move - held_buttons : Buttons{}, journal);
}

fsm::Exploration<Buttons> search_for(const Lesson::Goal& goal, const Lesson::Step& step, const Items& items,
                                     std::size_t limit) {
    Journal unheard = Journal::muted();
    const auto make_move = [&](Attempt& attempt, Buttons move) -> std::string_view {
        for (int tick = 0; tick < move_ticks; ++tick) {
            play_move(attempt.trial, step, items, move, tick, unheard);
            if (attempt.trial.meets(goal, attempt.held_for)) return goal.text;
        }
        return {};
    };
    const auto check_nothing = [](const Attempt&) { return std::string_view(); };
    return fsm::explore(Attempt{Trial(step)}, moves_of(step), make_move, check_nothing, std::mem_fn(&Attempt::hash),
                        limit);
}

}  // namespace dusk::lessons
