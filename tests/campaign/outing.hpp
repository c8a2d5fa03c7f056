// Lets a test player loose on the campaign, a level or a single fight.
#pragma once

#include <fmt/format.h>

#include "campaign/player.hpp"
#include "campaign/score.hpp"

namespace dusk {

inline constexpr std::array<std::string_view, 3> campaign_levels{"bamboo_path", "cliff_scaffolds", "temple_gate"};

class Outing {
public:
    Outing(Guidebook& guidebook, const Skill& skill, int seed, const Game& start, int late_by = 0)
        : game(start), content_(guidebook.content()), player_(guidebook, skill, seed), late_by_(late_by) {}

    Game game;
    Score score;
    std::vector<Input> inputs;

    bool has_ended() const { return game.stack.top_is<screens::Ending>(); }
    bool is_stuck() const { return game.ticks - progressed_at_ > patience || deaths_here_ >= most_deaths_in_a_row; }

    /// Or until it is clear that she is stuck.
    void play_until(auto is_over) {
        while (!has_ended() && !is_stuck() && !is_over(game.world)) tick();
    }

    /// For a report, or a test that fails.
    std::string whereabouts() const {
        const Spot spot = spot_under(game.world.hero.body.feet);
        const Errand& errand = player_.errand();
        const Spot goal = spot_under(errand.target.centre());
        return fmt::format("she is in {} at tile {},{} on tick {}, after {} deaths, and heads for {}{}",
                           game.world.level(content_).name, spot.column, spot.row, game.ticks, game.world.tally.deaths,
                           errand.what, errand.spots.empty() ? "" : fmt::format(" at {},{}", goal.column, goal.row));
    }

private:
    static constexpr int patience = ticks_per_minute;
    static constexpr int most_deaths_in_a_row = 12;

    void tick() {
        const bool is_late =
            game.stack.top_is<screens::Play>() && game.world.level_ticks < late_by_ && game.world.hit_stop == 0;
        inputs.push_back(is_late ? Input{} : player_.play(game));
        game.tick(content_, inputs.back(), journal_);
        score.note(content_, game, journal_);
        note_progress();
    }

    /// That is new ground, a fallen enemy or a wounded boss. After a death, all ground is new again.
    void note_progress() {
        const World& world = game.world;
        const std::pair place(world.level_index, world.checkpoint.object);
        if (places_.insert(place).second) deaths_here_ = 0;
        if (journal_.has(CueKind::death)) {
            ++deaths_here_;
            ground_.clear();
        }
        const Spot spot = spot_under(world.hero.body.feet);
        const bool is_new_ground = ground_.insert({world.level_index, {spot.column / 4, spot.row / 4}}).second;
        if (is_new_ground || journal_.has(CueKind::enemy_death) || (world.boss_fight && journal_.has(CueKind::hit)))
            progressed_at_ = game.ticks;
    }

    const Content& content_;
    Player player_;
    Journal journal_;
    int late_by_;

    std::set<std::pair<std::size_t, int>> places_;
    std::set<std::pair<std::size_t, Spot>> ground_;
    int progressed_at_ = 0;
    int deaths_here_ = 0;
};

/// Seeds start each level at different moments, and so meet the patrols in different places.
inline int lateness_of(int seed) { return seed * 7 % ticks_per_second; }

/// From the title to the ending.
inline Outing play_campaign(Guidebook& guidebook, const Skill& skill, int seed) {
    Outing outing(guidebook, skill, seed, Game::at_title(guidebook.content()), lateness_of(seed));
    outing.play_until([](const World&) { return false; });
    return outing;
}

/// With an empty bag, from its start or from one of its shrines.
inline Outing play_level(Guidebook& guidebook, const Skill& skill, int seed, std::size_t level,
                         std::optional<Vec> from = {}) {
    Game start = Game::in_level(guidebook.content(), level);
    if (from) start.world.hero.body.place(start.world.hero.safe_ground = *from);
    Outing outing(guidebook, skill, seed, start, lateness_of(seed));
    outing.play_until(
        [&](const World& world) { return world.level_index != level || !world.flow.is<flow::Running>(); });
    return outing;
}

struct WayBack {
    int ticks = 0;
    Spot from;
    Spot to;
};

/// The longest run from a checkpoint to anywhere that she stood while it was hers.
inline WayBack longest_way_back(Guidebook& guidebook, std::size_t level, const Score::Level& score) {
    WayBack longest;
    for (const auto& [checkpoint, spots] : score.trodden) {
        const Distances from_there = guidebook.open_ways_of(level).from(checkpoint);
        for (const Spot spot : spots) {
            if (from_there.contains(spot) && from_there.at(spot) > longest.ticks)
                longest = {from_there.at(spot), checkpoint, spot};
        }
    }
    return longest;
}

inline int potions_and_elixirs(const Bag& bag, const Items& items) {
    return bag.count(items.find("potion").value()) + bag.count(items.find("elixir").value());
}

}  // namespace dusk
