// The two things that a window shows: someone playing, and a scenario being watched.
#pragma once

#include "app/time/live_play.hpp"
#include "app/time/replay.hpp"
#include "app/window/game_loop.hpp"
#include "platform/host.hpp"

namespace dusk {

class PlaySession final : public platform::Session {
public:
    /// With no level and no lesson, it opens on the title.
    PlaySession(Arguments arguments, Player player, Assets assets, std::optional<std::size_t> level,
                std::optional<std::size_t> lesson, Atlases atlases);

    void open_window() override { loop_ = std::make_unique<GameLoop>(live_, player_, arguments_, std::move(atlases_)); }
    bool run_frame() override;
    int finish() override;

private:
    Arguments arguments_;
    Player player_;
    LivePlay live_;
    Atlases atlases_;
    std::unique_ptr<GameLoop> loop_;
    ExitStatus status_ = ExitStatus::success;
};

/// It closes by itself at the end, unless someone is there to look round.
class WatchSession final : public platform::Session {
public:
    /// Loads the scenario that the arguments name. Throws FileError.
    WatchSession(Arguments arguments, const Assets& assets);

    void open_window() override {
        loop_ = std::make_unique<GameLoop>(replay_, viewer_, arguments_, read_atlases_ahead(replay_.assets().folders));
    }
    bool run_frame() override;
    int finish() override;

private:
    void give_verdict(bool will_close);

    Arguments arguments_;
    Replay replay_;
    Player viewer_;
    std::unique_ptr<GameLoop> loop_;
    std::optional<std::chrono::steady_clock::time_point> ended_;
};

}  // namespace dusk
