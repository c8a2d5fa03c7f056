// A condition as people write it, such as "movement = Run".
#pragma once

#include <functional>

#include "game/condition.hpp"

namespace dusk {

/// Throws a LineError if there is no such field. It may mend the field's spelling.
using DomainFinder = std::function<Domain(std::string& field)>;

/// Throws a LineError for a field or a value that could never be, so that a slip is never a silent pass.
Condition parse_condition(std::string_view text, const DomainFinder& domain_of);

std::string to_string(const Condition& condition);
std::string to_string(const FieldValue& value);

}  // namespace dusk
