// Guesses what a misspelt name was meant to be.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dusk {

/// How many letters must be added, removed or changed to make one of the other, in any letter case.
inline std::size_t spelling_distance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const unsigned char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const bool is_same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(other[at - 1]));
            diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (is_same ? 0 : 1)}));
        }
    }
    return row.back();
}

/// The name nearest to `word`, if one is near enough to be a slip.
template <class Names>
std::optional<std::string> nearest_name(std::string_view word, const Names& names) {
    std::optional<std::string> nearest;
    std::size_t to_beat = std::min<std::size_t>(3, word.size() / 2 + 1);
    for (const std::string_view name : names) {
        const std::size_t distance = word.size() > name.size() + to_beat ? to_beat : spelling_distance(word, name);
        if (distance >= to_beat) continue;
        to_beat = distance;
        nearest = name;
    }
    return nearest;
}

/// " (did you mean 'jump'?)", or nothing.
template <class Names>
std::string did_you_mean(std::string_view word, const Names& names) {
    const auto nearest = nearest_name(word, names);
    return nearest ? " (did you mean '" + *nearest + "'?)" : "";
}

}  // namespace dusk
