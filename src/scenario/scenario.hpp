// A scenario as it was read. docs/scenarios.md describes the language.
#pragma once

#include "scenario/condition.hpp"

namespace dusk {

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
struct Prefer {
    Preference preference{};
    int value = 0;
};
struct Spawn {
    EnemyKind kind{};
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
struct Wait {
    int ticks = 0;
};
struct Until {
    Condition condition;
};
struct Expect {
    Condition condition;
};

using Any = std::variant<Give, Set, Prefer, Spawn, Hit, Hold, Release, Tap, Wait, Until, Expect>;

}  // namespace command

struct Scenario {
    struct Line {
        int number = 0;
        command::Any command;
    };

    std::filesystem::path file;
    Assets assets;                     // its own copy, since it may add a level
    std::optional<std::size_t> level;  // where it starts; none is the title
    std::vector<Line> lines;
    std::vector<std::string> warnings;  // each "file:line: ..."
    std::optional<Save> saved;          // what the title can continue
};

inline constexpr int scenario_format = 1;
inline constexpr int until_limit = 600;
/// A day of play, far above real use. It keeps a slip from running for ever.
inline constexpr int max_scenario_ticks = 24 * 60 * 60 * ticks_per_second;

/// Both throw a FileError at the first fault. `file` is for messages, and for finding level files.
Scenario parse_scenario(std::string_view text, const std::filesystem::path& file, const Assets& assets);
Scenario load_scenario(const std::filesystem::path& file, const Assets& assets);

}  // namespace dusk
