#pragma once

#include <memory>
#include <optional>

#include "app/input/gamepads.hpp"
#include "app/input/menu_mouse.hpp"
#include "app/time/timekeeper.hpp"
#include "app/window/picture.hpp"
#include "app/window/window.hpp"

namespace dusk {

/// Gives each key, click and gamepad event to whoever it is for: the inspector, a menu or the player's buttons.
class WindowInput {
public:
    /// All must outlive it. The picture is replaced when the assets are edited.
    WindowInput(const Playthrough& playthrough, Player& player, Timekeeper& timekeeper, const Window& window,
                const std::unique_ptr<Picture>& picture)
        : playthrough_(playthrough),
          player_(player),
          timekeeper_(timekeeper),
          window_(window),
          picture_(picture),
          mouse_(player.held()) {}

    void handle(const SDL_Event& event);
    void on_new_screen() { mouse_.let_go(); }

    /// Those of the keyboard or of the gamepad, whichever was used last.
    KeyNames names_for_prompts() const;
    std::optional<SDL_Scancode> last_key() const { return last_key_; }
    bool is_mouse_in_use() const { return is_mouse_in_use_; }

private:
    const Game& game() const { return playthrough_.history().now().game; }
    const Text& text() const { return player_.language().text(playthrough_.assets()); }
    void press(const SDL_KeyboardEvent& key);
    void use(InspectorControl control);
    void step_pick(int step);
    void click(const SDL_MouseButtonEvent& mouse);
    void move_mouse(const SDL_MouseMotionEvent& mouse);
    bool can_pick() const;
    void use_gamepads(const SDL_Event& event);

    const Playthrough& playthrough_;
    Player& player_;
    Timekeeper& timekeeper_;
    const Window& window_;
    const std::unique_ptr<Picture>& picture_;
    Gamepads gamepads_;
    MenuMouse mouse_;
    std::optional<SDL_Scancode> last_key_;
    bool is_mouse_in_use_ = false;
    bool is_mouse_rewinding_ = false;
};

}  // namespace dusk
