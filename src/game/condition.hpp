// FIELD OP VALUE, as in a scenario's `expect` and a lesson's goals. content/condition_text.hpp reads and writes one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace dusk {

/// Nothing if there is no such field just now. Null reads as "null", and a list of names as "Play/Bag".
using FieldValue = std::variant<std::monostate, double, std::string>;

using Names = std::vector<std::string>;

/// What a field can hold.
struct Domain {
    enum class Kind : std::uint8_t { number, name, path, any_text };

    /// Skips a name that it has.
    void add(std::string_view name) {
        if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }

    Kind kind = Kind::number;
    Names names;
};

struct Condition {
    enum class Op : std::uint8_t { equal, unequal, less, at_most, greater, at_least };

    bool holds_for(const FieldValue& actual) const;

    std::string field;
    Op op = Op::equal;
    FieldValue value;
    bool is_path = false;  // then the value's names must all be on the actual path, in its order
};

}  // namespace dusk
