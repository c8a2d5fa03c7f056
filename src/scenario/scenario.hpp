// A scenario as it was read. docs/scenarios.md describes the language.
#pragma once

#include <deque>

#include "game/results/records.hpp"
#include "scenario/command.hpp"

namespace dusk {

struct Scenario {
    /// A command, by its place in `text`. Kept parsed, a long scenario would take thirty times its size.
    struct Line {
        int number = 0;
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };

    command::Any command_on(const Line& line) const;

    std::filesystem::path file;
    Assets assets;                     // its own copy, since it may add a level
    std::optional<std::size_t> level;  // where it starts; none is the title
    std::string text;
    std::deque<Line> lines;
    std::vector<std::string> warnings;  // each "file:line: ..."
    std::optional<Save> saved;          // what the title can continue
    Records records{};
    std::optional<std::size_t> lesson;  // where it starts, in place of the title
};

inline constexpr int scenario_format = 1;

/// Both throw a FileError at the first fault. `file` is for messages, and for finding level files.
Scenario parse_scenario(std::string_view text, const std::filesystem::path& file, const Assets& assets);
Scenario load_scenario(const std::filesystem::path& file, const Assets& assets);

}  // namespace dusk
