// Guesses what a misspelt name was meant to be.
#pragma once

#include <algorithm>
#include <cctype>
#include <optional>
#include <string>
#include <vector>

namespace dusk {

/// How many letters must be added, removed, changed or swapped to make one of the other, in any letter case.
inline std::size_t spelling_distance(std::string_view one, std::string_view other) {
    const auto same = [&](std::size_t in_one, std::size_t in_other) {
        return std::tolower(static_cast<unsigned char>(one[in_one - 1])) ==
               std::tolower(static_cast<unsigned char>(other[in_other - 1]));
    };
    // cost[i][j] is the distance between the first i letters of one and the first j of the other.
    std::vector cost(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
    for (std::size_t i = 0; i <= one.size(); ++i) {
        for (std::size_t j = 0; j <= other.size(); ++j) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

/// The name nearest to `word`, if one is near enough to be a slip.
template <class Names>
std::optional<std::string> nearest_name(std::string_view word, const Names& names) {
    std::optional<std::string> nearest;
    std::size_t to_beat = std::min<std::size_t>(3, word.size() / 2 + 1);
    for (const std::string_view name : names) {
        if (word.size() > name.size() + to_beat || name.size() > word.size() + to_beat) continue;
        const std::size_t distance = spelling_distance(word, name);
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
