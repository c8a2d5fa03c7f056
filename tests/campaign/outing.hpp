// Lets a test player loose on the shipped game, and keeps the score.
#pragma once

#include <fmt/format.h>

#include "campaign/player.hpp"
#include "support/shipped.hpp"

namespace dusk {

inline constexpr int ticks_per_minute = 60 * ticks_per_second;
inline constexpr std::array<std::string_view, 3> campaign_levels{"bamboo_path", "cliff_scaffolds", "temple_gate"};

inline Guidebook& shipped_guidebook() {
    static Guidebook guidebook(shipped().content);
    return guidebook;
}

inline Player player_with(Skill skill, int seed = 0) { return {shipped().content, shipped_guidebook(), skill, seed}; }

struct Outing {
    struct LevelScore {
        int ticks = 0;  // menus included
        int deaths = 0;
        int damage = 0;
        std::optional<int> first_fight;  // the tick of the level on which either side first struck
    };

    Game game;
    Journal journal;
    std::vector<Input> inputs;
    std::vector<Cue> cues;
    std::map<std::string_view, LevelScore> levels;

    bool has_ended() const { return game.stack.top_is<screens::Ending>(); }

    void tick(auto& player) {
        LevelScore& score = levels[game.world.level(shipped().content).name];
        inputs.push_back(player.play(std::as_const(game)));
        game.tick(shipped().content, inputs.back(), journal);
        ++score.ticks;
        for (const Cue& cue : journal.cues()) {
            cues.push_back(cue);
            if (cue.kind == CueKind::death) ++score.deaths;
            if (cue.kind == CueKind::death || cue.kind == CueKind::hurt) score.damage += cue.amount;
            const bool is_blow =
                cue.kind == CueKind::hit || cue.kind == CueKind::sneak_hit || cue.kind == CueKind::strike;
            if (is_blow && !score.first_fight) score.first_fight = score.ticks;
        }
    }

    /// Where she is, for a test that fails.
    std::string whereabouts() const {
        const Vec feet = game.world.hero.body.feet;
        return fmt::format("she is in {} at tile {}, {}, after {} deaths", game.world.level(shipped().content).name,
                           feet.x / tile_size, feet.y / tile_size, game.world.tally.deaths);
    }
};

/// From the title to the ending, or until it is clear that she is stuck.
inline Outing play_campaign(Player player) {
    Outing outing{Game::at_title(shipped().content)};
    while (!outing.has_ended() && outing.game.ticks < 25 * ticks_per_minute) outing.tick(player);
    return outing;
}

/// One enemy where the campaign puts him, with the level to themselves.
struct Duel {
    std::size_t level = 0;
    EnemyPost post;

    static std::vector<Duel> with_every(std::string_view kind) {
        std::vector<Duel> duels;
        for (const std::string_view name : campaign_levels) {
            const std::size_t index = shipped().content.find_level(name).value();
            for (const EnemyPost& one : shipped().content.levels[index].enemies) {
                if (one.kind->name == kind) duels.push_back({index, one});
            }
        }
        return duels;
    }

    /// She starts in front of him with an empty bag. It lasts until one of them falls.
    Outing fight(auto player, int seed) const {
        Outing outing{Game::in_level(shipped().content, level)};
        World& world = outing.game.world;
        world.random = seeded(seed);
        world.objects.erase_if([](const ObjectData& object) { return object.contents.count > 0; });
        world.enemies.clear();
        world.add_enemy(shipped().content, post);
        world.hero.body.place(post.feet + Vec{post.facing * px(110 + 7 * seed % 30), 0});
        while (world.hero.health > 0 && !world.enemies[0].is_dead() && outing.game.ticks < 5 * ticks_per_minute) {
            outing.tick(player);
        }
        return outing;
    }
};

}  // namespace dusk
