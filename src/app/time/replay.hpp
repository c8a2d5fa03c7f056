#pragma once

#include <deque>

#include "app/time/playthrough.hpp"

namespace dusk {

/// A scenario plays, whatever the keys say.
class Replay final : public Playthrough {
public:
    Replay(const std::string& text, const std::filesystem::path& file, const Assets& assets);

    bool run_next_tick(Player& player) override;
    std::string as_scenario(const std::filesystem::path& folder) const override;

    const std::vector<std::string>& warnings() const { return scenario_.warnings; }
    /// Why it did not pass, the last time that it reached its end.
    const std::optional<std::string>& failure() const { return failure_; }

private:
    Scenario scenario_for(const Assets& fresh) const override;
    void begin_again(const Assets& fresh) override;

    std::string text_;
    std::deque<Runner::Place> places_;  // one for each tick of the history
    std::optional<std::string> failure_;
};

}  // namespace dusk
