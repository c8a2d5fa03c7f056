#pragma once

#include <future>
#include <optional>

#include "app/cli/command_line.hpp"
#include "app/time/timekeeper.hpp"
#include "app/window/picture.hpp"
#include "app/window/window.hpp"
#include "app/window/window_input.hpp"
#include "audio/audio.hpp"
#include "content/output_file.hpp"

namespace dusk {

/// A playthrough shown in a window, with sound.
class GameLoop final : private Spectator {
public:
    /// The playthrough and the player must outlive it.
    GameLoop(Playthrough& playthrough, Player& player, const Arguments& arguments, Atlases atlases);

    /// Takes the keys, runs the ticks that are due, draws, and waits. False once the window has been closed.
    bool run_frame();

    Timekeeper& timekeeper() { return timekeeper_; }
    std::optional<SDL_Scancode> last_key() const { return input_.last_key(); }
    /// For tests.
    int frames_drawn() const { return frames_drawn_; }

private:
    void on_tick() override;
    void on_time_jump() override;
    void check_assets(const Assets& assets) override;
    void on_reload() override;

    const Game& game() const { return playthrough_.history().now().game; }
    const Text& text() const { return player_.language().text(playthrough_.assets()); }
    std::unique_ptr<Picture> load_picture(Atlases atlases);
    void check_sounds_soon();
    void show_language();
    void show_key_names();
    void draw_if_changed(const Status& status);
    void handle(const SDL_Event& event);
    void trace_now();

    Playthrough& playthrough_;
    Player& player_;
    std::optional<OutputFile> trace_;
    Canvas canvas_;
    std::future<std::unique_ptr<Picture>> first_picture_;  // loaded on a second thread, while the devices open
    Window window_;
    std::unique_ptr<Picture> picture_;
    Audio audio_;
    std::optional<std::future<void>> sounds_checked_;
    Timekeeper timekeeper_;
    WindowInput input_;
    std::chrono::steady_clock::time_point last_frame_;
    bool is_closed_ = false;

    // What the window shows, so that it is not drawn again for nothing.
    Status drawn_status_;
    std::size_t drawn_level_ = game().world.level_index;
    std::string shown_language_;
    KeyNames shown_names_;
    bool may_rename_keys_ = true;  // naming them is slow, and only an event or a menu changes their names
    bool needs_drawing_ = true;
    int frames_drawn_ = 0;
};

}  // namespace dusk
