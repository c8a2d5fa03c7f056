#pragma once

#include "content/text.hpp"
#include "content/toml_file.hpp"
#include "game/story.hpp"

namespace dusk {

/// Reads story.toml. Every line must have its words in `text`.
Story read_story(TomlFile file, const Text& text);

}  // namespace dusk
