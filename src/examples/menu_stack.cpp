// Menus on a pushdown stack. No menu knows what is under it: it pops, with a result if it has one.
#include <iostream>
#include <string>

#include "fsm/pushdown.hpp"

using fsm::Pop;
using fsm::Push;
using fsm::Stay;
using fsm::To;

struct Game {
    int gold = 50;
    int frames_played = 0;
};

struct Tick {};
struct Confirm {};
struct Cancel {};
struct MenuKey {};
struct Agreed {};  // a result: it arrives as an event in the state beneath

/// A parent shares its code with its children. Every menu goes back in the same way.
struct Menu : fsm::State {
    To<Pop<>> on(Game&, Cancel) { return fsm::pop; }
};

struct Question : Menu {
    std::string text;  // a state may own things

    void on_enter(Game&) { std::cout << "    \"" << text << "\"\n"; }
    To<Pop<Agreed>> on(Game&, Confirm) { return fsm::pop_with(Agreed{}); }
};

struct Notice : Menu {
    void on_enter(Game& game) { std::cout << "    \"Thank you. You have " << game.gold << " gold left.\"\n"; }
};

struct Shop : Menu {
    To<Push<Question>> on(Game&, Confirm) { return fsm::push<Question>("A potion for 30 gold?"); }
    To<Push<Notice>> on(Game& game, Agreed) {
        game.gold -= 30;
        return fsm::push<Notice>;
    }
    // No menu above takes this key, so it falls down to here, and closes them all.
    To<Pop<>> on(Game&, MenuKey) { return fsm::pop; }
};

struct Playing : fsm::State {
    void on_pause(Game&) { std::cout << "    (the world stands still)\n"; }
    void on_resume(Game&) { std::cout << "    (the world moves again)\n"; }
    Stay on(Game& game, Tick) {
        ++game.frames_played;
        return fsm::handled;
    }
    To<Push<Shop>> on(Game&, MenuKey) { return fsm::push<Shop>; }
};

struct Chart {
    static constexpr std::string_view name = "screens";
    static constexpr std::size_t depth = 3;
    using Context = Game;
    using States = fsm::List<Playing, Menu, Shop, Question, Notice>;
    using Events = fsm::List<Tick, Confirm, Cancel, MenuKey, Agreed>;
};

/// One frame: a key is offered from the top down, and then only the top is updated.
template <class Key>
void press(fsm::Pushdown<Chart>& stack, Game& game, Key key) {
    std::cout << fsm::name_of<Key> << '\n';
    stack.offer(game, key);
    stack.update(game, Tick{});
    std::cout << "    stack:";
    for (std::size_t level = 0; level < stack.size(); ++level) std::cout << ' ' << stack.name_at(level);
    std::cout << '\n';
}

int main() {
    Game game;
    fsm::Pushdown<Chart> stack;
    stack.start(game);

    press(stack, game, MenuKey{});
    press(stack, game, Confirm{});
    press(stack, game, Cancel{});
    press(stack, game, Confirm{});
    press(stack, game, Confirm{});
    press(stack, game, MenuKey{});
    return stack.top_is<Playing>() && game.gold == 20 && game.frames_played == 1 ? 0 : 1;
}
