#include <gmock/gmock.h>

#include "content/file_error.hpp"
#include "scenario/chart.hpp"
#include "view/inspected.hpp"
#include "view/inspector/field.hpp"

namespace dusk {
namespace {

/// A machine that the inspector has never heard of.
namespace kettle {

struct Listener {
    std::vector<PastReport> reports;
    void observe(const fsm::Report& report) { reports.push_back({report}); }
};
struct Heat {};
struct Boiling;

struct Full : fsm::State {
    To<Boiling> on(Listener&, Heat);
};
struct Cold : Full {};
struct Boiling : Full {};
struct Empty : fsm::State {};
To<Boiling> Full::on(Listener&, Heat) { return go<Boiling>; }

struct Chart {
    static constexpr std::string_view name = "kettle";
    using Context = Listener;
    using States = fsm::List<Full, Cold, Boiling, Empty>;
    using Events = fsm::List<Heat>;
};

}  // namespace kettle

class Inspecting : public testing::Test, protected Inspected {
protected:
    static bool encloses(Box outer, Box inner) {
        return outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right &&
               inner.bottom <= outer.bottom;
    }

    const Status open{.inspecting = true};
    /// Fills every list: four routes, the longest a refusal.
    const std::string busy =
        "tap jump\nuntil movement = Idle\ntap shoot\nwait 20\ntap attack\nwait 5\ntap next_item reload\n";
};

TEST_F(Inspecting, a_machine_that_it_has_never_heard_of_is_drawn_and_lit_from_its_reports) {
    fsm::Machine<kettle::Chart> machine;
    kettle::Listener listener;
    const LiveChart chart(machine.describe(), action_colours, kit.font, 300);
    const auto draw_chart_now = [&] {
        painter.fill(whole_picture, paper);
        for (PastReport& past : listener.reports) past.age = ticks_per_second;
        chart.draw(overlay, {}, activity_of("kettle", machine.leaf_name(), listener.reports));
    };
    const auto is_lit = [&](std::string_view state) {
        const Box box = chart.layout().box_of(state);
        return picture.pixel({box.left + 1, box.top}) == action_colours.lit;
    };
    const Box arrow_lane{0, chart.layout().size.y, chart.size().x, chart.size().y};

    draw_chart_now();
    EXPECT_THAT((std::array{is_lit("Full"), is_lit("Cold"), is_lit("Boiling"), is_lit("Empty")}),
                testing::ElementsAre(true, true, false, false));
    EXPECT_TRUE(is_clear(arrow_lane));

    machine.dispatch(listener, kettle::Heat{});
    draw_chart_now();
    EXPECT_THAT((std::array{is_lit("Full"), is_lit("Cold"), is_lit("Boiling"), is_lit("Empty")}),
                testing::ElementsAre(true, false, true, false));
    EXPECT_FALSE(is_clear(arrow_lane));
    EXPECT_THAT(activity_of("kettle", "Boiling", listener.reports).transition,
                testing::Optional(testing::FieldsAre("Cold", "Boiling", "Heat", "Full", ticks_per_second)));
}

TEST_F(Inspecting, a_transition_runs_from_leaf_to_leaf_in_a_machine_and_in_the_stack) {
    const auto reports = recall_reports(history_of("hold right\nwait 3\ntap jump\ntap bag\nwait 2\ntap cancel"));
    EXPECT_THAT(activity_of("movement", "Jump", reports).transition,
                testing::Optional(testing::FieldsAre("Walk", "Jump", "JumpPressed", "OnGround", 4)));
    EXPECT_THAT(activity_of("screens", "Play", reports).transition,
                testing::Optional(testing::FieldsAre("Bag", "Play", "CancelPressed", "Submenu", 0)));
}

TEST_F(Inspecting, in_every_chart_a_box_lies_inside_its_parent_and_clear_of_its_siblings_however_it_wraps) {
    for (const fsm::ChartInfo& chart : all_charts()) {
        for (const int room : {260, 380, 2000}) {
            const ChartLayout layout = lay_out(chart, kit.font, room);
            ASSERT_EQ(layout.boxes.size(), chart.states.size());
            EXPECT_LE(layout.size.x, room) << chart.name;
            for (const StateBox& one : layout.boxes) {
                SCOPED_TRACE(testing::Message() << chart.name << " " << one.state.name << " in " << room);
                const bool is_outermost = one.state.parent.empty();
                EXPECT_TRUE(
                    encloses(is_outermost ? box_at({}, layout.size) : layout.box_of(one.state.parent), one.box));
                EXPECT_GT(size_of(one.label).x, kit.font.width(one.state.name));
                for (const StateBox& other : layout.boxes) {
                    if (&other == &one) continue;
                    EXPECT_FALSE(one.label.overlaps(other.label));
                    EXPECT_FALSE(one.state.parent == other.state.parent && one.box.overlaps(other.box));
                }
            }
        }
    }
}

TEST_F(Inspecting, it_keeps_clear_of_the_fight_the_hud_and_the_right_edge) {
    draw(history_of(busy), open);
    EXPECT_FALSE(is_clear({200, 0, 500, 60}));
    EXPECT_FALSE(is_clear({0, 100, 100, 110}));
    EXPECT_TRUE(is_clear({0, 140, picture_width, Inspector::dock_top}));
    EXPECT_TRUE(is_clear({0, 0, 156, 48}));
    EXPECT_TRUE(is_clear({586, 0, picture_width, 140}));
}

TEST_F(Inspecting, over_a_menu_it_keeps_to_the_top_and_the_dock) {
    draw(history_of(busy + "tap bag"), open);
    EXPECT_FALSE(is_clear({400, 0, 600, 30}));
    EXPECT_TRUE(is_clear({0, 46, picture_width, Inspector::dock_top}));
}

TEST_F(Inspecting, the_chart_of_the_screens_has_room_for_twenty_states_in_one_row) {
    fsm::ChartInfo chart = screens::Stack::describe();
    const int one_row = lay_out(chart, kit.font, 2000).size.y;
    fsm::StateInfo another = chart.states.back();
    for (const char* name : {"Workshop", "Treasury", "Almanac"}) {
        another.name = name;
        if (chart.states.size() < 20) chart.states.push_back(another);
    }
    const ChartPanel panel{{{chart_over_menus(chart, kit.font, small_font), "pushdown", {}}}};
    EXPECT_LE(panel.rows.front().chart.layout().size.y, one_row);
    EXPECT_LE(panel.size(small_font).x, picture_width - 2);
}

TEST_F(Inspecting, a_panel_is_see_through_where_she_is_behind_it_and_only_there) {
    const RewindHistory history = history_of(busy);
    for (const int feet : {50, 110, 345}) {
        draw(history, open, {150, 270});
        const std::vector<Colour> far_off = pixels({300, feet - 40, picture_width, feet});
        const Box her{213, feet - 40, 227, feet};
        EXPECT_GT(count(colour::night, her) + count(colour::ink, her) + count(colour::cinnabar[0], her), 0);

        draw(history, open, {220, feet});
        EXPECT_TRUE(std::ranges::all_of(pixels(her), [](Colour pixel) { return pixel.green() > 64; })) << feet;
        EXPECT_TRUE(pixels({300, feet - 40, picture_width, feet}) == far_off) << feet;
    }
}

TEST_F(Inspecting, after_a_rewind_it_shows_just_what_it_showed_then) {
    draw(history_of(busy), open);
    const std::vector<Colour> then = pixels();
    RewindHistory history = history_of(busy + "tap dodge\nwait 8\ntap bag");
    draw(history, open);
    EXPECT_FALSE(pixels() == then);

    for (int tick = 0; tick < 10; ++tick) history.step_back();
    draw(history, open);
    EXPECT_TRUE(pixels() == then);
}

TEST_F(Inspecting, closed_it_draws_only_messages_and_what_time_is_doing) {
    const RewindHistory history = history_of(busy);
    draw(history, {});
    EXPECT_TRUE(is_clear(whole_picture));
    for (const Status& status : {Status{.frozen = true}, Status{.slow = true}, Status{.rewinding = true},
                                 Status{.notice = "Saved."}, Status{.fault = "tuning.toml:3: no"}}) {
        draw(history, status);
        EXPECT_FALSE(is_clear({0, 48, picture_width, 100}));
    }
}

TEST_F(Inspecting, a_message_of_any_length_stays_in_the_picture_and_above_her) {
    draw(history_of(busy), {.inspecting = true, .fault = std::string(3000, 'W')});
    EXPECT_FALSE(is_clear({300, 120, 340, 150}));
    EXPECT_TRUE(is_clear({600, 0, picture_width, Inspector::dock_top}));
    EXPECT_TRUE(is_clear({0, 225, picture_width, Inspector::dock_top}));
}

TEST_F(Inspecting, each_enemy_in_the_picture_has_a_tag_of_his_own) {
    const RewindHistory history =
        history_of("spawn dummy 60\nspawn dummy 80\nspawn swordsman 315\nspawn brute 900\nwait 1");
    const std::vector<StateTag> tags =
        place_tags(kit.font, small_font, history.now().game.world, viewpoint_of(history));
    ASSERT_EQ(tags.size(), 3U);
    EXPECT_EQ(tags[0].parent + "/" + std::string(tags[0].leaf), "Alive/Stand");
    EXPECT_EQ(tags[2].parent + "/" + std::string(tags[2].leaf), "Unaware/Patrol");
    EXPECT_FALSE(tags[0].area.overlaps(tags[1].area));
    for (const StateTag& tag : tags) EXPECT_TRUE(encloses(whole_picture, tag.area) && tag.area.bottom < 270 - 40);
}

TEST_F(Inspecting, her_blade_has_a_box_in_just_the_ticks_in_which_it_can_hit) {
    RewindHistory history = history_of("tap attack\nuntil action = Sheathe");
    int ticks_with_a_box = 0;
    do {
        draw(history, {.showing_boxes = true});
        const auto blade = history.now().game.world.hero.blade(shipped().content.tuning);
        EXPECT_EQ(count(colour::red, {260, 200, 400, 280}) > 0, blade.has_value());
        if (!blade) continue;
        const Box box = viewpoint_of(history).place(blade->box);
        EXPECT_EQ(picture.pixel({box.right - 1, box.top}), colour::red);
        ++ticks_with_a_box;
    } while (history.step_back());
    EXPECT_GT(ticks_with_a_box, 0);
}

TEST_F(Inspecting, a_missing_word_is_reported_before_it_is_needed) {
    EXPECT_THROW(Inspector(atlases, Text()), FileError);
}

}  // namespace
}  // namespace dusk
