// The report's lines. Places are in tiles, as column,row.
#pragma once

#include "campaign/census.hpp"
#include "campaign/trial.hpp"

namespace dusk {

inline std::string clock_of(int ticks) {
    return fmt::format("{}:{:02}", ticks / ticks_per_minute, ticks % ticks_per_minute / ticks_per_second);
}

inline std::string text_of(Spot spot) { return fmt::format("{},{}", spot.column, spot.row); }

inline std::string text_of(const Score::Tally& tally) {
    return fmt::format("{}, damage {}, deaths {}", clock_of(tally.ticks), tally.damage, tally.deaths);
}

inline std::string text_of(const Trial& trial) {
    return fmt::format("{} {} at {}", trial.room->kind->name, trial.room->id, text_of(trial.entry));
}

inline std::string text_of(const Counts& counts) {
    std::string text;
    for (const auto& [name, count] : counts) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, count);
    return text.empty() ? "none" : text;
}

inline void add_damage(Counts& by_cause, const Score::Level& score) {
    for (const Score::Wound& wound : score.wounds) by_cause[wound.cause] += wound.damage;
}

inline void print_level(Guidebook& guidebook, std::size_t index, const Outing& outing) {
    const Content& content = guidebook.content();
    const Score::Level& score = outing.score.levels.at(index);
    const WayBack back = longest_way_back(guidebook, index, score);
    fmt::print("  {}: {}; first blow {}; longest way back {} from {} to {}\n", content.levels[index].name,
               text_of(score), clock_of(score.first_blow.value_or(0)), clock_of(back.ticks), text_of(back.from),
               text_of(back.to));
    for (const Trial& trial : Trial::all_in(guidebook, index)) {
        const Score::Fight fight = trial.score_of(outing);
        if (fight.ticks == 0) {
            fmt::print("    {}: not fought\n", text_of(trial));
        } else {
            fmt::print("    {}: {}, {}, from tick {}\n", text_of(trial), fight.is_won ? "won" : "NOT WON",
                       text_of(fight), fight.began_at);
        }
    }
    Counts damage;
    add_damage(damage, score);
    fmt::print("    damage: {}\n", text_of(damage));
    std::string places;
    for (const Score::Wound& wound : score.wounds) {
        if (wound.is_fatal || wound.cause == "fall")
            places += fmt::format(" {} ({}{})", text_of(wound.spot), wound.is_fatal ? "died: " : "", wound.cause);
    }
    if (!places.empty()) fmt::print("    deaths and falls:{}\n", places);
    Counts bag;
    for (const Bag::Slot& slot : score.bag.slots()) bag[content.items[slot.item].id] = slot.count;
    fmt::print("    bag: {}\n", text_of(bag));
}

inline void print_outing(Guidebook& guidebook, const Skill& skill, int seed, const Outing& outing, bool is_brief) {
    const World& world = outing.game.world;
    std::string levels;
    std::string unused;
    for (const auto& [index, score] : outing.score.levels) levels += fmt::format(" [{}]", text_of(score));
    for (const std::string_view move : taught_moves) {
        if (!outing.score.moves.contains(move)) unused += fmt::format(" '{}'", move);
    }
    fmt::print("{} {}: {} {}{}; at most {} deaths in one place; secrets {}/{}; potions and elixirs {}{}\n", skill.name,
               seed, outing.is_stuck() ? "STUCK" : "finished", clock_of(outing.game.ticks), levels,
               outing.score.most_deaths_in_one_place(), world.tally.secrets_found, world.tally.secrets,
               potions_and_elixirs(world.bag, guidebook.content().items),
               skill.name == expert.name && !unused.empty() ? "; unused" + unused : "");
    if (outing.is_stuck()) fmt::print("  {}\n", outing.whereabouts());
    if (is_brief) return;
    for (const auto& [index, score] : outing.score.levels) print_level(guidebook, index, outing);
    fmt::print("  moves: {}\n", text_of(outing.score.moves));
}

inline void print_trials(Guidebook& guidebook, const Skill& skill, const std::vector<int>& seeds, std::size_t level) {
    for (const Trial& trial : Trial::all_in(guidebook, level)) {
        Counts ends;
        Counts damage;
        Score::Tally sum;
        std::string stall;
        for (const int seed : seeds) {
            const Outing outing = trial.fight(guidebook, skill, seed);
            const Score::Fight fight = trial.score_of(outing);
            ++ends[fight.is_won ? "won" : (outing.is_stuck() ? "stalled" : "lost")];
            if (fight.is_won && fight.damage == 0) ++ends["unhurt"];
            if (outing.is_stuck()) stall = fmt::format("\n    seed {}: {}", seed, outing.whereabouts());
            sum.ticks += fight.ticks;
            sum.damage += fight.damage;
            add_damage(damage, outing.score.levels.at(level));
        }
        const int runs = std::max(1, static_cast<int>(seeds.size()));
        for (auto& [cause, amount] : damage) amount /= runs;
        fmt::print("{} in {} {}: {}; mean {}, damage {} ({}){}\n", skill.name, guidebook.content().levels[level].name,
                   text_of(trial), text_of(ends), clock_of(sum.ticks / runs), sum.damage / runs, text_of(damage),
                   stall);
    }
}

inline void print_census(std::string_view name, const Census& census) {
    fmt::print("{}\n  {} enemies: {}\n  objects: {}\n  supplies: {}\n", name, total_of(census.enemies),
               text_of(census.enemies), text_of(census.objects), text_of(census.supplies));
}

}  // namespace dusk
