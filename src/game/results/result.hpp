// How well a level or a boss went, in points out of 100, and as a rank.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace dusk {

/// What is counted from the start of a level. A death takes none of it back.
struct LevelScore {
    int ticks = 0;
    int wounds = 0;
    int parries = 0;

    bool operator==(const LevelScore&) const = default;
};

struct Result {
    LevelScore score;
    int secrets_found = 0;
    int secrets = 0;
    int points = 0;

    /// More points, or as many in less time.
    bool beats(const Result& other) const {
        return points != other.points ? points > other.points : score.ticks < other.score.ticks;
    }
    bool operator==(const Result&) const = default;
};

enum class Rank : std::uint8_t { s, a, b, c };
inline constexpr std::array<std::string_view, 4> rank_names{"S", "A", "B", "C"};
constexpr std::string_view name_of(Rank rank) { return rank_names.at(static_cast<std::size_t>(rank)); }

struct Points {
    int time = 0;
    int wounds = 0;
    int parries = 0;
    int secrets = 0;

    int total() const { return time + wounds + parries + secrets; }
};

/// The table [ranks] of campaign.toml, which explains each.
struct RankScale {
    Points most;
    int wounds_allowed = 1;
    int parries_wanted = 1;
    std::array<int, 3> least_points{};  // for S, A and B

    /// `par` is in ticks.
    Points points_for(const Result& result, int par) const;
    Rank rank_of(int points) const;
};

}  // namespace dusk
