// Moves a playthrough forwards and backwards. The states in time_states.hpp decide when.
#pragma once

#include "app/time/pace.hpp"
#include "app/time/playthrough.hpp"
#include "app/time/spectator.hpp"

namespace dusk {

class Playhead {
public:
    static constexpr int slow_motion_divisor = 4;
    static constexpr int rewind_speed = 2;

    /// All three must outlive it.
    Playhead(Playthrough& playthrough, Player& player, Spectator& spectator)
        : playthrough_(playthrough), player_(player), spectator_(spectator) {}

    // Each runs, takes back or drops the ticks that fit in this much real time.
    void play(Pace::Time elapsed);
    void rewind(Pace::Time elapsed);
    void wait(Pace::Time elapsed);

    void step_back() { go_back(1); }
    /// Retraces what was taken back, unless a button says to try something else.
    void step_forward();
    /// Presses pause for the player, if the world is not covered already.
    void pause_the_fight();

    void toggle_slow_motion() { divisor_ = is_slow() ? 1 : slow_motion_divisor; }
    bool is_slow() const { return divisor_ > 1; }
    /// How much of the next tick has gone by, from 0 to 1.
    float blend() const { return pace_.blend(); }

    /// The playthrough had no next tick to give.
    bool is_at_end() const { return is_at_end_; }
    /// For when the playthrough has begun again.
    void leave_end() { is_at_end_ = false; }

private:
    const Game& game() const { return playthrough_.history().now().game; }
    int ticks_a_second() const;
    void run_next_tick();
    void go_back(int ticks);
    void keep_if_changed(const std::optional<Save>& before);

    Playthrough& playthrough_;
    Player& player_;
    Spectator& spectator_;
    Pace pace_;
    int divisor_ = 1;
    bool owes_a_pause_ = false;
    bool is_at_end_ = false;
};

}  // namespace dusk
