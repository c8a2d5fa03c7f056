// A playthrough in real time, with the tools that bend it: freezing, stepping, slow motion, rewind, live tuning.
// It knows nothing of SDL or the clock: the window tells it which keys were pressed and how much time went by.
#pragma once

#include "app/file_watch.hpp"
#include "app/time_states.hpp"
#include "view/inspector/status.hpp"

namespace dusk {

/// Turns the time keys into events for its machine, and keeps the messages that the window shows.
class Timekeeper {
public:
    static constexpr Pace::Time notice_time = std::chrono::seconds(5);
    static constexpr Pace::Time time_to_read_a_letter = std::chrono::milliseconds(60);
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
    void announce(std::string notice);
    /// On the screen only.
    void add_to_notice(const std::string& more);
    void report(std::string fault);

private:
    void tell_troubles();
    void apply_edits();
    const std::string& words(std::string_view key) const { return player_.language().text(playthrough_.assets())[key]; }

    Playthrough& playthrough_;
    Player& player_;
    Spectator& spectator_;
    Playhead playhead_;
    timekeeping::Machine machine_;
    Status status_;         // without what time is doing, which status() reads from the machine
    std::string bad_edit_;  // shown while the inspector is open
    FileWatch files_;
    Pace::Time until_next_look_{};
    Pace::Time notice_left_{};
};

}  // namespace dusk
