// The fields of a trace line that a scenario may name.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/content.hpp"

namespace dusk {

using Names = std::vector<std::string>;

/// What a field can hold.
struct Domain {
    enum class Kind : std::uint8_t { number, name, path, any_text };

    Kind kind = Kind::number;
    Names names;
};

/// Throws a LineError if there is no such field. It also spells an index the way that the trace does: 7, not 07.
Domain domain_of(std::string& field, const Content& content);

}  // namespace dusk
