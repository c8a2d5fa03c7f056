#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <memory>

#include "app/input/held_buttons.hpp"
#include "content/text.hpp"
#include "view/key_names.hpp"

namespace dusk {

/// Every gamepad that is plugged in, now or later. They all play her, with one fixed layout.
class Gamepads {
public:
    /// Where SDL cannot read gamepads there are simply none.
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Takes any event.
    void handle(const SDL_Event& event, HeldButtons& held);

    /// From a press on a pad until it is unplugged or put down.
    bool is_in_use() const { return in_use_.has_value(); }
    void put_down() { in_use_.reset(); }
    /// What is printed on the pad in use.
    KeyNames names(const Text& text) const;

private:
    using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    void plug_in(int index);
    void unplug(SDL_JoystickID pad, HeldButtons& held);
    void push(const SDL_ControllerButtonEvent& event, HeldButtons& held);
    void tilt(const SDL_ControllerAxisEvent& event, HeldButtons& held);

    std::map<SDL_JoystickID, Pad> pads_;
    std::optional<SDL_JoystickID> in_use_;
};

}  // namespace dusk
