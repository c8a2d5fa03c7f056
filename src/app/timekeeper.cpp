#include "app/timekeeper.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <set>

#include "content/languages.hpp"
#include "content/output_file.hpp"
#include "platform/host.hpp"
#include "platform/platform.hpp"
#include "view/inspector/actor.hpp"

namespace dusk {
namespace {

std::vector<std::filesystem::path> editable_folders(const Assets& assets) {
    std::set<std::filesystem::path> folders;
    for (const std::filesystem::path& layer : assets.folders.layers()) {
        for (const char* part : {"data", "data/text", "levels"}) folders.insert(platform::real_path(layer / part));
        for (const std::string& language : languages_in(layer))
            folders.insert(platform::real_path(text_folder(layer).top() / language));
    }
    for (const std::filesystem::path& file : assets.level_files) {
        if (!file.empty()) folders.insert(platform::real_path(file.parent_path() / "."));
    }
    return {folders.begin(), folders.end()};
}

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
      files_(editable_folders(playthrough.assets())) {
    machine_.start(playhead_);
}

void Timekeeper::pass(Pace::Time elapsed) {
    if ((notice_left_ -= elapsed) <= Pace::Time::zero()) status_.notice.clear();
    if ((until_next_look_ -= elapsed) <= Pace::Time::zero()) {
        until_next_look_ = between_looks_at_files;
        if (status_.inspecting && files_.has_changed()) apply_edits();
        if (playthrough_.catch_up_with(player_)) spectator_.on_jump();
    }
    tell_troubles();
    machine_.dispatch(playhead_, timekeeping::Frame{elapsed});
    if (!find_actor(playthrough_.history().now().game.world, status_.pick)) status_.pick = {};
}

Status Timekeeper::status() const {
    Status status = status_;
    status.frozen = machine_.is<timekeeping::Frozen, timekeeping::ThenFreeze>();
    status.rewinding = machine_.is<timekeeping::Rewinding>();
    status.slow = playhead_.is_slow();
    return status;
}

void Timekeeper::tell_troubles() {
    const std::string troubles = fmt::format("{}", fmt::join(player_.take_troubles(playthrough_.assets()), "\n"));
    if (troubles.empty()) return;
    std::cerr << troubles << '\n';
    status_.notice = troubles;
    notice_left_ = std::max(notice_time, time_to_read_a_letter * static_cast<int>(troubles.size()));
}

void Timekeeper::toggle_inspector() {
    status_.inspecting = !status_.inspecting;
    status_.fault = status_.inspecting ? bad_edit_ : "";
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
    try {
        const auto reload = playthrough_.reload([this](const Assets& fresh) {
            spectator_.vet(fresh);
            player_.reload_language(fresh);
        });
        spectator_.on_reload();
        const bool began_again = reload == Playthrough::Reload::began_again;
        if (began_again) playhead_.leave_end();
        status_.fault = bad_edit_ = "";
        announce(words(began_again ? "window.restarted" : "window.reloaded"));
    } catch (const FileError& error) {
        bad_edit_ = error.what();
        report(bad_edit_);
    }
}

void Timekeeper::save_run(const std::filesystem::path& folder) {
    try {
        const std::filesystem::path file = unused_run_file(folder);
        OutputFile(file).write(playthrough_.as_scenario(folder));
        const std::string caution = playthrough_.was_retuned() ? "\n" + words("window.retuned") : "";
        announce(fmt::format("{} {}{}", words("window.saved"), platform::hand_over(file), caution));
    } catch (const std::runtime_error& error) {
        announce(error.what());
    }
}

void Timekeeper::announce(std::string notice) {
    std::cout << notice << std::endl;
    status_.notice = std::move(notice);
    notice_left_ = notice_time;
}

void Timekeeper::add_to_notice(const std::string& more) {
    status_.notice += status_.notice.empty() ? more : " " + more;
    notice_left_ = notice_time;
}

void Timekeeper::report(std::string fault) {
    std::cerr << fault << '\n';
    status_.fault = std::move(fault);
    status_.notice.clear();
}

}  // namespace dusk
