// assets/data/lessons.toml. docs/lessons.md describes it.
#pragma once

#include "content/text.hpp"
#include "content/toml_file.hpp"
#include "game/lesson.hpp"

namespace dusk {

/// Throws a FileError at the first fault, such as a text that is missing or a line that the source does not have.
std::vector<Lesson> read_lessons(TomlFile file, const Items& items, const Text& text);

}  // namespace dusk
