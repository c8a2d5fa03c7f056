// The report's figures over many seeds.
#pragma once

#include "report/printing.hpp"

namespace dusk {

/// One measure of many runs.
class Spread {
public:
    void add(int value) { values_.insert(std::ranges::upper_bound(values_, value), value); }

    /// The median, and then the least and the most.
    std::string text(auto show) const {
        if (values_.empty()) return "none";
        return fmt::format("{} ({} to {})", show(values_[values_.size() / 2]), show(values_.front()),
                           show(values_.back()));
    }
    std::string text() const { return text(std::identity{}); }

private:
    std::vector<int> values_;  // sorted
};

/// All the runs of one player.
class Summary {
public:
    explicit Summary(Guidebook& guidebook) : guidebook_(guidebook) {}

    void add(int seed, const Outing& outing) {
        const World& world = outing.game.world;
        ++ends_[outing.is_stuck() ? "stuck" : "finished"];
        if (outing.is_stuck()) stops_ += fmt::format("  seed {}: {}\n", seed, outing.whereabouts());
        ticks_.add(outing.game.ticks);
        deaths_.add(world.tally.deaths);
        deaths_in_one_place_.add(outing.score.most_deaths_in_one_place());
        secrets_.add(world.tally.secrets_found);
        medicine_.add(potions_and_elixirs(world.bag, guidebook_.content().items));
        for (const std::string_view move : taught_moves)
            moves_[move].add(outing.score.moves.contains(move) ? outing.score.moves.at(move) : 0);
        for (const auto& [index, score] : outing.score.levels) {
            LevelSpreads& level = levels_[index];
            level.ticks.add(score.ticks);
            level.damage.add(score.damage);
            level.deaths.add(score.deaths);
            level.way_back.add(longest_way_back(guidebook_, index, score).ticks);
            for (const Score::Wound& wound : score.wounds) {
                if (wound.is_fatal) ++level.deaths_by_checkpoint[wound.checkpoint];
            }
        }
    }

    void print(const Skill& skill) const {
        fmt::print("{}: {}; median (least to most)\n{}", skill.name, text_of(ends_), stops_);
        fmt::print("  time {}; deaths {}; in one place {}; secrets {}; potions and elixirs {}\n", ticks_.text(clock_of),
                   deaths_.text(), deaths_in_one_place_.text(), secrets_.text(), medicine_.text());
        for (const auto& [index, level] : levels_) {
            fmt::print("  {}: time {}; damage {}; deaths {}; longest way back {}\n",
                       guidebook_.content().levels[index].name, level.ticks.text(clock_of), level.damage.text(),
                       level.deaths.text(), level.way_back.text(clock_of));
            for (const auto& [checkpoint, deaths] : level.deaths_by_checkpoint)
                fmt::print("    deaths in all after checkpoint {}: {}\n", checkpoint, deaths);
        }
        if (skill.name != expert.name) return;
        for (const std::string_view move : taught_moves) fmt::print("  {}: {}\n", move, moves_.at(move).text());
    }

private:
    struct LevelSpreads {
        Spread ticks, damage, deaths, way_back;
        std::map<int, int> deaths_by_checkpoint;
    };

    Guidebook& guidebook_;
    Counts ends_;
    std::string stops_;
    Spread ticks_, deaths_, deaths_in_one_place_, secrets_, medicine_;
    std::map<std::string_view, Spread> moves_;
    std::map<std::size_t, LevelSpreads> levels_;
};

}  // namespace dusk
