#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include "app/time/live_play.hpp"
#include "app/window/game_loop.hpp"
#include "support/shipped.hpp"

namespace dusk {

/// The whole window on SDL's dummy drivers, frozen in the training ground.
class UnseenWindow : public testing::Test {
protected:
    UnseenWindow() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        loop.emplace(live, player, Arguments{}, read_atlases_ahead(shipped().folders));
        loop->timekeeper().toggle_freeze();
    }

    static SDL_Window* window() {
        SDL_Window* found = nullptr;
        for (Uint32 id = 0; found == nullptr; ++id) found = SDL_GetWindowFromID(id);
        return found;
    }

    void plug_in() {
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
        loop->run_frame();
    }
    SDL_Joystick* pad() const { return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)); }
    Input tick() {
        loop->run_frame();
        loop->timekeeper().step_forward();
        return live.history().now().input;
    }
    Input push(SDL_GameControllerButton button, Uint8 state = SDL_PRESSED) {
        SDL_JoystickSetVirtualButton(pad(), button, state);
        return tick();
    }
    Input tilt(SDL_GameControllerAxis axis, int percent) {
        SDL_JoystickSetVirtualAxis(pad(), axis, static_cast<Sint16>(percent * SDL_JOYSTICK_AXIS_MAX / 100));
        return tick();
    }
    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        loop->run_frame();
    }
    std::string shown() {
        loop->run_frame();
        const SDL_Surface* surface = SDL_GetWindowSurface(window());
        return {static_cast<const char*>(surface->pixels), static_cast<std::size_t>(surface->pitch) * surface->h};
    }

    Player player;
    LivePlay live{shipped(), shipped().content.training_level, player};
    std::optional<GameLoop> loop;
    int index = -1;
};

}  // namespace dusk
