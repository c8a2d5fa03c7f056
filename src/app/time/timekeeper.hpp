// A playthrough in real time, with the tools that bend it: freezing, stepping, slow motion, rewind, live tuning.
// It knows nothing of SDL or the clock: the window tells it which keys were pressed and how much time went by.
#pragma once

#include "app/time/hot_reload.hpp"
#include "app/time/messages.hpp"
#include "app/time/time_states.hpp"
#include "view/inspector/status.hpp"

namespace dusk {

/// Turns the time keys into events for its machine.
class Timekeeper {
public:
    static constexpr Pace::Time between_looks_at_files = std::chrono::milliseconds(150);

    /// All three must outlive it. Time starts running at full speed, whatever `status` says.
    Timekeeper(Playthrough& playthrough, Player& player, Spectator& spectator, Status status = {});

    /// Runs, or takes back, the ticks that fit in this much real time.
    void pass(Pace::Time elapsed);
    /// How far the frame to be drawn lies from the tick before now (0) to now (1).
    float blend() const { return is_running() ? playhead_.blend() : 1.0F; }
    bool is_running() const { return machine_.is<timekeeping::Running>() && !is_over(); }
    /// The player has quit, or the scenario has ended.
    bool is_over() const { return playhead_.is_at_end(); }

    /// For when the window loses the focus or the gamepad its cable: lets go of everything, and pauses the fight.
    void interrupt();

    void toggle_inspector();
    void toggle_boxes() { status_.showing_boxes = !status_.showing_boxes; }
    /// It goes back to the hero by itself once the actor has gone.
    void set_pick(Pick pick) { status_.pick = pick; }
    void toggle_freeze();
    void toggle_slow_motion() { playhead_.toggle_slow_motion(); }
    void hold_rewind(bool is_held);
    /// Both freeze the game. Forwards it retraces what was taken back, unless a button says to try something else.
    void step_back();
    void step_forward();
    /// Writes the run up to now as a new scenario in `folder`, and says where.
    void save_run(const std::filesystem::path& folder);

    Status status() const;
    Messages& messages() { return messages_; }

private:
    void apply_edits();
    const Text& text() const { return player_.language().text(playthrough_.assets()); }

    Playthrough& playthrough_;
    Player& player_;
    Spectator& spectator_;
    Playhead playhead_;
    timekeeping::Machine machine_;
    Status status_;  // without the messages and what time is doing, which status() adds
    Messages messages_;
    HotReload hot_reload_;
    Pace::Time until_next_look_{};
};

}  // namespace dusk
