// The `check` command: finds the faults in the assets and in other files without playing.
#pragma once

#include <span>
#include <string>

#include "app/cli/command_line.hpp"
#include "content/assets.hpp"

namespace dusk {

/// `files` are levels, settings and saves. Warnings do not change the status. Throws for a fault in the assets.
ExitStatus check(Assets assets, std::span<const std::string> files);

}  // namespace dusk
