#include "game/results/result.hpp"

#include <algorithm>

namespace dusk {
namespace {

/// `most`, scaled by how much of `whole` there is. With nothing to be had, nothing is lost.
int share_of(int most, std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<int>(most * std::clamp<std::int64_t>(part, 0, whole) / whole) : most;
}

}  // namespace

Points RankScale::points_for(const Result& result, int par) const {
    const LevelScore& score = result.score;
    return {share_of(most.time, std::int64_t{2} * par - score.ticks, par),
            share_of(most.wounds, wounds_allowed - score.wounds, wounds_allowed),
            share_of(most.parries, score.parries, parries_wanted),
            share_of(most.secrets, result.secrets_found, result.secrets)};
}

Rank RankScale::rank_of(int points) const {
    return static_cast<Rank>(std::ranges::count_if(least_points, [points](int least) { return points < least; }));
}

}  // namespace dusk
