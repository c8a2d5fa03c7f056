// What a line of a scenario can do once the scenario has begun.
#pragma once

#include <variant>

#include "scenario/trace.hpp"

namespace dusk {

inline constexpr int until_limit = 600;
/// A day of play, far above real use. It keeps a slip from running for ever.
inline constexpr int max_scenario_ticks = 24 * 60 * 60 * ticks_per_second;

namespace command {

struct Give {
    ItemId item = 0;
    int count = 1;
};
struct Set {
    enum class Field : std::uint8_t { health, ammo, x, y };
    Field field{};
    int value = 0;
};
struct SetCount {
    ItemId item = 0;
    int count = 0;
};
struct Prefer {
    Preference preference{};
    int value = 0;
};
struct Spawn {
    const EnemyKind* kind = nullptr;
    int offset = 0;
};
struct Hit {
    StagedBlow blow;
};
struct Hold {
    Buttons buttons;
};
struct Release {
    Buttons buttons;
};
struct Tap {
    Buttons buttons;
};
struct Point {
    Pointer pointer;
};
struct Wait {
    int ticks = 0;
};
struct Until {
    Condition condition;
};
struct Expect {
    Condition condition;
};

using Any = std::variant<Give, Set, SetCount, Prefer, Spawn, Hit, Hold, Release, Tap, Point, Wait, Until, Expect>;

}  // namespace command

/// `rest` is what follows the verb. Throws a LineError.
command::Any parse_command(std::string_view verb, std::string_view rest, const Assets& assets);

}  // namespace dusk
