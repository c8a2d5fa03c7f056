#pragma once

#include "app/time/playthrough.hpp"

namespace dusk {

/// A person plays, and each tick's input is kept.
class LivePlay final : public Playthrough {
public:
    /// With no level and no lesson, it opens on the title, which offers the player's save.
    LivePlay(Assets assets, std::optional<std::size_t> level, const Player& player,
             std::optional<std::size_t> lesson = {});

    bool run_next_tick(Player& player) override;
    bool reload_changed_save(Player& player) override;
    std::string as_scenario(const std::filesystem::path& folder) const override;

private:
    Scenario scenario_for(const Assets& fresh) const override;
    void begin_again(const Assets& fresh) override;
    /// Gives the game that these lines make of the scenario's start. A recording starts with the same lines.
    Game set_up(const std::string& lines);

    Request tick(Game& game, Input input);

    std::string set_up_;
    int set_up_ticks_ = 0;
    std::vector<Input> inputs_;  // one for each tick after the set-up
    Journal journal_;
};

}  // namespace dusk
