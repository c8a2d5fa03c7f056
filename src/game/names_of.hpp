#pragma once

#include <functional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace dusk {

/// The names in a list of things that have a `name`, or of pointers to them, for a message or a choice.
template <class List>
std::vector<std::string_view> names_of(const List& all) {
    std::vector<std::string_view> names;
    using Named = std::remove_pointer_t<typename List::value_type>;
    for (const auto& one : all) names.emplace_back(std::invoke(&Named::name, one));
    return names;
}

}  // namespace dusk
