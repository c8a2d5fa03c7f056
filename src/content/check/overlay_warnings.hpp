// A misspelt name in a folder that lies over the shipped one breaks nothing: the shipped file, text or tag is used
// in its place. So it has to be looked for.
#pragma once

#include <string>
#include <vector>

#include "content/assets.hpp"

namespace dusk {

/// What is in the top folder and is never read. With a single folder there is nothing to compare, and no warning.
std::vector<std::string> overlay_warnings(const Assets& assets);

}  // namespace dusk
