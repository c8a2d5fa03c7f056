#include "app/input/gamepads.hpp"

#include <SDL.h>

#include "app/input/default_controls.hpp"

namespace dusk {
namespace {

/// A tilt is let go this much nearer the centre than it was pressed, or a stick on the edge would chatter.
constexpr int slack_percent = 10;

}  // namespace

Gamepads::Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

Gamepads::~Gamepads() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::handle(const SDL_Event& event, HeldButtons& held) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which, held); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: push(event.cbutton, held); break;
        case SDL_CONTROLLERAXISMOTION: tilt(event.caxis, held); break;
        default: break;
    }
}

// SDL also announces the pads that were there from the start in this way.
void Gamepads::plug_in(int index) {
    Pad pad(SDL_GameControllerOpen(index), SDL_GameControllerClose);
    if (pad) pads_.emplace(SDL_JoystickGetDeviceInstanceID(index), std::move(pad));
}

void Gamepads::unplug(SDL_JoystickID pad, HeldButtons& held) {
    pads_.erase(pad);
    held.release_device(pad);
    if (in_use_ == pad) put_down();
}

void Gamepads::push(const SDL_ControllerButtonEvent& event, HeldButtons& held) {
    const Control control{event.which, event.button};
    held.release(control);
    Buttons buttons;
    for (const DefaultControls& row : default_controls) {
        if (row.pad_button == event.button) buttons.add(row.button);
    }
    if (event.state != SDL_PRESSED || !buttons.any()) return;
    held.press(control, buttons);
    in_use_ = event.which;
}

void Gamepads::tilt(const SDL_ControllerAxisEvent& event, HeldButtons& held) {
    for (const DefaultControls& row : default_controls) {
        const PadTilt& way = row.tilt;
        if (way.axis != event.axis) continue;
        const Control control{event.which, SDL_CONTROLLER_BUTTON_MAX + static_cast<int>(row.button)};
        const int percent = event.value * (way.percent < 0 ? -100 : 100) / SDL_JOYSTICK_AXIS_MAX;
        if (percent < std::abs(way.percent) - slack_percent) held.release(control);
        if (percent < std::abs(way.percent) || held.holds(control)) continue;
        held.press(control, {row.button});
        in_use_ = event.which;
    }
}

KeyNames Gamepads::names(const Text& text) const {
    const auto type = SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(in_use_.value_or(-1)));
    const bool is_playstation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;

    KeyNames all;
    for (const DefaultControls& row : default_controls) {
        const std::string place = row.pad_button != no_pad_button ? SDL_GameControllerGetStringForButton(row.pad_button)
                                                                  : SDL_GameControllerGetStringForAxis(row.tilt.axis);
        const bool differs = is_playstation && text.has("playstation." + place);
        const std::string entry = (differs ? "playstation." : "pad.") + place;
        all.try_emplace(std::string(name_of(row.button)), 1, text.has(entry) ? text[entry] : place);
    }
    return all;
}

}  // namespace dusk
