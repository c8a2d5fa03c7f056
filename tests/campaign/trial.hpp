// One fight by itself, so that a player is tried even in those that she would never get to.
#pragma once

#include "campaign/outing.hpp"

namespace dusk {

struct Trial {
    std::size_t level = 0;
    const Placement* room = nullptr;  // an encounter or an arena
    Spot entry;

    /// In the order in which she comes to them.
    static std::vector<Trial> all_in(Guidebook& guidebook, std::size_t index) {
        const Level& level = guidebook.content().levels.at(index);
        const Ways& ways = guidebook.open_ways_of(index);
        const Distances from_start = ways.from(spot_under(level.start));
        const auto remoteness = [&](Spot spot) { return from_start.at(spot); };
        std::vector<Trial> trials;
        for (const Placement& room : level.objects) {
            if (!room.kind->brings_waves && !room.kind->is_arena) continue;
            const std::vector<Spot> inside = spots_inside(ways, room.area);
            if (!inside.empty()) trials.push_back({index, &room, std::ranges::min(inside, {}, remoteness)});
        }
        std::ranges::sort(trials, {}, [&](const Trial& trial) { return remoteness(trial.entry); });
        return trials;
    }

    bool is_boss() const { return room->kind->is_arena; }

    /// She starts just inside, in full health. A player with one trick gets more than the campaign has for one fight:
    /// two potions, or four for a boss, and the sniper 18 spare bullets.
    Game start(const Content& content, const Skill& skill, int seed) const {
        Game game = Game::in_level(content, level);
        World& world = game.world;
        world.random = seeded(seed);
        world.enemies.erase_if([&](const EnemyData& enemy) { return !room->area.overlaps(enemy.body.box()); });
        world.hero.body.place(world.hero.safe_ground =
                                  footing_at(world.terrain(content), entry).value_or(entry.feet()));
        if (skill.style != Style::all_round) world.bag.add(content.items.find("potion").value(), is_boss() ? 4 : 2);
        if (skill.style == Style::sniper) world.bag.add(content.items.ammo, 18);
        return game;
    }

    /// Until she wins, dies or stalls.
    Outing fight(Guidebook& guidebook, const Skill& skill, int seed) const {
        Outing outing(guidebook, skill, seed, start(guidebook.content(), skill, seed));
        outing.play_until(
            [&](const World& now) { return now.hero.health == 0 || now.level_index != level || is_won(outing); });
        return outing;
    }

    Score::Fight score_of(const Outing& outing) const {
        const auto played = outing.score.levels.find(level);
        if (played == outing.score.levels.end() || !played->second.fights.contains(room->id)) return {};
        return played->second.fights.at(room->id);
    }
    bool is_won(const Outing& outing) const { return score_of(outing).is_won; }
};

}  // namespace dusk
