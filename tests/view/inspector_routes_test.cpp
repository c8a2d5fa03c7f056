#include <gmock/gmock.h>

#include "view/inspected.hpp"
#include "view/inspector/routes.hpp"
#include "view/inspector/timeline.hpp"

namespace dusk {
namespace {

using testing::ElementsAre;

class Routes : public testing::Test, protected Inspected {
protected:
    /// Newest first.
    std::vector<std::string> told(std::string_view scenario, std::size_t most = 9) const {
        std::vector<std::string> sentences;
        for (const Route& route : latest_routes(history_of(scenario), most)) {
            sentences.emplace_back();
            for (const Phrase& phrase : tell_route(route, kit)) sentences.back() += phrase.words;
        }
        return sentences;
    }

    /// Opens Craft on a herb, with the keys' own pairs of buttons.
    const std::string crafting =
        "give herb\ngive water\ntap bag\ntap confirm attack\ntap down\ntap confirm attack\nexpect screen = Craft\n";
};

TEST_F(Routes, a_press_climbs_to_the_parent_that_takes_it) {
    EXPECT_THAT(told("hold right run\nwait 9\ntap up jump"), ElementsAre("jump: Run > OnGround, taken"));
}

TEST_F(Routes, a_refusal_names_its_state_and_reason_once_however_long_the_key_is_held) {
    EXPECT_THAT(told("hold right run\nwait 9\nhold cancel defend\nwait 30"),
                ElementsAre("defend: refused by Run, cannot defend while running"));
}

TEST_F(Routes, a_press_crosses_from_the_main_machine_to_the_sub_machine) {
    EXPECT_THAT(told("tap confirm attack\nuntil action = Slash\ntap shoot"),
                ElementsAre("shoot: Idle > OnGround > Slash, refused by Attack, she is in the middle of a swing",
                            "attack: Idle > OnGround > Ready, taken"));
    EXPECT_THAT(told("hold right run\nwait 9\ntap attack"), ElementsAre("attack: Run > Ready, taken"));
}

TEST_F(Routes, a_press_falls_down_the_stack) {
    EXPECT_THAT(told(crafting + "tap bag"),
                ElementsAre("bag: Craft > Actions > Bag, taken", "confirm: Actions, taken", "down: Actions, taken",
                            "confirm: Bag, taken", "bag: Play, taken"));
    EXPECT_THAT(told("title\ntap bag"), ElementsAre("bag: Title, dropped"));
}

TEST_F(Routes, a_pops_result_has_a_route_of_its_own) {
    EXPECT_THAT(told(crafting + "tap right\ntap confirm attack", 2),
                ElementsAre("Crafted: Actions, taken", "confirm: Craft, taken"));
}

TEST_F(Routes, a_key_with_two_buttons_has_one_route_in_a_menu) {
    EXPECT_THAT(told("tap bag\ntap up jump\ntap shoot\ntap pause cancel"),
                ElementsAre("cancel: Bag, taken", "shoot: Bag, taken", "up: Bag, taken", "bag: Play, taken"));
    EXPECT_THAT(told(crafting + "tap confirm attack", 2),
                ElementsAre("confirm: refused by Craft, these two do not combine", "confirm: Actions, taken"));
}

TEST_F(Routes, using_an_item_from_the_bag_goes_on_to_the_hero) {
    EXPECT_THAT(told("give smoke_bomb\ntap bag\ntap confirm\ntap confirm", 1),
                ElementsAre("confirm: Actions > Idle > OnGround > Ready, taken"));
}

TEST_F(Routes, a_buffered_press_says_how_long_it_waited) {
    const std::string early = "give bullet\ntap shoot\nwait 10\ntap reload\nuntil action = Reload";
    const std::vector<Route> routes = latest_routes(history_of(early), 2);
    ASSERT_EQ(routes.size(), 2U);
    EXPECT_TRUE(routes[1].is_refused());
    EXPECT_EQ(routes[1].waited, 0);
    EXPECT_FALSE(routes[0].is_refused());
    EXPECT_EQ(routes[0].waited, routes[1].age - routes[0].age);
    EXPECT_GT(routes[0].waited, 0);
}

TEST_F(Routes, the_same_route_several_times_running_is_counted) {
    const std::vector<Route> routes = latest_routes(history_of("tap bag\ntap right\ntap right\ntap right"), 1);
    ASSERT_EQ(routes.size(), 1U);
    EXPECT_EQ(routes[0].times, 3);
}

TEST(Timeline, a_key_shows_as_the_button_that_its_screen_hears) {
    const RewindHistory history = history_of("tap cancel defend\ntap bag\nhold cancel defend\nwait 3");
    EXPECT_THAT(button_spans(history, {Button::cancel, Button::defend}, 100),
                ElementsAre(Span{"defend", 4, 4}, Span{"cancel", 2, 2}));
}

TEST(Timeline, a_span_lasts_as_long_as_its_state) {
    EXPECT_THAT(movement_spans(history_of("wait 2\nhold right\nwait 5\nhold run\nwait 3"), 100),
                ElementsAre(Span{"Idle", 10, 8}, Span{"Walk", 7, 3}, Span{"Run", 2, 0}));
    EXPECT_THAT(movement_spans(history_of("wait 50"), 20), ElementsAre(Span{"Idle", 19, 0}));
}

TEST(Timeline, a_state_that_re_enters_itself_begins_a_new_span) {
    std::vector<std::string_view> names;
    for (const Span& span : action_spans(history_of("tap attack\ntap attack\nuntil action = Ready"), 200)) {
        names.push_back(span.name);
    }
    EXPECT_THAT(names, ElementsAre("Ready", "Draw", "Slash", "Slash", "Sheathe", "Ready"));
}

TEST(Timeline, each_press_has_a_span_for_as_long_as_it_is_held_and_is_marked_if_refused) {
    const RewindHistory history =
        history_of("hold right run\nwait 9\nhold defend\ntap jump\ntap jump\nrelease defend\nwait 1");
    EXPECT_THAT(button_spans(history, {Button::right}, 100), ElementsAre(Span{"right", 11, 0}));
    EXPECT_THAT(button_spans(history, Hero::buttons, 100),
                ElementsAre(Span{"jump", 2, 2}, Span{"defend", 2, 1, true}, Span{"jump", 1, 1, true}));
}

}  // namespace
}  // namespace dusk
