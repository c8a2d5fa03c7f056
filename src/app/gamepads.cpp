#include "app/gamepads.hpp"

#include <SDL.h>

namespace dusk {
namespace {

struct PadButton {
    SDL_GameControllerButton place;
    Buttons buttons;
};

constexpr auto pad_buttons = std::to_array<PadButton>({
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {Button::left}},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {Button::right}},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, {Button::up}},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {Button::down}},
    {SDL_CONTROLLER_BUTTON_A, {Button::jump, Button::confirm}},
    {SDL_CONTROLLER_BUTTON_B, {Button::dodge, Button::cancel}},
    {SDL_CONTROLLER_BUTTON_X, {Button::attack}},
    {SDL_CONTROLLER_BUTTON_Y, {Button::shoot}},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {Button::defend}},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {Button::item}},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, {Button::next_item}},
    {SDL_CONTROLLER_BUTTON_BACK, {Button::bag}},
    {SDL_CONTROLLER_BUTTON_START, {Button::pause}},
});

/// One direction of a stick or trigger.
struct PadTilt {
    SDL_GameControllerAxis axis;
    int percent;  // how far it must go, and which way
    Button button;
};

/// Down takes a firm push, so that a thumb that slips while she runs does not make her squat.
constexpr auto pad_tilts = std::to_array<PadTilt>({
    {SDL_CONTROLLER_AXIS_LEFTX, -35, Button::left},
    {SDL_CONTROLLER_AXIS_LEFTX, 35, Button::right},
    {SDL_CONTROLLER_AXIS_LEFTY, -60, Button::up},
    {SDL_CONTROLLER_AXIS_LEFTY, 60, Button::down},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30, Button::run},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 30, Button::reload},
});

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
    for (const PadButton& pad_button : pad_buttons) {
        if (pad_button.place != event.button || event.state != SDL_PRESSED) continue;
        held.press(control, pad_button.buttons);
        in_use_ = event.which;
    }
}

void Gamepads::tilt(const SDL_ControllerAxisEvent& event, HeldButtons& held) {
    for (const PadTilt& way : pad_tilts) {
        if (way.axis != event.axis) continue;
        const Control control{event.which, SDL_CONTROLLER_BUTTON_MAX + static_cast<int>(way.button)};
        const int percent = event.value * (way.percent < 0 ? -100 : 100) / SDL_JOYSTICK_AXIS_MAX;
        if (percent < std::abs(way.percent) - slack_percent) held.release(control);
        if (percent < std::abs(way.percent) || held.holds(control)) continue;
        held.press(control, {way.button});
        in_use_ = event.which;
    }
}

KeyNames Gamepads::names(const Text& text) const {
    const auto type = SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(in_use_.value_or(-1)));
    const bool is_playstation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;

    KeyNames all;
    const auto name = [&](Button button, const std::string& place) {
        const bool differs = is_playstation && text.has("playstation." + place);
        all.try_emplace(std::string(name_of(button)), 1, text[(differs ? "playstation." : "pad.") + place]);
    };
    for (const PadButton& pad_button : pad_buttons) {
        for (const Button button : all_buttons) {
            if (pad_button.buttons.has(button)) name(button, SDL_GameControllerGetStringForButton(pad_button.place));
        }
    }
    name(Button::run, "righttrigger");
    name(Button::reload, "lefttrigger");
    return all;
}

}  // namespace dusk
