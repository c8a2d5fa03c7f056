#include "app/time/playhead.hpp"

namespace dusk {

void Playhead::play(Pace::Time elapsed) {
    for (int due = pace_.ticks_due(elapsed, ticks_a_second()); due > 0 && !is_at_end_; --due) run_next_tick();
}

void Playhead::rewind(Pace::Time elapsed) { go_back(pace_.ticks_due(elapsed, ticks_a_second() * rewind_speed)); }

void Playhead::wait(Pace::Time elapsed) { pace_.ticks_due(elapsed, ticks_a_second()); }

void Playhead::step_forward() {
    const std::optional<Save> saved = game().saved;
    if (player_.held().is_idle() && playthrough_.step_forward()) {
        keep_if_changed(saved);
        spectator_.on_tick();
    } else {
        run_next_tick();
    }
}

void Playhead::pause_the_fight() {
    if (!game().screen().covers_world) player_.held().tap(Button::pause);
    owes_a_pause_ = game().screen().is_cutscene;
}

int Playhead::ticks_a_second() const {
    return ticks_per_second * game().preferences[Preference::speed] / 100 / divisor_;
}

void Playhead::run_next_tick() {
    // A boss's entrance ends by itself, and must not start the fight with nobody at the keys.
    owes_a_pause_ &= player_.held().is_idle();
    if (owes_a_pause_) pause_the_fight();
    const int before = game().ticks;
    is_at_end_ = !playthrough_.run_next_tick(player_);
    if (game().ticks > before) spectator_.on_tick();
}

void Playhead::go_back(int ticks) {
    player_.held().forget_presses();
    const std::optional<Save> saved = game().saved;
    int taken_back = 0;
    while (taken_back < ticks && playthrough_.step_back()) ++taken_back;
    if (taken_back == 0) return;
    is_at_end_ = false;
    keep_if_changed(saved);
    spectator_.on_time_jump();
}

// The disk goes back and forth with the game, so that the title offers what a restart would find.
void Playhead::keep_if_changed(const std::optional<Save>& before) {
    if (game().saved != before) player_.profile().store_save(game().saved, playthrough_.assets());
}

}  // namespace dusk
