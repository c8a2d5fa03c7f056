// A playthrough in real time, with the tools that bend it: freezing, stepping, slow motion, rewind, live tuning.
// It knows nothing of SDL or the clock: the window tells it which keys were pressed and how much time went by.
#pragma once

#include "app/file_watch.hpp"
#include "app/pace.hpp"
#include "app/playthrough.hpp"
#include "view/inspector/status.hpp"

namespace dusk {

/// Whoever sees and hears the game.
class Spectator {
public:
    virtual ~Spectator() = default;

    /// The history's now is one tick later.
    virtual void on_tick() = 0;
    /// It is earlier.
    virtual void on_jump() = 0;
    /// Throws a FileError if edited assets cannot be shown.
    virtual void vet(const Assets& assets) = 0;
    /// They are now in use, perhaps by a new game.
    virtual void on_reload() = 0;
};

/// Decides how many ticks run, and in which direction.
class Timekeeper {
public:
    static constexpr int slow_motion_divisor = 4;
    static constexpr int rewind_speed = 2;
    static constexpr Pace::Time notice_time = std::chrono::seconds(5);
    static constexpr Pace::Time time_to_read_a_letter = std::chrono::milliseconds(60);
    static constexpr Pace::Time between_looks_at_files = std::chrono::milliseconds(150);

    /// All three must outlive it.
    Timekeeper(Playthrough& playthrough, Player& player, Spectator& spectator, Status status = {});

    /// Runs, or takes back, the ticks that fit in this much real time.
    void pass(Pace::Time elapsed);
    /// How far the frame to be drawn lies from the tick before now (0) to now (1).
    float blend() const { return is_running() ? pace_.blend() : 1.0F; }
    bool is_running() const { return !status_.frozen && !status_.rewinding && !is_over_; }
    /// The player has quit, or the scenario has ended.
    bool is_over() const { return is_over_; }

    /// For when the window loses the focus or the gamepad its cable: lets go of everything, and pauses the fight.
    void interrupt();

    void toggle_inspector();
    void toggle_boxes() { status_.showing_boxes = !status_.showing_boxes; }
    void toggle_freeze() { status_.frozen = !status_.frozen; }
    void toggle_slow_motion() { status_.slow = !status_.slow; }
    void hold_rewind(bool is_held) { status_.rewinding = is_held; }
    /// Both freeze the game. Forwards it retraces what was taken back, unless a button says to try something else.
    void step_back();
    void step_forward();
    /// Writes the run up to now as a new scenario in `folder`, and says where.
    void save_run(const std::filesystem::path& folder);

    const Status& status() const { return status_; }
    void announce(std::string notice);
    /// On the screen only.
    void add_to_notice(const std::string& more);
    void report(std::string fault);

private:
    void tell_troubles();
    void go_back(int ticks);
    void play_on();
    void apply_edits();
    const std::string& words(std::string_view key) const { return playthrough_.assets().text[key]; }

    Playthrough& playthrough_;
    Player& player_;
    Spectator& spectator_;
    Status status_;
    std::string bad_edit_;  // shown while the inspector is open
    Pace pace_;
    FileWatch files_;
    Pace::Time until_next_look_{};
    Pace::Time notice_left_{};
    bool is_over_ = false;
};

}  // namespace dusk
