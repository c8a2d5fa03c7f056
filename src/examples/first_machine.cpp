// A first machine: a door with a lock. It shows states, events, a guard, a hook, a parent, and a state with data.
#include <iostream>

#include "fsm/machine.hpp"

struct Room {  // the context: what the states work on
    bool is_locked = false;
    int creaks = 0;
};

struct Push {};  // the events
struct Kick {};
enum class Why { locked };

struct Open;  // declared ahead, because the states go to each other
struct Dented;

struct Shut : fsm::State {                // a parent: both of its children inherit Push
    fsm::To<Open> on(Room& room, Push) {  // the return type lists where a handler may go
        if (room.is_locked) return fsm::refuse(Why::locked);
        return fsm::go<Open>;
    }
};
struct Whole : Shut {
    fsm::To<Dented> on(Room&, Kick);  // Dented holds data and is not defined yet, so this body comes below it
};
struct Dented : Shut {
    int depth = 0;
    bool operator==(const Dented&) const = default;
};
struct Open : fsm::State {
    void on_enter(Room& room) { ++room.creaks; }
    fsm::To<Shut> on(Room&, Push) { return fsm::go<Shut>; }
};

fsm::To<Dented> Whole::on(Room&, Kick) { return fsm::go<Dented>(3); }

struct Chart {
    static constexpr std::string_view name = "door";
    using Context = Room;
    using States = fsm::List<Shut, Whole, Dented, Open>;  // the first leaf is the initial state
    using Events = fsm::List<Push, Kick>;
};

int main() {
    Room room{.is_locked = true};
    fsm::Machine<Chart> door;
    door.start(room);

    const fsm::Outcome outcome = door.dispatch(room, Push{});
    std::cout << "A push is refused by " << outcome.by << '\n';
    door.dispatch(room, Kick{});
    std::cout << "After a kick: " << door.path() << ", " << door.get_if<Dented>()->depth << " mm deep\n";
    room.is_locked = false;
    door.dispatch(room, Push{});
    std::cout << "Unlocked and pushed: " << door.path() << '\n';
    return outcome.is_refused() && door.is<Open>() && room.creaks == 1 ? 0 : 1;
}
