// Readers of the files in assets/data.
#pragma once

#include "content/toml_file.hpp"
#include "game/content.hpp"

namespace dusk {

Items read_items(TomlFile& file);
/// Besides types and ranges, it refuses any numbers that would bend a core rule.
Tuning read_tuning(TomlFile& file, const Items& items);

/// The item that the text at `key` names.
ItemId read_item_id(TomlFile& file, const std::string& key, const Items& items);

}  // namespace dusk
