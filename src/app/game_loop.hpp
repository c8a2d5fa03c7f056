#pragma once

#include <future>
#include <optional>

#include "app/command_line.hpp"
#include "app/gamepads.hpp"
#include "app/menu_mouse.hpp"
#include "app/picture.hpp"
#include "app/timekeeper.hpp"
#include "app/window.hpp"
#include "audio/audio.hpp"
#include "content/output_file.hpp"

namespace dusk {

/// A playthrough shown in a window, with sound, and the keys, mouse and gamepads that act on it.
class GameLoop final : private Spectator {
public:
    /// The playthrough and the player must outlive it.
    GameLoop(Playthrough& playthrough, Player& player, const Arguments& arguments);

    /// Takes the keys, runs the ticks that are due, draws, and waits. False once the window has been closed.
    bool run_frame();

    Timekeeper& timekeeper() { return timekeeper_; }
    std::optional<SDL_Scancode> last_key() const { return last_key_; }
    int frames_drawn() const { return frames_drawn_; }

private:
    void on_tick() override;
    void on_jump() override;
    void vet(const Assets& assets) override;
    void on_reload() override;

    const Game& game() const { return playthrough_.history().now().game; }
    const Text& text() const { return player_.language().text(playthrough_.assets()); }
    void show_language();
    void draw_if_changed(const Status& status);
    void handle(const SDL_Event& event);
    void press(const SDL_KeyboardEvent& key);
    void use(InspectorControl control);
    void step_pick(int step);
    void click(const SDL_MouseButtonEvent& mouse);
    void move_mouse(const SDL_MouseMotionEvent& mouse);
    bool can_pick() const;
    void use_gamepads(const SDL_Event& event);
    KeyNames names_for_prompts() const;
    void trace_now();

    Playthrough& playthrough_;
    Player& player_;
    std::optional<OutputFile> trace_;
    std::future<void> sounds_checked_;  // on a second thread, while the window opens
    Window window_;
    Canvas canvas_;
    std::unique_ptr<Picture> picture_;
    Audio audio_;
    Gamepads gamepads_;
    MenuMouse mouse_;
    Timekeeper timekeeper_;
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    std::optional<SDL_Scancode> last_key_;
    bool is_mouse_in_use_ = false;
    bool is_mouse_rewinding_ = false;
    bool is_closed_ = false;

    // What the window shows, so that it is not drawn again for nothing.
    Status drawn_status_;
    KeyNames drawn_names_;
    std::string shown_language_;
    bool needs_drawing_ = true;
    int frames_drawn_ = 0;
};

}  // namespace dusk
