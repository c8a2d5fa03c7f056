// A game being played, by a person or by a scenario, with the past that it can go back to.
#pragma once

#include <functional>
#include <optional>

#include "app/profile/player.hpp"
#include "scenario/history.hpp"
#include "scenario/runner.hpp"

namespace dusk {

class Playthrough {
public:
    /// What an edit to the assets did. New numbers fit any game; a new map or list of items does not.
    enum class Reload : std::uint8_t { carried_on, began_again };
    /// Throws a FileError for assets that load but cannot be used.
    using CheckAssets = std::function<void(const Assets&)>;

    Playthrough(const Playthrough&) = delete;
    Playthrough& operator=(const Playthrough&) = delete;
    virtual ~Playthrough() = default;

    const Assets& assets() const { return scenario_.assets; }
    const RewindHistory& history() const { return history_; }
    bool step_back() { return history_.step_back(); }
    bool step_forward() { return history_.step_forward(); }

    /// Runs the tick after now, in place of whatever lay ahead. False if there is none: it is over.
    virtual bool run_next_tick(Player& player) = 0;
    /// On the title, begins again if something else has changed the player's save. Says whether it did.
    virtual bool reload_changed_save(Player& /*player*/) { return false; }
    /// Reads the assets again. If they are bad it throws, and changes nothing.
    Reload reload(const CheckAssets& check_assets);

    /// The run up to now, as a scenario that is to be kept in `folder`.
    virtual std::string as_scenario(const std::filesystem::path& folder) const = 0;
    /// Where the scenario's relative paths hold.
    std::filesystem::path folder() const { return scenario_.file.parent_path(); }
    bool was_retuned() const { return assets().fingerprint() != first_assets().fingerprint(); }

protected:
    explicit Playthrough(Scenario scenario);

    /// As they were at the first tick.
    const Assets& first_assets() const { return replaced_assets_ ? *replaced_assets_ : assets(); }
    /// The scenario that it began with, on newly loaded assets.
    virtual Scenario scenario_for(const Assets& fresh) const = 0;
    /// Takes up assets whose maps or items differ from those that the game was using.
    virtual void begin_again(const Assets& fresh) = 0;

    Scenario scenario_;
    RewindHistory history_;

private:
    std::optional<Assets> replaced_assets_;  // the first tick's, kept only once a reload has replaced them
};

}  // namespace dusk
