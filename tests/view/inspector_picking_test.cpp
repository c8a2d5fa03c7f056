#include <fmt/format.h>
#include <gmock/gmock.h>

#include "view/inspected.hpp"
#include "view/inspector/actor.hpp"
#include "view/inspector/actor_timeline.hpp"
#include "view/inspector/picking.hpp"
#include "view/inspector/placing.hpp"

namespace dusk {
namespace {

class Picking : public testing::Test, protected Inspected {
protected:
    void play(const std::string& scenario) { history = history_of(scenario); }
    const World& world() const { return history.now().game.world; }
    Viewpoint view() const { return viewpoint_of(history); }

    Pick enemy(std::size_t index) const { return Pick::actor(world().enemies[index].post.id, world().level_index); }
    Pick object(std::string_view kind) const {
        for (const ObjectData& one : world().objects) {
            if (one.kind->name == kind) return Pick::actor(one.id, world().level_index);
        }
        throw std::runtime_error("there is no " + std::string(kind));
    }
    Box body_of(Pick pick) const { return in_picture(*find_actor(world(), pick).value().body, view()); }
    Pick click(Vec point) const { return inspector.pick_at(world(), view(), {}, point); }
    void show(Pick pick) { draw(history, {.inspecting = true, .pick = pick}); }
    void enter_the_arena() {
        const Content& content = shipped().content;
        const Vec middle = placed(content.levels[content.find_level("temple_gate").value()], "arena").at(0).feet();
        play(fmt::format("level temple_gate\nset hero.x {}\nset hero.y {}\nwait 5", to_px(middle.x), to_px(middle.y)));
    }
    Box arenas_wall() const {
        const std::vector<Solid> solids = solids_in_view(world(), view());
        return solids.at(std::ranges::find(solids, object("arena").id, &Solid::owner) - solids.begin()).box;
    }

    RewindHistory history = history_of("wait 1");
};

TEST_F(Picking, the_key_goes_from_left_to_right_then_to_the_level_then_to_her_and_the_same_way_back) {
    play("spawn dummy 120\nspawn dummy 900\nspawn dummy 60\nwait 1");
    const std::array ring{Pick{}, enemy(2), enemy(0), Pick::level_flow(), Pick{}};
    for (std::size_t index = 0; index + 1 < ring.size(); ++index) {
        EXPECT_EQ(step_pick(world(), view(), ring[index], 1), ring[index + 1]);
        EXPECT_EQ(step_pick(world(), view(), ring[index + 1], -1), ring[index]);
    }
    EXPECT_EQ(step_pick(world(), view(), enemy(1), 1), enemy(2));
}

TEST_F(Picking, a_click_picks_a_body_or_a_tag_and_otherwise_her) {
    play("spawn dummy 120\nwait 1");
    EXPECT_EQ(click(body_of(enemy(0)).centre()), enemy(0));
    EXPECT_EQ(click(place_tags(kit.font, small_font, world(), view()).at(0).area.centre()), enemy(0));
    for (const Vec point : {Vec{320, 250}, Vec{100, 150}, Vec{-5, 250}}) EXPECT_EQ(click(point), Pick{});
}

TEST_F(Picking, a_huge_area_is_picked_by_its_outline_or_its_solid_and_leaves_the_rest_to_be_clicked) {
    enter_the_arena();
    const Box arena = body_of(object("arena"));
    EXPECT_EQ(click({200, arena.top}), object("arena"));
    EXPECT_EQ(click({arenas_wall().centre().x, 5}), object("arena"));
    EXPECT_EQ(click({200, 200}), Pick{});
}

TEST_F(Picking, an_actor_has_only_its_own_transitions_and_spans) {
    play("spawn swordsman 900\nspawn swordsman 100\nuntil enemies.1.state = Notice\nwait 3");
    EXPECT_THAT(recall_reports(history, enemy(0)), testing::IsEmpty());
    EXPECT_THAT(recall_reports(history, Pick::level_flow()), testing::IsEmpty());
    EXPECT_THAT(activity_of("swordsman", "Notice", recall_reports(history, enemy(1))).transition,
                testing::Optional(testing::FieldsAre("Patrol", "Notice", "Look", "Unaware", 3)));
    EXPECT_EQ(actor_spans(history, enemy(1), 0, 100).back(), (Span{"Notice", 3, 0}));
    EXPECT_EQ(actor_spans(history, enemy(0), 0, 100).back().name, "Patrol");
}

TEST_F(Picking, every_kind_of_enemy_is_marked_and_has_charts_that_keep_clear_of_the_hud_and_the_fight) {
    constexpr int over_the_tallest_tag = 156;
    for (const EnemyKind* kind : all_enemy_kinds()) {
        SCOPED_TRACE(kind->name);
        play("spawn " + std::string(kind->name) + " 200\nwait 30");
        show(enemy(0));
        EXPECT_GT(count(picked_colour, inset(body_of(enemy(0)), -6)), 0);
        for (std::size_t region = 0; region < kind->machine.describe().size(); ++region) {
            EXPECT_GT(count(region_colours(region).lit, {0, 0, picture_width, over_the_tallest_tag}), 100);
        }
        EXPECT_TRUE(is_clear({0, 0, 156, 48}));
        EXPECT_TRUE(is_clear({586, 0, picture_width, 48}));
        EXPECT_TRUE(is_clear({0, 0, 2, Inspector::dock_top}));
        EXPECT_TRUE(is_clear({0, over_the_tallest_tag, 400, Inspector::dock_top}));
    }
}

TEST_F(Picking, an_arrow_at_the_edge_points_to_a_picked_actor_out_of_view) {
    play("spawn dummy 900\nwait 1");
    show(enemy(0));
    EXPECT_GT(count(picked_colour, {625, 220, picture_width, 280}), 0);
}

TEST_F(Picking, an_actor_that_is_gone_or_of_another_level_shows_as_her) {
    play("spawn dummy 120\nwait 1");
    EXPECT_FALSE(find_actor(world(), Pick::actor(enemy(0).id, world().level_index + 1)));
    const Box above_keys{0, 0, picture_width, 348};
    show({});
    const std::vector<Colour> hers = pixels(above_keys);
    show(Pick::actor(9999, world().level_index));
    EXPECT_TRUE(pixels(above_keys) == hers);
    show(Pick::level_flow());
    EXPECT_FALSE(pixels(above_keys) == hers);
}

TEST_F(Picking, areas_are_outlined_and_solids_are_among_the_boxes) {
    enter_the_arena();
    const Box arena = body_of(object("arena"));
    show({});
    EXPECT_GT(count(colour::steel[4], {200, arena.bottom - 1, 260, arena.bottom}), 20);
    draw(history, {.showing_boxes = true});
    EXPECT_EQ(picture.pixel({arenas_wall().left, 100}), solid_colour);
}

}  // namespace
}  // namespace dusk
