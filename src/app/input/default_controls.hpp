// What presses each button: its keys until the player chooses others, and its fixed place on a gamepad.
#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <algorithm>
#include <array>

#include "app/input/bindings.hpp"
#include "game/input.hpp"

namespace dusk {

inline constexpr SDL_GameControllerButton no_pad_button = SDL_CONTROLLER_BUTTON_INVALID;

/// One direction of a stick or trigger.
struct PadTilt {
    SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
    int percent = 0;  // how far it must go, and which way
};

struct DefaultControls {
    Button button{};
    std::array<SDL_Scancode, Bindings::slots> keys{};  // an empty slot is SDL_SCANCODE_UNKNOWN
    SDL_GameControllerButton pad_button = no_pad_button;
    PadTilt tilt{};

    constexpr bool is_complete() const {
        return keys.front() != SDL_SCANCODE_UNKNOWN && (pad_button != no_pad_button || tilt.percent != 0);
    }
};

inline constexpr auto default_controls = std::to_array<DefaultControls>({
    {Button::left,
     {SDL_SCANCODE_A, SDL_SCANCODE_LEFT},
     SDL_CONTROLLER_BUTTON_DPAD_LEFT,
     {SDL_CONTROLLER_AXIS_LEFTX, -35}},
    {Button::right,
     {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
     SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
     {SDL_CONTROLLER_AXIS_LEFTX, 35}},
    {Button::up, {SDL_SCANCODE_W, SDL_SCANCODE_UP}, SDL_CONTROLLER_BUTTON_DPAD_UP, {SDL_CONTROLLER_AXIS_LEFTY, -60}},
    // Down takes a firm push, so that a thumb that slips while she runs does not make her squat.
    {Button::down,
     {SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
     SDL_CONTROLLER_BUTTON_DPAD_DOWN,
     {SDL_CONTROLLER_AXIS_LEFTY, 60}},
    {Button::run, {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}, no_pad_button, {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30}},
    {Button::jump, {SDL_SCANCODE_SPACE, SDL_SCANCODE_W, SDL_SCANCODE_UP}, SDL_CONTROLLER_BUTTON_A},
    {Button::attack, {SDL_SCANCODE_J, SDL_SCANCODE_X}, SDL_CONTROLLER_BUTTON_X},
    {Button::defend, {SDL_SCANCODE_K, SDL_SCANCODE_C}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {Button::shoot, {SDL_SCANCODE_L, SDL_SCANCODE_V}, SDL_CONTROLLER_BUTTON_Y},
    {Button::reload, {SDL_SCANCODE_R}, no_pad_button, {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 30}},
    {Button::dodge, {SDL_SCANCODE_I, SDL_SCANCODE_Z}, SDL_CONTROLLER_BUTTON_B},
    {Button::item, {SDL_SCANCODE_U}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {Button::next_item, {SDL_SCANCODE_O}, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {Button::bag, {SDL_SCANCODE_B}, SDL_CONTROLLER_BUTTON_BACK},
    {Button::pause, {SDL_SCANCODE_ESCAPE}, SDL_CONTROLLER_BUTTON_START},
    {Button::confirm, {SDL_SCANCODE_J, SDL_SCANCODE_X, SDL_SCANCODE_RETURN}, SDL_CONTROLLER_BUTTON_A},
    {Button::cancel, {SDL_SCANCODE_K, SDL_SCANCODE_C, SDL_SCANCODE_ESCAPE}, SDL_CONTROLLER_BUTTON_B},
});
static_assert(has_a_row_for_each_button(default_controls),
              "give each Button a row in default_controls, in the enum's order");
static_assert(std::ranges::all_of(default_controls, &DefaultControls::is_complete),
              "give each Button a key, and a place on the gamepad");

}  // namespace dusk
