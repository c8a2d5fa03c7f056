// Format 1 named the things of a level by where they stood. This reads those lists into today's checkpoint.
#pragma once

#include "content/toml_file.hpp"
#include "game/world/world.hpp"

namespace dusk {

/// Reads `taken`, `defeated` and `found` into a world that has just begun. What is no longer there is passed over.
void read_format_1_lists(TomlFile& file, const Content& content, World& world);

}  // namespace dusk
