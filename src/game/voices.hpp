// The sounds of those who speak in the story.
#pragma once

#include <span>
#include <string_view>

#include "game/sound.hpp"

namespace dusk {

std::span<const Sound> all_voices();
/// The few notes that begin a line of this speaker's. Null if he has none.
const Sound* voice_of(std::string_view speaker);

}  // namespace dusk
