// The trace: the state at the end of a tick, as one line of JSON. Scenarios' fields are read from the same line,
// so what a scenario can test and what a trace shows never differ.
#pragma once

#include <string>

#include "content/assets.hpp"
#include "content/condition_text.hpp"
#include "screens/game.hpp"

namespace dusk {

/// Without a line ending.
std::string trace_line(const Assets& assets, const Game& game, const Journal& journal);

FieldValue read_field(const Assets& assets, const Game& game, const Journal& journal, const std::string& field);

}  // namespace dusk
