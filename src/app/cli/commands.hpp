#pragma once

#include "app/cli/command_line.hpp"

namespace dusk {

/// Does what was typed. Whatever goes wrong is told on standard error, and nothing is thrown.
ExitStatus carry_out(const Arguments& arguments);

}  // namespace dusk
