// What no X server can send: gamepads, and a lost graphics device.
#include "app/unseen_window.hpp"

namespace dusk {
namespace {

TEST_F(UnseenWindow, ItFitsASmallDesktop) {
    SDL_Rect desktop{};
    SDL_GetDisplayBounds(0, &desktop);
    Vec size;
    SDL_GetWindowSize(window(), &size.x, &size.y);
    ASSERT_LT(desktop.w, 2 * picture_width);
    EXPECT_EQ(size.x, desktop.w);
}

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

TEST_F(UnseenWindow, AFrozenGameIsDrawnAgainOnlyWhenItIsUncovered) {
    loop->run_frame();
    const int drawn = loop->frames_drawn();
    for (int frame = 0; frame < 3; ++frame) loop->run_frame();
    EXPECT_EQ(loop->frames_drawn(), drawn);
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    EXPECT_EQ(loop->frames_drawn(), drawn + 1);
}

TEST_F(UnseenWindow, EscapeIsWhereTheSystemSaysThatItIs) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_CAPSLOCK}}});
    EXPECT_EQ(tick(), Input{});
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE}}});
    EXPECT_TRUE(tick().pressed.has(Button::pause));
    send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE}}});
    EXPECT_EQ(tick(), Input{});
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_KP_ENTER, .sym = SDLK_KP_ENTER}}});
    EXPECT_EQ(tick().pressed, Buttons{Button::confirm});
}

TEST_F(UnseenWindow, ALetterStillGoesByItsPlace) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_A, .sym = SDLK_q}}});
    EXPECT_EQ(tick().pressed, Buttons{Button::left});
}

}  // namespace
}  // namespace dusk
