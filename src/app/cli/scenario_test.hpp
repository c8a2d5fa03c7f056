#pragma once

#include "app/cli/command_line.hpp"
#include "app/profile/language.hpp"
#include "scenario/scenario.hpp"

namespace dusk {

/// Runs a scenario with no window, says how it went, and writes the trace and pictures that were asked for, even
/// if it fails. Throws FileError.
ExitStatus test_scenario(const Scenario& scenario, const Language& language, const Arguments& arguments);

}  // namespace dusk
