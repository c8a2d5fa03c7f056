// The tileset and template files that a map leads to.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "content/tiled/xml.hpp"

namespace dusk::tiled {

/// Reads each file once, and keeps it for the Elements and Values that point into it.
class LinkedFiles {
public:
    /// The outermost element of the file that `link` names, by a path from the file that holds the link.
    Element follow(const Value& link, const Format& format);
    std::vector<std::filesystem::path> paths() const;

private:
    std::map<std::filesystem::path, XmlFile> files_;  // by canonical path
    std::uintmax_t bytes_ = 0;
};

}  // namespace dusk::tiled
