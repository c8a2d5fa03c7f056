#include "app/window/sessions.hpp"

#include <fmt/format.h>

#include <iostream>

#include "app/cli/overwriting.hpp"
#include "app/cli/reporting_errors.hpp"
#include "content/file_error.hpp"
#include "content/text_file.hpp"

namespace dusk {
namespace {

/// How long `watch` shows its last tick before it closes by itself.
constexpr auto last_look = std::chrono::seconds(2);

}  // namespace

PlaySession::PlaySession(Arguments arguments, Player player, Assets assets, std::optional<std::size_t> level,
                         std::optional<std::size_t> lesson, Atlases atlases)
    : arguments_(std::move(arguments)),
      player_(std::move(player)),
      live_(std::move(assets), level, player_, lesson),
      atlases_(std::move(atlases)) {}

// An error is caught here, since a run that ends in one is the one most worth recording.
bool PlaySession::run_frame() {
    bool goes_on = false;
    status_ = reporting_errors([&] {
        goes_on = loop_->run_frame() && !loop_->timekeeper().is_over();
        return ExitStatus::success;
    });
    return goes_on;
}

int PlaySession::finish() {
    player_.profile().finish_writing();
    for (const std::string& trouble : player_.take_troubles(live_.assets())) std::cerr << trouble << '\n';
    if (!arguments_.record.empty()) {
        OutputFile(arguments_.record).write(live_.as_scenario(arguments_.record.parent_path()));
        if (live_.was_retuned()) std::cerr << player_.language().text(live_.assets())["window.retuned"] << '\n';
    }
    return static_cast<int>(status_);
}

WatchSession::WatchSession(Arguments arguments, const Assets& assets)
    : arguments_(std::move(arguments)),
      replay_(read_text_file(arguments_.scenarios.front()), arguments_.scenarios.front(), assets) {
    refuse_to_overwrite(replay_.assets(), arguments_);
    for (const std::string& warning : replay_.warnings()) std::cerr << warning << '\n';
    viewer_.start_language(replay_.assets(), arguments_.language);
    viewer_.set_can_quit(platform::can_quit());
    for (int tick = 0; tick < arguments_.from_tick; ++tick) {
        if (replay_.run_next_tick(viewer_)) continue;
        throw FileError(
            arguments_.scenarios.front(), 1,
            fmt::format("this stops at tick {}, so it cannot be watched from tick {}", tick, arguments_.from_tick));
    }
}

bool WatchSession::run_frame() {
    if (!loop_->run_frame() || loop_->last_key() == SDL_SCANCODE_ESCAPE) return false;
    const bool will_close = !arguments_.inspect && !loop_->last_key();
    const auto now = std::chrono::steady_clock::now();
    if (!loop_->timekeeper().is_over()) {
        ended_.reset();
    } else if (!ended_) {
        ended_ = now;
        give_verdict(will_close);
    }
    return !will_close || !ended_ || now - *ended_ <= last_look;
}

void WatchSession::give_verdict(bool will_close) {
    const Text& text = viewer_.language().text(replay_.assets());
    Messages& messages = loop_->timekeeper().messages();
    if (const auto& failure = replay_.failure()) {
        messages.report(*failure);
    } else {
        messages.announce(text["window.passed"]);
    }
    if (will_close) messages.add_to_notice(text["window.closing"]);
}

int WatchSession::finish() {
    return static_cast<int>(replay_.failure() ? ExitStatus::expectation_failed : ExitStatus::success);
}

}  // namespace dusk
