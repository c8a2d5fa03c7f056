// Compiles as it is. Each macro switches on one mistake, which the library must turn into a compile error.
#include "fsm/machine.hpp"

namespace {

struct Room {};
struct Push {};
struct Pull {};
struct Shout {};

struct Open : fsm::State {
#ifdef DATA_WITHOUT_EQUALITY
    int angle = 0;
#endif
#ifdef HOOK_WITH_WRONG_SIGNATURE
    void on_enter() {}
#endif
#ifdef ONLY_HANDLER_WITH_WRONG_SIGNATURE
    void on(Room&, Shout) {}
#endif
};
struct Broken : fsm::State {};

struct Shut : fsm::State {
    fsm::To<Open> on(Room&, Push) {
#ifdef UNDECLARED_TRANSITION
        return fsm::go<Broken>;
#else
        return fsm::go<Open>;
#endif
    }
#ifdef HANDLER_WITH_WRONG_SIGNATURE
    fsm::Stay on(const Room&, Pull) { return fsm::handled; }
#endif
};

struct Chart {
    static constexpr std::string_view name = "door";
    using Context = Room;
    using States = fsm::List<Shut, Open, Broken>;
    using Events = fsm::List<Push, Pull>;
};

}  // namespace

int main() {
    Room room;
    fsm::Machine<Chart> door;
    door.dispatch(room, Push{});
#ifdef UNLISTED_EVENT
    door.dispatch(room, Shout{});
#endif
#ifdef UNDECLARED_RESET
    door.reset(room);
#endif
    return door.is<Open>() ? 0 : 1;
}
