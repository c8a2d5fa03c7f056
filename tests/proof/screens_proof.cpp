// Searches the real screen stack, with a small bag, until no new state appears.
#include <gtest/gtest.h>

#include "proof/verdict.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

/// A key goes down, stays down for a second tick, and comes up. No key at all stands for reaching the last exit.
struct Keystroke {
    Buttons buttons;
    std::optional<Pointer> pointer{};  // with no key, the mouse moves
};

std::string to_string(const Keystroke& key) {
    if (key.pointer) return fmt::format("point {}", key.pointer->entry);
    std::string line = key.buttons.any() ? "press" : "reach the last exit";
    for (const Button button : all_buttons) line += key.buttons.has(button) ? fmt::format(" {}", name_of(button)) : "";
    return line;
}

/// Every button alone, and the keys that press two.
std::vector<Keystroke> all_keystrokes() {
    std::vector<Keystroke> keys{{},
                                {{Button::confirm, Button::attack}},
                                {{Button::cancel, Button::defend}},
                                {{Button::cancel, Button::pause}},
                                {{Button::up, Button::jump}}};
    for (const Button button : all_buttons) keys.push_back({{button}});
    for (const int entry : {1, Bag::slot_count}) keys.push_back({{}, Pointer{entry}});
    return keys;
}

struct Desk {
    screens::Stack stack;
    Bag bag;
    bool has_save = false;

    bool operator==(const Desk&) const = default;
};

int selection(const screens::Stack& stack, std::size_t level) {
    const auto* menu = stack.get_if<screens::Menu>(level);
    return menu != nullptr ? menu->selected : 0;
}
int selection(const screens::Stack& stack) { return selection(stack, stack.size() - 1); }

struct DeskHash {
    std::size_t operator()(const Desk& desk) const {
        std::size_t hash = 0;
        for (std::size_t level = 0; level < desk.stack.size(); ++level)
            hash = fsm::hash_of(hash, 1, selection(desk.stack, level));
        for (const Bag::Slot& slot : desk.bag.slots()) hash = fsm::hash_of(hash, slot.item + 1, slot.count);
        return hash;
    }
};

/// The rules of the bag and crafting, as a judge of one keystroke.
struct Stroke {
    const Game& before;
    const Game& after;
    Buttons key;
    const Items& items;

    bool is_on(std::string_view screen) const { return before.stack.top_name() == screen; }
    bool opens(std::string_view screen) const {
        return after.stack.top_name() == screen && after.stack.size() == before.stack.size() + 1 &&
               selection(after.stack) == 0;
    }
    bool changes_nothing() const { return after.stack == before.stack && after.world == before.world; }
    bool keeps_what_is_beneath() const {
        for (std::size_t level = 0; level < after.stack.size(); ++level) {
            if (after.stack.name_at(level) != before.stack.name_at(level)) return false;
            if (selection(after.stack, level) != selection(before.stack, level)) return false;
        }
        return true;
    }

    bool moves_one_slot_within_the_grid() const {
        const int from = selection(before.stack);
        const int to = selection(after.stack);
        if (key.has(Button::left)) return to == (from % Bag::columns == 0 ? from : from - 1);
        if (key.has(Button::right)) return to == (from % Bag::columns == Bag::columns - 1 ? from : from + 1);
        if (key.has(Button::up)) return to == (from < Bag::columns ? from : from - Bag::columns);
        return !key.has(Button::down) || to == (from + Bag::columns >= Bag::slot_count ? from : from + Bag::columns);
    }

    bool crafts_all_or_nothing() const {
        const auto& craft = *before.stack.top_if<screens::Craft>();
        const std::optional<ItemId> second = craft.item(before.world);
        const auto recipe = std::ranges::find_if(items.recipes, [&](const Recipe& some) {
            return second && std::minmax(some.first, some.second) == std::minmax(craft.first, *second);
        });
        if (recipe == items.recipes.end()) return changes_nothing();
        bool is_possible = true;
        bool is_done = after.stack.top_name() == "Bag" && keeps_what_is_beneath();
        for (ItemId item = 0; item < static_cast<ItemId>(items.all.size()); ++item) {
            const int left =
                before.world.bag.count(item) - (item == recipe->first ? 1 : 0) - (item == recipe->second ? 1 : 0);
            const int wanted = left + (item == recipe->result ? recipe->count : 0);
            is_possible = is_possible && left >= 0 && wanted <= Bag::stack_limit;
            is_done = is_done && after.world.bag.count(item) == wanted;
        }
        return is_possible ? is_done : changes_nothing();
    }

    std::string_view broken_by_confirm() const {
        if (is_on("Bag")) {
            const bool has_item = before.world.bag.item_in(selection(before.stack)).has_value();
            return (has_item ? opens("Actions") : changes_nothing()) ? "" : "confirm_opens_actions";
        }
        if (is_on("Craft")) return crafts_all_or_nothing() ? "" : "crafting_is_all_or_nothing";
        return after.stack.top_name() != "Craft" || opens("Craft") ? "" : "craft_opens_a_second_bag";
    }

