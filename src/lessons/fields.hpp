// What can be asked of a trial, by a lesson's goals and by scenarios alike. docs/lessons.md says what each means.
#pragma once

#include <span>

#include "game/condition.hpp"

namespace dusk::lessons {

struct Trial;

struct Field {
    std::string_view name;  // such as "lesson.hands"
    Domain (*domain)();
    FieldValue (*read)(const Trial&);
};

std::span<const Field> all_fields();
/// Nothing if there is no such field.
FieldValue read_field(const Trial& trial, std::string_view name);

}  // namespace dusk::lessons
