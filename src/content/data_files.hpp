// Readers of the files in assets/data.
#pragma once

#include "content/toml_file.hpp"
#include "game/content.hpp"

namespace dusk {

/// Lays the file over `items`. An item is known by its id, and a recipe by its pair.
Items read_items(TomlFile& file, Items items);
/// Besides types and ranges, it refuses any numbers that would bend a core rule.
Tuning read_tuning(TomlFile& file, const Items& items);
/// Needs the items and the levels.
void read_campaign(TomlFile file, Content& content);

/// The item that the text at `key` names.
ItemId read_item_id(TomlFile& file, const std::string& key, const Items& items);
/// From a list of items with their counts.
Bag read_bag(TomlFile& file, const std::string& key, const Items& items);

}  // namespace dusk
