#include "app/cli/scenario_test.hpp"

#include <fmt/format.h>

#include <iostream>

#include "app/window/picture.hpp"
#include "content/output_file.hpp"
#include "scenario/runner.hpp"
#include "view/paint/screenshot.hpp"

namespace dusk {
namespace {

/// Follows a runner as the window would, so that a screenshot has the same camera and sparks.
class Photographer {
public:
    Photographer(const Assets& assets, const Language& language, const Game& start, const Arguments& arguments)
        : assets_(assets),
          status_{.inspecting = arguments.inspect, .showing_boxes = arguments.boxes},
          history_(start),
          picture_(paper_, assets) {
        picture_.set_text(language.text(assets));
        picture_.reset(assets_, history_);
    }

    void follow(const Runner& runner) {
        history_.add(runner.game(), runner.input(), runner.journal());
        picture_.advance(assets_, history_);
    }

    void photograph(const std::filesystem::path& file) {
        picture_.draw(assets_, history_, status_);
        save_screenshot(paper_, file);
    }

private:
    const Assets& assets_;
    Status status_;
    RewindHistory history_;
    Canvas paper_;
    Picture picture_;
};

void make_frames_folder(const std::filesystem::path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) throw FileError(folder, 1, "cannot make this folder; name a place that can be written to");
}

}  // namespace

ExitStatus test_scenario(const Scenario& scenario, const Language& language, const Arguments& arguments) {
    for (const std::string& warning : scenario.warnings) std::cerr << warning << '\n';
    std::optional<OutputFile> trace = OutputFile::if_named(arguments.trace);
    if (!arguments.frames.empty()) make_frames_folder(arguments.frames);

    Runner runner(scenario);
    std::optional<Photographer> photographer;
    if (!arguments.screenshot.empty() || !arguments.frames.empty()) {
        photographer.emplace(scenario.assets, language, runner.game(), arguments);
    }
    while (runner.step()) {
        if (trace) trace->write(trace_line(scenario.assets, runner.game(), runner.journal()) + "\n");
        if (photographer) photographer->follow(runner);
        if (!arguments.frames.empty()) {
            photographer->photograph(arguments.frames / fmt::format("{:06}.png", runner.game().ticks));
        }
    }
    if (!arguments.screenshot.empty()) {
        // With no tick, the picture is of whatever the scenario set up.
        if (runner.game().ticks == 0) photographer.emplace(scenario.assets, language, runner.game(), arguments);
        photographer->photograph(arguments.screenshot);
    }

    if (runner.failure()) {
        std::cerr << *runner.failure() << '\n';
        return ExitStatus::expectation_failed;
    }
    std::cout << fmt::format("{}: passed at tick {}\n", scenario.file.string(), runner.game().ticks);
    return ExitStatus::success;
}

}  // namespace dusk
