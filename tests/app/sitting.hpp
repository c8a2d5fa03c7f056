#pragma once

#include <gmock/gmock.h>

#include "app/time/live_play.hpp"
#include "app/time/replay.hpp"
#include "app/time/timekeeper.hpp"
#include "content/file_error.hpp"
#include "support/workshop.hpp"

namespace dusk {

/// A timekeeper with no window, on a clock that the test turns.
class Sitting : public testing::Test, private Spectator {
protected:
    static constexpr Pace::Time one_frame = Pace::Time(std::chrono::seconds(1)) / ticks_per_second + Pace::Time(1);

    void play(const std::string& level = "") {
        Assets assets(folder.assets());
        const auto index = assets.find_or_load_level(level.empty() ? Workshop::yard : level, folder.path());
        player = Player(Profile(folder.path(), assets, Profile::Keeps::settings));
        begin(std::make_unique<LivePlay>(std::move(assets), index.value(), player));
    }
    void open_on_the_title() {
        Assets assets(folder.assets());
        player = Player(Profile(folder.path(), assets, Profile::Keeps::settings_and_save));
        begin(std::make_unique<LivePlay>(std::move(assets), std::nullopt, player));
    }
    void watch(const std::string& text) {
        begin(std::make_unique<Replay>(text, folder / "watched.scenario", Assets(folder.assets())));
    }
    void begin(std::unique_ptr<Playthrough> next) {
        playthrough = std::move(next);
        timekeeper.emplace(*playthrough, player, static_cast<Spectator&>(*this));
    }

    void frames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            timekeeper->pass(one_frame);
            player.profile().finish_writing();
        }
    }
    void press(SDL_Scancode key) { player.press(key, game(), player.language().text(playthrough->assets())); }
    void tap(SDL_Scancode key) {
        press(key);
        player.release(key);
        frames(1);
    }
    void rewind(int ticks) {
        timekeeper->hold_rewind(true);
        frames(ticks / Playhead::rewind_speed);
        timekeeper->hold_rewind(false);
    }

    const Game& game() const { return playthrough->history().now().game; }

    /// Saved as a scenario, the run must replay with no warning to a game that is equal in every field.
    void expect_a_faithful_recording() const {
        const std::string text = playthrough->as_scenario(folder.path());
        const Scenario scenario = parse_scenario(text, folder / "saved.scenario", Assets(folder.assets()));
        Runner runner(scenario);
        EXPECT_TRUE(runner.run()) << runner.failure().value_or("");
        EXPECT_TRUE(runner.game() == game()) << text;
        EXPECT_THAT(scenario.warnings, testing::IsEmpty());
    }

    Workshop folder;
    Player player;
    std::unique_ptr<Playthrough> playthrough;
    std::optional<Timekeeper> timekeeper;
    std::vector<std::string> trace;  // of the ticks that were shown going forwards
    bool can_be_drawn = true;

private:
    void on_tick() override {
        trace.push_back(trace_line(playthrough->assets(), game(), playthrough->history().now().journal));
    }
    void on_time_jump() override {}
    void on_reload() override {}
    void check_assets(const Assets& /*assets*/) override {
        if (!can_be_drawn) throw FileError("items.json", 1, "an icon is missing");
    }
};

}  // namespace dusk
