// A search finds a planted bug and prints the shortest way to it. Then it shows that the mended chart has none.
//
// The knight is invulnerable while he rolls. The flawed Rolling clears the flag when its time is up, and forgets
// that a roll can also end at a ledge. The mended one clears it in its exit hook, which runs on every way out.
#include <iostream>

#include "fsm/search.hpp"

using fsm::go;
using fsm::To;

struct Knight {
    bool is_invulnerable = false;
    int stamina = 0;

    bool operator==(const Knight&) const = default;  // a search stops at what it has seen before
};

struct Tick {};
struct Roll {};
struct Ledge {};
struct Land {};
enum class Why { tired };

/// The states are nested only so that one chart can be built with the bug and without.
template <bool is_mended>
struct Chart {
    struct Standing;
    struct Rolling;
    struct Falling;

    struct OnGround : fsm::State {
        To<Falling> on(Knight&, Ledge) { return go<Falling>; }
    };

    struct Standing : OnGround {
        fsm::Stay on(Knight& knight, Tick) {
            if (knight.stamina < 3) ++knight.stamina;
            return fsm::handled;
        }
        To<Rolling> on(Knight& knight, Roll) {
            if (knight.stamina < 2) return fsm::refuse(Why::tired);
            knight.stamina -= 2;
            return go<Rolling>;
        }
    };

    struct Rolling : fsm::Timed<OnGround> {
        static constexpr fsm::After<> timeout = 3;

        void on_enter(Knight& knight) { knight.is_invulnerable = true; }
        void on_exit(Knight& knight) {
            if (is_mended) knight.is_invulnerable = false;
        }
        To<Standing> on(Knight& knight, fsm::TimeUp) {
            if (!is_mended) knight.is_invulnerable = false;  // the bug: this is not the only way out
            return go<Standing>;
        }
    };

    struct Falling : fsm::State {
        To<Standing> on(Knight&, Land) { return go<Standing>; }
    };

    struct Swimming : fsm::State {};  // nothing leads here, and the search says so

    static constexpr std::string_view name = "knight";
    using Context = Knight;
    using States = fsm::List<OnGround, Standing, Rolling, Falling, Swimming>;
    using Events = fsm::List<Tick, Roll, Ledge, Land>;
    using Clock = Tick;
};

template <class Searched>
fsm::SearchResult search() {
    using Machine = fsm::Machine<Searched>;
    const auto rule = [](const Machine& machine, const Knight& knight) {
        return knight.is_invulnerable == machine.template is<typename Searched::Rolling>();
    };
    return fsm::search<Machine>(Knight{}, std::tuple{Tick{}, Roll{}, Ledge{}, Land{}}, rule);
}

int main() {
    const fsm::SearchResult flawed = search<Chart<false>>();
    const fsm::SearchResult mended = search<Chart<true>>();
    std::cout << "The rule: he is invulnerable while he rolls, and only then.\n\n";
    std::cout << "With the bug. " << fsm::to_string(flawed) << "\nMended. " << fsm::to_string(mended);
    return flawed.is_rule_broken && flawed.inputs.size() == 4 && mended.is_complete ? 0 : 1;
}
