// Where lines end. Plain text and text with key caps are measured differently, but are broken by the same rules.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace dusk {

using Measure = std::function<int(std::string_view)>;

/// Breaks at newlines, at spaces, and beside Chinese characters, but never before closing punctuation or after opening
/// punctuation. No line is wider than `room`, unless it has no place to break.
std::vector<std::string_view> break_lines(std::string_view text, int room, const Measure& width_of);

}  // namespace dusk
