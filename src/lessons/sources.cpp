#include <map>

#include "lessons/version.hpp"

namespace dusk::lessons {

std::string_view source_of(std::string_view version) {
    static const std::map<std::string_view, std::string_view> sources{
#include "lesson_sources.inc"  // sources.cmake writes it
    };
    return sources.at(version);
}

}  // namespace dusk::lessons
