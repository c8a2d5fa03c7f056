#include "app/input/keys.hpp"
#include "app/unseen_window.hpp"

namespace dusk {
namespace {

/// Points are pixels of the picture, which the window shows at twice the size.
class Mouse : public UnseenWindow {
protected:
    static constexpr Vec pause_options{320, 100};
    static constexpr Vec keys_entry{250, 230};

    Mouse() { SDL_SetWindowSize(window(), 2 * picture_width, 2 * picture_height); }

    const Game& game() const { return live.history().now().game; }
    std::string_view selected() const { return game().selected(shipped().content).value_or(""); }
    /// Lets a menu slide into its place.
    void settle() {
        for (int step = 0; step < 12; ++step) loop->timekeeper().step_forward();
        loop->run_frame();
    }
    void open(Button button) {
        player.held().tap(button);
        settle();
    }
    void move(Vec to) {
        send({.motion = {.type = SDL_MOUSEMOTION, .x = 2 * to.x, .y = 2 * to.y, .xrel = 1}});
        settle();
    }
    void button(SDL_EventType type, Vec at, Uint8 which = SDL_BUTTON_LEFT) {
        send({.button = {.type = type, .button = which, .x = 2 * at.x, .y = 2 * at.y}});
    }
    void click(Vec at, Uint8 which = SDL_BUTTON_LEFT) {
        button(SDL_MOUSEBUTTONDOWN, at, which);
        button(SDL_MOUSEBUTTONUP, at, which);
        settle();
    }
    void wheel(int upwards) {
        send({.wheel = {.type = SDL_MOUSEWHEEL, .y = upwards}});
        settle();
    }
    void open_options() {
        open(Button::pause);
        click(pause_options);
    }
};

TEST_F(Mouse, HoverSelectsAClickConfirmsTheWheelScrollsAndARightClickGoesBack) {
    open(Button::pause);
    move(pause_options);
    EXPECT_EQ(selected(), "options");
    wheel(-1);
    EXPECT_EQ(selected(), "title");
    move(pause_options + Vec{1, 0});
    EXPECT_EQ(selected(), "title") << "a tremble is no choice";
    click({5, 200});
    EXPECT_EQ(game().stack.top_name(), "Pause");
    click(pause_options);
    EXPECT_EQ(game().stack.top_name(), "Options");
    click({5, 200}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(game().stack.top_name(), "Pause");
}

TEST_F(Mouse, AClickLandsWhereItWasMadeThoughTheMouseMovesOn) {
    open(Button::pause);
    button(SDL_MOUSEBUTTONDOWN, pause_options);
    move(pause_options + Vec{0, 18});
    EXPECT_EQ(game().stack.top_name(), "Options");
}

TEST_F(Mouse, ASliderIsClickedAndDraggedAndTheRecordingReplaysIt) {
    open_options();
    move({368, 78});
    EXPECT_EQ(game().preferences[Preference::music], 100);
    button(SDL_MOUSEBUTTONDOWN, {368, 78});
    settle();
    EXPECT_EQ(game().preferences[Preference::music], 50);
    move({10, 300});
    EXPECT_EQ(game().preferences[Preference::music], 0);
    button(SDL_MOUSEBUTTONUP, {10, 300});
    move({400, 78});
    EXPECT_EQ(game().preferences[Preference::music], 0);

    const Scenario recording = parse_scenario(live.as_scenario({}), "mouse.scenario", shipped());
    Runner runner(recording);
    EXPECT_TRUE(runner.run());
    EXPECT_TRUE(runner.game() == game());
}

TEST_F(Mouse, ItsButtonsAreBoundAndThenPlayHer) {
    open_options();
    click(keys_entry);
    click({436, 60 + 15 * static_cast<int>(Button::attack)});
    ASSERT_EQ(game().stack.top_name(), "Capture");
    click({5, 5}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(player.settings().bindings.keys_of(Button::attack).back(), right_click);
    for (int menu = 0; menu < 3; ++menu) click({5, 5}, SDL_BUTTON_RIGHT);
    ASSERT_TRUE(game().world.hero.is<action::Ready>());
    button(SDL_MOUSEBUTTONDOWN, {5, 5}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(tick().pressed, Buttons{Button::attack});
}

TEST_F(Mouse, ItWorksTheInspectorsControlsOnlyWhileTheyAreShown) {
    constexpr Vec close{110, 353};
    constexpr Vec boxes{155, 353};
    constexpr Vec back{315, 353};
    constexpr Vec forward{370, 353};
    constexpr Vec slow{420, 353};
    constexpr Vec rewind{470, 353};
    const auto status = [this] { return loop->timekeeper().status(); };
    click(boxes);
    EXPECT_FALSE(status().showing_boxes);

    loop->timekeeper().toggle_inspector();
    click(boxes);
    click(slow);
    EXPECT_TRUE(status().showing_boxes);
    EXPECT_TRUE(status().slow);

    open(Button::pause);  // over a menu too
    const int before = game().ticks;
    button(SDL_MOUSEBUTTONDOWN, back);
    EXPECT_EQ(game().ticks, before - 1);
    button(SDL_MOUSEBUTTONDOWN, forward);
    EXPECT_EQ(game().ticks, before);

    button(SDL_MOUSEBUTTONDOWN, rewind);
    EXPECT_TRUE(status().rewinding);
    button(SDL_MOUSEBUTTONUP, {5, 5});
    EXPECT_FALSE(status().rewinding);
    click(close);
    EXPECT_FALSE(status().inspecting);
}

}  // namespace
}  // namespace dusk
