// FIELD OP VALUE, as in `expect` and `until`.
#pragma once

#include "scenario/trace.hpp"

namespace dusk {

class Condition {
public:
    /// Throws a LineError for a field or a value that could never be, so that a slip is never a silent pass.
    Condition(std::string_view text, const Assets& assets);

    const std::string& field() const { return field_; }
    bool holds_for(const FieldValue& actual) const;
    /// Such as "movement = Run".
    std::string text() const;

private:
    enum class Op : std::uint8_t { equal, unequal, less, at_most, greater, at_least };

    bool equals(const std::string& actual) const;

    std::string field_;
    Op op_ = Op::equal;
    FieldValue value_;
    bool is_path_ = false;
};

}  // namespace dusk
