#pragma once

#include "game/content.hpp"
#include "view/interface/kit.hpp"

namespace dusk {

/// Throws FileError for a portrait, a figure or a card that the story or the results need and cannot find.
void check_story_pictures(const Story& story, Atlases& atlases);

/// How long a slow reader takes over the longest way through a talk.
int seconds_to_read(const Talk& talk, const Text& text);
/// One for each talk that takes more than half a minute.
std::vector<std::string> story_warnings(const Story& story, const Text& text);

}  // namespace dusk
