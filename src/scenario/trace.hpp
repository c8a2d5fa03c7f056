// The trace: the state at the end of a tick, as one line of JSON. Scenarios' fields are read from the same line,
// so what a scenario can test and what a trace shows never differ.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "content/assets.hpp"
#include "screens/game.hpp"

namespace dusk {

/// Without a line ending.
std::string trace_line(const Assets& assets, const Game& game, const Journal& journal);

/// Nothing if the line has no such member. Null reads as "null", and a list of names as "Play/Bag".
using FieldValue = std::variant<std::monostate, double, std::string>;
FieldValue read_field(const Assets& assets, const Game& game, const Journal& journal, const std::string& field);
std::string to_string(const FieldValue& value);

}  // namespace dusk
