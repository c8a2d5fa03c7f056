// A map's file, and the tileset and template files that it leads to.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "content/asset_folders.hpp"
#include "content/tiled/xml.hpp"

namespace dusk::tiled {

/// Reads each file once, and keeps it for the Elements and Values that point into it.
class LevelFiles {
public:
    /// `folders` is the map's own, over any that have the files which it lacks.
    LevelFiles(const std::filesystem::path& map, AssetFolders folders)
        : folders_(std::move(folders)), map_(map, map_format, xml_parts_) {}

    Element map() const { return map_.root(map_format); }
    /// The outermost element of the file that `link` names, by a path from the file that holds the link.
    Element follow(const Value& link, const Format& format);
    /// The map's comes first.
    std::vector<std::filesystem::path> paths() const;

private:
    AssetFolders folders_;
    std::size_t xml_parts_ = 0;
    XmlFile map_;
    std::map<std::filesystem::path, XmlFile> linked_;  // by canonical path
    std::uintmax_t linked_bytes_ = 0;
};

}  // namespace dusk::tiled
