// Any bytes are either refused with a FileError, or are a scenario that can be played and traced.
#include "content/file_error.hpp"
#include "content/words.hpp"
#include "scenario/trace.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

constexpr int most_ticks = 300;

/// Such a line would send the parser to any file on this machine.
bool names_a_level_by_path(std::string_view text) {
    return std::ranges::any_of(split(lower_case(text), "\r\n"), [](const std::string& line) {
        return line.find("level") != std::string::npos && line.find('/') != std::string::npos;
    });
}

void try_scenario(std::string_view text) {
    try {
        const Scenario scenario = parse_scenario(text, project_root() / "tests/fuzz/input.scenario", shipped());
        Runner runner(scenario);
        for (int tick = 0; tick < most_ticks && runner.step();) ++tick;
        (void)trace_line(scenario.assets, runner.game(), runner.journal());
    } catch (const FileError&) {
        return;
    }
}

}  // namespace
}  // namespace dusk

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view text(data, size);
    if (dusk::names_a_level_by_path(text)) return -1;
    dusk::try_scenario(text);
    return 0;
}
