// Seeded rough maps, and a monkey at the keyboard.
#pragma once

#include "support/shipped.hpp"

namespace dusk {

/// Steps, pits, spikes, planks, crawlways and cracked rock, with a few enemies and a well-stocked bag.
inline std::string rough_scenario(Random& random) {
    constexpr int columns = 60;
    constexpr int rows = 14;
    std::vector<std::string> map(rows, std::string(columns, '.'));
    const auto put = [&](int column, int row, char mark) {
        map.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column)) = mark;
    };
    int floor = 10;
    for (int column = 0; column < columns; ++column) {
        const bool is_start = column >= 24 && column <= 36;
        if (column % 3 == 0) floor = is_start ? 10 : std::clamp(floor + random.below(5) - 2, 7, 12);
        const int feature = is_start ? -1 : random.below(16);
        for (int row = floor; row < rows && feature != 0; ++row) put(column, row, '#');
        if (feature == 1) put(column, floor - 1, '^');
        if (feature == 2) put(column, floor - 1, '%');
        if (feature >= 3 && feature <= 5) put(column, floor - 3, '#');
        if (random.below(3) == 0) put(column, floor - 4, '=');
    }
    put(30, 9, '@');

    std::string text = "map\n";
    for (const std::string& row : map) text += row + "\n";
    text += "end\n";
    for (const Item& item : shipped().content.items.all) {
        text += "give " + item.id + (random.below(6) == 0 ? " 98\n" : " 3\n");
    }
    for (const char* offset : {" -80\n", " 60\n", " 90\n"}) {
        const auto kind = static_cast<std::size_t>(random.below(static_cast<int>(all_enemy_kinds().size())));
        text += "spawn " + std::string(all_enemy_kinds()[kind]->name) + offset;
    }
    return text;
}

/// Presses anything, often several at once, and lingers in the bag's menus long enough to craft.
class Monkey {
public:
    explicit Monkey(Random random) : random_(random) {}

    Input next(const Game& game) {
        const bool in_menu = !game.stack.top_is<screens::Play>();
        Input input{held_, {}};
        for (const Button button : all_buttons) {
            if (held_.has(button) && random_.below(in_menu ? 2 : 12) == 0) input.held.remove(button);
            if (random_.below(rarity(button, in_menu)) != 0) continue;
            // Leaving Pause by its second entry would end the game under test.
            if (button == Button::confirm && game.stack.top_is<screens::Pause>()) continue;
            input.held.add(button);
            input.pressed.add(button);
        }
        held_ = input.held;
        return input;
    }

private:
    static int rarity(Button button, bool in_menu) {
        if (button == Button::pause) return 600;
        if (button == Button::bag) return 90;
        if (button == Button::cancel) return 30;
        const bool is_for_menus = button <= Button::down || button == Button::confirm;
        if (in_menu) return is_for_menus ? 5 : 20;
        return button == Button::left || button == Button::right || button == Button::run ? 14 : 45;
    }

    Random random_;
    Buttons held_;
};

/// A game on a rough map, before its first tick.
struct RoughGame {
    explicit RoughGame(int seed)
        : random{0x2545f491U * static_cast<std::uint32_t>(seed)}, played(rough_scenario(random)), monkey(random) {
        played.runner.run();
        game = played.runner.game();
    }

    void tick() { game.tick(played.content(), monkey.next(game), journal); }

    Random random;
    Played played;
    Monkey monkey;
    Game game;
    Journal journal;
};

}  // namespace dusk
