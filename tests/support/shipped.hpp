// The game's own assets, loaded once for all the tests of a program.
#pragma once

#include "scenario/runner.hpp"
#include "support/kinds.hpp"

namespace dusk {

inline std::filesystem::path project_root() { return DUSKPASS_ROOT; }

inline const Assets& shipped() {
    static const Assets assets(project_root() / "assets");
    return assets;
}

inline ItemId item_called(std::string_view id) { return shipped().content.items.find(id).value(); }

/// A scenario written in a test, with its runner.
struct Played {
    explicit Played(std::string_view text, const Assets& assets = shipped())
        : scenario(parse_scenario(text, "inline.scenario", assets)), runner(scenario) {}
    Played(const Played&) = delete;
    Played& operator=(const Played&) = delete;
    ~Played() = default;

    const World& world() const { return runner.game().world; }
    const Content& content() const { return scenario.assets.content; }

    Scenario scenario;
    Runner runner;
};

}  // namespace dusk
