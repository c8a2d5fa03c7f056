#include <gmock/gmock.h>

#include <random>

#include "app/input/key_labels.hpp"
#include "app/profile/player.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

using Answer = Bindings::Answer;

class Keyboard : public testing::Test {
protected:
    void press(SDL_Scancode key) { player.press(key, game, shipped().text); }
    Input tick() { return player.take_input(game); }

    Game game = Game::in_level(shipped().content, 0);
    Player player;
};

TEST_F(Keyboard, ATapBetweenTwoTicksIsNotLost) {
    press(SDL_SCANCODE_L);
    player.release(SDL_SCANCODE_L);
    EXPECT_EQ(tick(), (Input{{Button::shoot}, {Button::shoot}}));
    EXPECT_EQ(tick(), Input{});
}

TEST_F(Keyboard, AHeldKeyPressesAllItsButtonsOnce) {
    const Buttons both{Button::defend, Button::cancel};
    press(SDL_SCANCODE_K);
    EXPECT_EQ(tick(), (Input{both, both}));
    EXPECT_EQ(tick(), (Input{both, {}}));
}

TEST_F(Keyboard, AButtonIsHeldUntilItsLastKeyIsUp) {
    press(SDL_SCANCODE_A);
    press(SDL_SCANCODE_LEFT);
    tick();
    player.release(SDL_SCANCODE_A);
    EXPECT_EQ(tick().held, Buttons{Button::left});
    player.release(SDL_SCANCODE_LEFT);
    EXPECT_EQ(tick(), Input{});
}

TEST_F(Keyboard, AlwaysRunHoldsRunAfterTwentyTicksAndLetsGoForTheShield) {
    game.preferences.set(Preference::always_run, 1);
    press(SDL_SCANCODE_D);
    for (int count = 0; count < 20; ++count) ASSERT_FALSE(tick().held.has(Button::run));
    EXPECT_TRUE(tick().held.has(Button::run));
    press(SDL_SCANCODE_K);
    for (int count = 0; count < 30; ++count) ASSERT_FALSE(tick().held.has(Button::run));
}

TEST_F(Keyboard, WithoutAlwaysRunAWalkStaysAWalk) {
    press(SDL_SCANCODE_D);
    for (int count = 0; count < 60; ++count) ASSERT_FALSE(tick().held.has(Button::run));
}

TEST(Bindings, PromptsNameTheDefaultKeysWithTheMainOneFirst) {
    const KeyNames defaults{
        {"left", {"A", "Left"}},
        {"right", {"D", "Right"}},
        {"up", {"W", "Up"}},
        {"down", {"S", "Down"}},
        {"run", {"Shift", "R Shift"}},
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
    EXPECT_EQ(name_the_keys(Bindings(), shipped().text), defaults);
}

TEST(Bindings, TakingARivalsKeyGivesItTheOldOne) {
    Bindings bindings;
    ASSERT_EQ(bindings.bind(Button::jump, 0, SDL_SCANCODE_J), Answer::done);
    EXPECT_EQ(bindings.buttons_of(SDL_SCANCODE_J, false), (Buttons{Button::jump, Button::confirm}));
    EXPECT_EQ(bindings.buttons_of(SDL_SCANCODE_SPACE, false), Buttons{Button::attack});
}

TEST(Bindings, NoDefaultKeyIsReservedOrHasARival) {
    const Bindings bindings;
    for (const Button button : all_buttons) {
        for (const SDL_Scancode key : bindings.keys_of(button)) {
            EXPECT_FALSE(Bindings::is_reserved(key, button)) << name_of(button);
            EXPECT_FALSE(bindings.rival_for(key, button)) << name_of(button);
        }
    }
}

TEST(Bindings, AButtonsLastKeyCanBeSwappedButNotTakenOrCleared) {
    Bindings bindings;
    EXPECT_EQ(bindings.bind(Button::attack, 2, SDL_SCANCODE_R), Answer::last_key);
    EXPECT_EQ(bindings.clear(Button::reload, 0), Answer::last_key);
    EXPECT_TRUE(bindings == Bindings());
    EXPECT_EQ(bindings.bind(Button::attack, 1, SDL_SCANCODE_R), Answer::done);
    EXPECT_EQ(bindings.keys_of(Button::reload), Bindings::Keys{SDL_SCANCODE_X});
}

TEST(Bindings, AnArrowCanFightAndStillWorksTheMenus) {
    Bindings bindings;
    ASSERT_EQ(bindings.bind(Button::attack, 2, SDL_SCANCODE_LEFT), Answer::done);
    EXPECT_EQ(bindings.buttons_of(SDL_SCANCODE_LEFT, false), Buttons{Button::attack});
    EXPECT_TRUE(bindings.buttons_of(SDL_SCANCODE_LEFT, true).has(Button::left));
}

TEST(Bindings, NoRebindingMakesAConflictOrLocksThePlayerOut) {
    constexpr Buttons menu{Button::left,    Button::right,  Button::up, Button::down,
                           Button::confirm, Button::cancel, Button::bag};
    constexpr std::array<std::pair<SDL_Scancode, Button>, 6> always{{{SDL_SCANCODE_LEFT, Button::left},
                                                                     {SDL_SCANCODE_RIGHT, Button::right},
                                                                     {SDL_SCANCODE_UP, Button::up},
                                                                     {SDL_SCANCODE_DOWN, Button::down},
                                                                     {SDL_SCANCODE_RETURN, Button::confirm},
                                                                     {SDL_SCANCODE_ESCAPE, Button::cancel}}};
    std::mt19937 random(6);
    Bindings bindings;
    for (int change = 0; change < 2000; ++change) {
        const Button chosen = all_buttons.at(random() % all_buttons.size());
        const Bindings::Keys& in_use = bindings.keys_of(all_buttons.at(random() % all_buttons.size()));
        const auto any_key = static_cast<SDL_Scancode>(random() % (SDL_SCANCODE_UP + 1));
        const SDL_Scancode next = change % 2 == 0 ? in_use.back() : any_key;
        bindings.bind(chosen, random() % Bindings::slots, next);
        if (change % 5 == 0) bindings.clear(chosen, random() % Bindings::slots);

        for (const auto& [key, button] : always) ASSERT_EQ(bindings.buttons_of(key, true) & menu, Buttons{button});
        ASSERT_EQ(bindings.buttons_of(SDL_SCANCODE_ESCAPE, false), (Buttons{Button::pause, Button::cancel}));
        ASSERT_FALSE(bindings.buttons_of(SDL_SCANCODE_F1, false).any());
        for (const Button button : all_buttons) {
            ASSERT_THAT(bindings.keys_of(button).size(), testing::AnyOf(1U, 2U, 3U));
            for (const SDL_Scancode key : bindings.keys_of(button)) {
                ASSERT_FALSE(bindings.rival_for(key, button)) << change;
                ASSERT_EQ(std::ranges::count(bindings.keys_of(button), key), 1) << change;
            }
        }
    }
}

}  // namespace
}  // namespace dusk
