#pragma once

#include <array>
#include <cstddef>

namespace dusk {

/// The first `count` values of an enum, for a loop to run over.
template <class Enum, std::size_t count>
constexpr std::array<Enum, count> every() {
    std::array<Enum, count> values{};
    for (std::size_t index = 0; index < count; ++index) values.at(index) = static_cast<Enum>(index);
    return values;
}

}  // namespace dusk
