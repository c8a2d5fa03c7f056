#include "view/objects/object_view.hpp"

#include <gmock/gmock.h>

#include <set>

#include "support/furnished.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

class DrawnObjects : public Furnished {
protected:
    /// The pixels round a spot on the floor.
    std::vector<std::uint32_t> picture_at(int offset) {
        using enum ObjectLook::Layer;
        painter.fill(whole_picture, Colour{0x00ff00});
        const Viewpoint viewpoint{to_px(spot(offset)) - Vec{100, 200}};
        for (const auto layer : {behind_rock, fixtures, items})
            view.draw(painter, {played.content(), game, journal}, viewpoint, layer);
        std::vector<std::uint32_t> pixels;
        for (int y = 100; y < 210; ++y) {
            for (int x = 60; x < 140; ++x) pixels.push_back(picture.pixel({x, y}).rgb);
        }
        return pixels;
    }

    /// How many different pictures there are of the object at this spot, in these states.
    std::size_t looks_of(int id, int offset, std::initializer_list<std::string_view> states) {
        std::set<std::vector<std::uint32_t>> looks;
        for (const std::string_view state : states) {
            EXPECT_TRUE(game.world.start_object(played.content(), *game.world.find_object(id), state));
            looks.insert(picture_at(offset));
        }
        return looks.size();
    }

    Canvas picture;
    Painter painter{picture};
    Atlases atlases{project_root() / "assets"};
    ObjectView view{atlases};
};

TEST_F(DrawnObjects, only_her_checkpoint_is_lit) {
    place(level(), "shrine", spot(200));
    place(level(), "shrine", spot(500));
    begin();
    const auto cold = picture_at(200);
    go_to(200);
    EXPECT_NE(picture_at(200), cold);
    go_to(500);
    wait(2);
    EXPECT_EQ(picture_at(200), cold);
    EXPECT_NE(picture_at(500), cold);
}

TEST_F(DrawnObjects, the_picture_of_a_mechanism_shows_its_state) {
    const int lever = place(level(), "lever", spot(200)).id;
    const int gate = place(level(), "gate", Box::standing_at(spot(400), {px(16), px(64)})).id;
    Placement& lift = place(level(), "lift", area(580, 620));
    lift.path.points = {spot(600, 8), spot(600, 40)};
    const int lift_id = lift.id;
    const int arena = place(level(), "arena", area(-400, -200)).id;
    begin();
    EXPECT_EQ(looks_of(lever, 200, {"Off", "On"}), 2U);
    EXPECT_EQ(looks_of(gate, 400, {"Closed", "Open"}), 2U);
    EXPECT_EQ(looks_of(lift_id, 600, {"AtStart", "AtEnd"}), 2U);
    EXPECT_EQ(looks_of(arena, -200, {"Waiting", "Fight", "Opening"}), 3U);
}

}  // namespace
}  // namespace dusk
