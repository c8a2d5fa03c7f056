// The flat floor of a scenario, furnished by a test with what a scenario cannot set up.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "support/shipped.hpp"

namespace dusk {

/// Places are in px to the right of her start.
class Furnished : public testing::Test {
protected:
    Level& level() { return played.scenario.assets.content.levels.back(); }
    Vec spot(int offset, int height = 0) { return level().start + Vec{px(offset), -px(height)}; }
    Box area(int from, int to) { return {spot(from).x, 0, spot(to).x, level().start.y}; }

    /// A row of tiles, whose top is this high above the floor.
    void paint(Tile tile, int from, int to, int height) {
        const int row = spot(0, height).y / tile_size;
        for (int column = spot(from).x / tile_size; column < spot(to).x / tile_size; ++column) {
            level().tiles.at(static_cast<std::size_t>(row) * level().columns + column) = tile;
        }
    }
    std::string_view state_of(int id) { return game.world.find_object(id)->machine.leaf_name(); }
    EnemyData& enemy(std::size_t index = 0) { return game.world.enemies[index]; }

    void begin() {
        game = Game::in_level(played.content(), played.content().levels.size() - 1);
        wait(1);
    }
    void tick(Buttons held, std::optional<StagedBlow> blow = {}) {
        game.tick(played.content(), {held, {}}, journal, blow);
        after_tick();
    }
    void wait(int ticks, Buttons held = {}) {
        for (int count = 0; count < ticks; ++count) tick(held);
    }
    /// She is kept alive meanwhile.
    [[nodiscard]] bool until(const std::function<bool()>& holds, int patience = 10 * ticks_per_second) {
        for (; patience > 0 && !holds(); --patience) {
            game.world.hero.health = std::max(game.world.hero.health, 60);
            wait(1);
        }
        return holds();
    }
    /// A bullet from close by.
    void shoot_at(Vec point) {
        game.world.launch(Missile::from(MissileKind::bullet, point, {px(1), 0}));
        wait(1);
    }
    void go_to(int offset) {
        game.world.hero.body.place(spot(offset));
        wait(1);
    }
    void die() {
        game.world.hero.invulnerable_ticks = 0;
        tick({}, StagedBlow{1000});
        wait(played.content().tuning.hero.death);
    }
    void slay(std::size_t index) {
        game.world.enemies[index].health = 1;
        game.world.launch(Missile::from(MissileKind::bomb, game.world.enemies[index].body.centre(), {}));
        wait(1);
    }

    Played played{""};
    Game game;
    Journal journal;
    std::function<void()> after_tick = [] {};
};

}  // namespace dusk
