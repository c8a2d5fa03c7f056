// What a level may hold and still load, but its maker can hardly have meant.
#pragma once

#include <string>
#include <vector>

#include "game/content.hpp"

namespace dusk {

/// Each reads "file:line: warning: ...". `level` is an index into the content's levels.
std::vector<std::string> level_warnings(const Content& content, std::size_t level);

}  // namespace dusk
