#pragma once

#include <string_view>
#include <vector>

namespace dusk {

/// The names in a list of pointers to kinds or moves, for a message or a choice.
template <class Pointers>
std::vector<std::string_view> names_of(const Pointers& all) {
    std::vector<std::string_view> names;
    for (const auto* one : all) names.push_back(one->name);
    return names;
}

}  // namespace dusk
