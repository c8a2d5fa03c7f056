// The fields of a trace line that a scenario may name.
#pragma once

#include <string>

#include "game/condition.hpp"
#include "game/content.hpp"

namespace dusk {

/// Throws a LineError if there is no such field. It also spells an index the way that the trace does: 7, not 07.
Domain domain_of(std::string& field, const Content& content);

}  // namespace dusk