    std::string_view broken_rule() const {
        if (is_on("Play")) return !key.has(Button::bag) || opens("Bag") ? "" : "bag_opens_with_b";
        if (!is_on("Bag") && !is_on("Actions") && !is_on("Craft")) return "";
        if (key.has(Button::confirm)) return broken_by_confirm();
        if (key.has(Button::cancel)) {
            const bool pops_one = after.stack.size() == before.stack.size() - 1 && keeps_what_is_beneath();
            return pops_one && after.world == before.world ? "" : "cancel_goes_back_one_step";
        }
        if (after.world != before.world) return "input_falls_down_the_stack";
        if (after.stack.size() != (key.has(Button::bag) ? 1 : before.stack.size())) return "input_falls_down_the_stack";
        return is_on("Actions") || moves_one_slot_within_the_grid() ? "" : "bag_opens_with_b";
    }
};

/// She stands wounded on a flat floor, so that only the screens and the bag vary.
class Counter {
public:
    Counter() {
        // No bag can hold this result, so that "no room" is met without a full one.
        content_.items.recipes.push_back(
            {item_called("water"), item_called("potion"), item_called("iron"), Bag::stack_limit + 1});
    }

    Desk first_desk() const { return {start_.stack, start_.world.bag}; }

    std::string_view play(Desk& desk, Keystroke key, fsm::Coverage& coverage) {
        Game game = start_;
        game.stack = desk.stack;
        game.world.bag = desk.bag;
        if (desk.has_save) game.saved = save_;
        if (!key.buttons.any() && !key.pointer) {
            flow::Context level{game.world, content_, journal_};
            game.world.flow.start_in(level, flow::Finished{});
        }
        const Game before = game;
        tick(game, {key.buttons, key.buttons, key.pointer}, coverage);
        std::string_view broken = Stroke{before, game, key.buttons, content_.items}.broken_rule();

        const bool is_out_of_range = selection(game.stack) >= std::max(screens::entry_count(game.stack), 1);
        if (is_out_of_range) broken = "the selection stays within its menu";

        const screens::Stack changed = game.stack;
        tick(game, {key.buttons, {}}, coverage);
        const bool is_left_alone =
            game.world.hero.is<action::Ready, action::UseItem>() && !game.world.hero.is<movement::Jump>();
        const bool has_changed = changed.top_name() != before.stack.top_name();
        if (broken.empty() && has_changed && (!is_left_alone || game.stack.top_name() != changed.top_name())) {
            broken = "a_new_screen_needs_a_fresh_press";
        }

        desk = {game.stack, game.world.bag, game.saved.has_value()};
        if (game.stack.top_is<screens::Ending>())
            desk.stack = screens::Stack(screens::Ending{{{}, screens::Ending::deaf_ticks}});
        if (game.stack.name_at(0) != "Play") desk.bag = {};  // whatever starts next brings its own
        return broken;
    }

private:
    void tick(Game& game, Input input, fsm::Coverage& coverage) {
        game.tick(content_, input, journal_);
        tick_off(coverage, journal_);
    }

    static Game wounded_with_a_small_bag(Played& played) {
        played.runner.run();
        return played.runner.game();
    }

    Played played_{"give herb 2\ngive water 2\ngive potion\nset hero.health 10\nwait 1"};
    Content content_ = played_.content();
    Game start_ = wounded_with_a_small_bag(played_);
    Save save_ = Save::of(World::begin(content_, 0));
    Journal journal_;
};

/// Cancel leads out of every submenu, confirm out of the ending, and the title's third entry into training.
bool gets_back_to_play(Counter& counter, Desk desk) {
    fsm::Coverage ignored({});
    for (int step = 0; step < 12 && !desk.stack.top_is<screens::Play>(); ++step) {
        const Button forwards = desk.stack.top_is<screens::Title>() && selection(desk.stack) != 2
                                    ? (selection(desk.stack) < 2 ? Button::down : Button::up)
                                    : Button::confirm;
        counter.play(desk, {{desk.stack.size() > 1 ? Button::cancel : forwards}}, ignored);
    }
    return desk.stack.top_is<screens::Play>();
}

TEST(Proof, TheScreensKeepTheBagsRulesInEveryReachableState) {
    const std::vector<Keystroke> keys = all_keystrokes();
    Counter counter;
    fsm::Coverage coverage({screens::Stack::describe()});

    const auto step = [&](Desk& desk, Keystroke key) { return counter.play(desk, key, coverage); };
    const auto check = [&](const Desk& desk) -> std::string_view {
        return gets_back_to_play(counter, desk) ? "" : "there is always a way back to Play";
    };
    const auto found = fsm::explore(counter.first_desk(), keys, step, check, DeskHash{});

    ASSERT_EQ(counter_example(found), "");
    EXPECT_EQ(coverage.list_unreached(), "") << "these were never reached";
    fmt::print("screens: {} states, {} keystrokes tried\n", found.values, found.values * keys.size());
}

}  // namespace
}  // namespace dusk
