#include "app/keyboard.hpp"

#include <gmock/gmock.h>

#include "support/shipped.hpp"

namespace dusk {
namespace {

TEST(Keyboard, ATapBetweenTwoTicksIsNotLost) {
    Keyboard keyboard;
    keyboard.press(SDL_SCANCODE_L);
    keyboard.release(SDL_SCANCODE_L);
    EXPECT_EQ(keyboard.take_input(), (Input{{Button::shoot}, {Button::shoot}}));
    EXPECT_EQ(keyboard.take_input(), Input{});
}

TEST(Keyboard, AHeldKeyPressesAllItsButtonsOnce) {
    Keyboard keyboard;
    const Buttons both{Button::defend, Button::cancel};
    keyboard.press(SDL_SCANCODE_K);
    EXPECT_EQ(keyboard.take_input(), (Input{both, both}));
    EXPECT_EQ(keyboard.take_input(), (Input{both, {}}));
}

TEST(Keyboard, AButtonIsHeldUntilItsLastKeyIsUp) {
    Keyboard keyboard;
    keyboard.press(SDL_SCANCODE_A);
    keyboard.press(SDL_SCANCODE_LEFT);
    keyboard.take_input();
    keyboard.release(SDL_SCANCODE_A);
    EXPECT_EQ(keyboard.take_input().held, Buttons{Button::left});
    keyboard.release(SDL_SCANCODE_LEFT);
    EXPECT_TRUE(keyboard.is_idle());
}

TEST(Keyboard, PromptsNameTheDefaultKeysWithTheMainOneFirst) {
    const KeyNames defaults{
        {"left", {"A", "Left"}},
        {"right", {"D", "Right"}},
        {"up", {"W", "Up"}},
        {"down", {"S", "Down"}},
        {"run", {"Shift"}},
        {"jump", {"Space", "W", "Up"}},
        {"attack", {"J", "X"}},
        {"defend", {"K", "C"}},
        {"shoot", {"L", "V"}},
        {"reload", {"R"}},
        {"dodge", {"I", "Z"}},
        {"item", {"U"}},
        {"next_item", {"O"}},
        {"bag", {"B"}},
        {"pause", {"Esc"}},
        {"confirm", {"J", "X", "Enter"}},
        {"cancel", {"K", "C", "Esc"}},
    };
    EXPECT_EQ(name_the_keys(shipped().text), defaults);
}

}  // namespace
}  // namespace dusk
