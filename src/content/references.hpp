#pragma once

#include "content/text.hpp"
#include "game/content.hpp"

namespace dusk {

/// Throws a FileError if the level names a text, a talk, a state or another level that does not exist.
void check_references(const Level& level, const std::filesystem::path& file, const Content& content, const Text& text);

}  // namespace dusk
