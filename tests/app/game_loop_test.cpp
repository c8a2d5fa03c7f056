// The whole window on SDL's dummy drivers, for what no X server can send: gamepads, and a lost graphics device.
#include "app/game_loop.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "app/live_play.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

class UnseenWindow : public testing::Test {
protected:
    UnseenWindow() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        loop.emplace(live, player, Arguments{});
        loop->timekeeper().toggle_freeze();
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
        SDL_Window* window = nullptr;
        for (Uint32 id = 0; window == nullptr; ++id) window = SDL_GetWindowFromID(id);
        const SDL_Surface* surface = SDL_GetWindowSurface(window);
        return {static_cast<const char*>(surface->pixels), static_cast<std::size_t>(surface->pitch) * surface->h};
    }

    Player player;
    LivePlay live{shipped(), shipped().content.training_level, player};
    std::optional<GameLoop> loop;
    int index = -1;
};

TEST_F(UnseenWindow, TextInputIsOffSoThatNoInputMethodSwallowsKeys) { EXPECT_FALSE(SDL_IsTextInputActive()); }

TEST_F(UnseenWindow, ThePictureSurvivesBothRenderResets) {
    const std::string before = shown();
    ASSERT_NE(before, std::string(before.size(), before[0]));
    for (const SDL_EventType reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        send({.type = reset});
        EXPECT_TRUE(shown() == before);
    }
}

TEST_F(UnseenWindow, APadPluggedInLaterPlaysHer) {
    plug_in();
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_A).pressed, (Buttons{Button::jump, Button::confirm}));
    EXPECT_TRUE(live.history().now().game.world.hero.is<movement::Jump>());
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_A, SDL_RELEASED), Input{});
    EXPECT_EQ(tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100).held, Buttons{Button::run});
}

TEST_F(UnseenWindow, AStickHasADeadZoneAndDoesNotChatterAtItsEdge) {
    plug_in();
    EXPECT_EQ(tilt(SDL_CONTROLLER_AXIS_LEFTX, -30), Input{});
    EXPECT_EQ(tilt(SDL_CONTROLLER_AXIS_LEFTX, -40).pressed, Buttons{Button::left});
    EXPECT_EQ(tilt(SDL_CONTROLLER_AXIS_LEFTX, -30), (Input{{Button::left}, {}}));
    EXPECT_EQ(tilt(SDL_CONTROLLER_AXIS_LEFTX, -40), (Input{{Button::left}, {}}));
    EXPECT_EQ(tilt(SDL_CONTROLLER_AXIS_LEFTX, 100), (Input{{Button::right}, {Button::right}}));
}

TEST_F(UnseenWindow, UnpluggingThePadInUseLetsGoAndPauses) {
    plug_in();
    push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    loop->timekeeper().toggle_freeze();
    SDL_JoystickDetachVirtual(index);
    tick();
    EXPECT_TRUE(live.history().now().game.stack.top_is<screens::Pause>());
    EXPECT_TRUE(player.held().is_idle());
}

TEST_F(UnseenWindow, PromptsFollowTheDeviceInUse) {
    plug_in();
    const std::string for_keys = shown();
    SDL_JoystickSetVirtualButton(pad(), SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    EXPECT_FALSE(shown() == for_keys);
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_J}}});
    EXPECT_TRUE(shown() == for_keys);
}

TEST(Gamepads, EveryButtonHasAPrompt) {
    const KeyNames names = Gamepads().names(shipped().text);
    for (const Button button : all_buttons) EXPECT_TRUE(names.contains(name_of(button))) << name_of(button);
}

}  // namespace
}  // namespace dusk
