#pragma once

#include "app/cli/command_line.hpp"
#include "content/assets.hpp"

namespace dusk {

/// A slip of the shell's completion must not cost a scenario or a map. Throws a FileError if a trace, a screenshot or
/// a recording would replace one of this run's inputs, any file of a kind that people write, or another output.
void refuse_to_overwrite(const Assets& assets, const Arguments& arguments);

}  // namespace dusk
