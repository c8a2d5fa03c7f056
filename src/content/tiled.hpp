// Reads a map saved by the Tiled editor. docs/levels.md says what a map may hold.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

#include "content/asset_folders.hpp"
#include "game/world/level.hpp"

namespace dusk {

/// Far above real use. They keep a damaged file from taking all the memory or time there is.
inline constexpr int max_level_columns = 8192;
inline constexpr int max_level_rows = 256;
inline constexpr std::size_t max_level_layers = 64;
inline constexpr std::size_t max_level_tilesets = 64;
inline constexpr std::size_t max_level_objects = 50'000;
inline constexpr std::size_t max_tiles_in_chunks = std::size_t{4} * max_level_columns * max_level_rows;
inline constexpr std::size_t max_tileset_tiles = 65'536;
inline constexpr std::size_t max_template_properties = 64;
inline constexpr std::size_t max_xml_parts = 2'400'000;  // tags and attributes, in a map and its files together
inline constexpr std::size_t max_linked_files = 1024;    // tilesets and templates
inline constexpr std::size_t max_linked_megabytes = 8;

/// The level is named after the file, and its ItemIds are indices into `item_ids`. Throws FileError.
Level load_level(const std::filesystem::path& file, std::span<const std::string> item_ids);
/// `folders` has the map's own folder on top. A tileset or a template that is not there is taken from beneath.
Level load_level(const std::filesystem::path& file, std::span<const std::string> item_ids, const AssetFolders& folders);

}  // namespace dusk
