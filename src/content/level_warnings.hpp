// What a level may hold and still load, but its maker can hardly have meant.
#pragma once

#include <string>
#include <vector>

#include "game/content.hpp"

namespace dusk {

std::vector<std::string> level_warnings(const Content& content, const Level& level);

}  // namespace dusk
