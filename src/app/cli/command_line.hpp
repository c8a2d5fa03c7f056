#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace dusk {

enum class ExitStatus : std::uint8_t { success = 0, expectation_failed = 1, bad_input = 2 };

enum class Command : std::uint8_t { play, test, watch, check, chart };

/// What was typed. A path or name that was not given is empty.
struct Arguments {
    Command command = Command::play;
    std::filesystem::path assets;
    std::string level;
    std::string lesson;
    std::string language;
    std::vector<std::string> to_check;
    std::vector<std::filesystem::path> scenarios;
    std::filesystem::path record;
    std::filesystem::path trace;
    std::filesystem::path screenshot;
    std::filesystem::path frames;
    int from_tick = 0;
    bool inspect = false;
    bool boxes = false;
    bool list_charts = false;
    std::string chart;
    std::string chart_format = "mermaid";
};

/// Gives a status when it has answered by itself: with help, the version, or what is wrong with the usage.
std::variant<Arguments, ExitStatus> read_command_line(int argc, const char* const* argv);

}  // namespace dusk
