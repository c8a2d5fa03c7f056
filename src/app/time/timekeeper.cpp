#include "app/time/timekeeper.hpp"

#include <fmt/format.h>

#include "content/output_file.hpp"
#include "platform/host.hpp"
#include "platform/platform.hpp"
#include "view/inspector/actor.hpp"

namespace dusk {
namespace {

std::filesystem::path unused_run_file(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        std::filesystem::path file = platform::real_path(folder / fmt::format("run_{}.scenario", number));
        if (!std::filesystem::exists(file)) return file;
    }
}

}  // namespace

Timekeeper::Timekeeper(Playthrough& playthrough, Player& player, Spectator& spectator, Status status)
    : playthrough_(playthrough),
      player_(player),
      spectator_(spectator),
      playhead_(playthrough, player, spectator),
      status_(std::move(status)),
      hot_reload_(playthrough, player, spectator) {
    machine_.start(playhead_);
}

void Timekeeper::pass(Pace::Time elapsed) {
    messages_.pass(elapsed);
    if ((until_next_look_ -= elapsed) <= Pace::Time::zero()) {
        until_next_look_ = between_looks_at_files;
        if (status_.inspecting) apply_edits();
        if (playthrough_.reload_changed_save(player_)) spectator_.on_time_jump();
    }
    messages_.warn(player_.take_troubles(playthrough_.assets()));
    machine_.dispatch(playhead_, timekeeping::Frame{elapsed});
    if (!find_actor(playthrough_.history().now().game.world, status_.pick)) status_.pick = {};
}

Status Timekeeper::status() const {
    Status status = status_;
    status.frozen = machine_.is<timekeeping::Frozen, timekeeping::ThenFreeze>();
    status.rewinding = machine_.is<timekeeping::Rewinding>();
    status.notice = messages_.notice();
    status.fault = messages_.fault();
    status.slow = playhead_.is_slow();
    return status;
}

void Timekeeper::toggle_inspector() {
    status_.inspecting = !status_.inspecting;
    messages_.show_fault(status_.inspecting ? hot_reload_.bad_edit() : "");
}

void Timekeeper::interrupt() {
    player_.held().release_all();
    hold_rewind(false);
    machine_.dispatch(playhead_, timekeeping::Interrupted{});
}

void Timekeeper::toggle_freeze() { machine_.dispatch(playhead_, timekeeping::FreezePressed{}); }

void Timekeeper::hold_rewind(bool is_held) {
    if (is_held) {
        machine_.dispatch(playhead_, timekeeping::RewindPressed{});
    } else {
        machine_.dispatch(playhead_, timekeeping::RewindReleased{});
    }
}

// A step comes after the transition, so that the spectator finds time frozen and plays no sound.
void Timekeeper::step_back() {
    machine_.dispatch(playhead_, timekeeping::StepPressed{});
    playhead_.step_back();
}

void Timekeeper::step_forward() {
    machine_.dispatch(playhead_, timekeeping::StepPressed{});
    playhead_.step_forward();
}

void Timekeeper::apply_edits() {
    const auto reload = hot_reload_.apply_edits(messages_);
    if (reload == Playthrough::Reload::began_again) playhead_.leave_end();
}

void Timekeeper::save_run(const std::filesystem::path& folder) {
    try {
        const std::filesystem::path file = unused_run_file(folder);
        OutputFile(file).write(playthrough_.as_scenario(folder));
        const std::string caution = playthrough_.was_retuned() ? "\n" + text()["window.retuned"] : "";
        messages_.announce(fmt::format("{} {}{}", text()["window.saved"], platform::hand_over(file), caution));
    } catch (const std::runtime_error& error) {
        messages_.announce(error.what());
    }
}

}  // namespace dusk
