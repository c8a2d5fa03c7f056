// What an object takes from its tile and its template. The places are those at which Tiled 1.8 draws them.
#include "content/small_map.hpp"

namespace dusk {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class TileObject : public TiledMap {
protected:
    /// Adds things.tsx, whose first tile is gid 101 and is on its line 2.
    void add_tile(std::string_view type, std::string_view properties = "", std::string_view attributes = "",
                  std::string_view offset = "") {
        write("things.tsx", fmt::format(R"(<tileset tilewidth="16" tileheight="32" {}><tileoffset {}/>
            <tile id="0" type="{}"><properties>{}</properties></tile></tileset>)",
                                        attributes, offset, type, properties));
        if (text_.find("things.tsx") != std::string::npos) return;
        change(" <layer ", R"(<tileset firstgid="101" source="things.tsx"/><layer )");
    }
    void add_object(std::string_view attributes, std::string_view properties = "") {
        add(fmt::format(R"(<object x="32" y="64" {}><properties>{}</properties></object>)", attributes, properties));
    }
    static Box box_in_px(int left, int top, int right, int bottom) {
        return {px(left), px(top), px(right), px(bottom)};
    }
};

TEST_F(TileObject, HasItsTilesPropertiesUnlessItHasItsOwn) {
    add_tile("swordsman", property("facing", "right") + property("patrol", "48"));
    add_object(R"(gid="101")");
    add_object(R"(gid="101" type="brute")", property("facing", "left"));
    const Level level = load();
    EXPECT_EQ(level.enemies.at(0).facing, 1);
    EXPECT_EQ(level.enemies.at(0).patrol, px(48));
    EXPECT_EQ(level.enemies.at(1).kind, &enemy_kind("brute"));
    EXPECT_EQ(level.enemies.at(1).facing, -1);
    EXPECT_EQ(level.enemies.at(1).patrol, px(48));
    EXPECT_THAT(level.warnings, IsEmpty());
}

TEST_F(TileObject, TakesItemsTextsAndLevelsFromItsTile) {
    add_object(R"(gid="101")");
    add_tile("pickup", property("item", "water") + property("count", "3"));
    EXPECT_EQ(load().objects.at(0)["item"].number, 1);
    EXPECT_EQ(load().objects.at(0)["count"].number, 3);
    add_tile("sign", property("text", "signs.jump"));
    EXPECT_EQ(load().signs.at(0).text, "signs.jump");
    EXPECT_EQ(load().signs.at(0).line, 16) << "a line of the map, since that is the file that an error names";
    add_tile("exit", property("next", "summit"));
    add_object(R"(gid="101")", property("next", ""));
    EXPECT_EQ(load().objects.at(0)["next"].text, "summit");
    EXPECT_EQ(load().objects.at(1)["next"].text, "");
}

TEST_F(TileObject, StillLoadsWhenItsTileHasABadOrUnknownProperty) {
    add_object(R"(gid="101")");
    add_tile("dummy", property("facing", "up"));
    expect_one_warning("things.tsx:2", "left, right");
    EXPECT_EQ(load().enemies.at(0).facing, -1);
    add_tile("dummy", property("patrl", "8"));
    expect_one_warning("things.tsx:2", "did you mean 'patrol'?");
    add_tile("pine", property("artist", "me"));
    expect_one_warning("things.tsx:2", "artist");
}

TEST_F(TileObject, LiesWhereTiledDrawsIt) {
    struct Case {
        std::string_view alignment;
        std::string_view attributes;
        Box box;
    };
    const std::string good = text_;
    for (const auto& [alignment, attributes, box] : std::vector<Case>{
             {"unspecified", R"(gid="101")", box_in_px(40, 28, 56, 60)},
             {"bottomleft", R"(gid="101" width="32" height="64")", box_in_px(48, -8, 80, 56)},
             {"bottomleft", R"(gid="2147483749" width="16" height="32")", box_in_px(40, 28, 56, 60)},
             {"center", R"(gid="101" width="16" height="32")", box_in_px(32, 44, 48, 76)},
             {"topright", R"(gid="101" width="16" height="32")", box_in_px(24, 60, 40, 92)},
             {"bottomleft", R"(gid="101" width="16" height="32" rotation="90")", box_in_px(36, 72, 68, 88)}}) {
        text_ = good;
        add_tile("secret", "", fmt::format(R"(objectalignment="{}")", alignment), R"(x="8" y="-4")");
        add_object(attributes);
        EXPECT_EQ(load().objects.at(0).area, box) << alignment << ' ' << attributes;
    }
}

TEST_F(TileObject, StaysWhereItWasIfItsOffsetWouldPutItInRock) {
    add_tile("dummy", "", "", R"(y="8")");
    add_object(R"(gid="101" width="16" height="32")");
    expect_one_warning("small.tmx:16", "tileoffset");
    EXPECT_EQ(load().enemies.at(0).feet, (Vec{px(40), px(64)}));
}

TEST_F(TiledMap, RotatesRectanglesAndPaths) {
    add(R"(<object type="gate" x="48" y="16" width="16" height="32" rotation="90"/>
           <object type="lift" x="16" y="48" rotation="-90"><polyline points="0,0 32,0"/></object>)");
    const Level level = load();
    EXPECT_EQ(level.objects.at(0).area, (Box{px(16), px(16), px(48), px(32)}));
    EXPECT_THAT(level.objects.at(1).path.points, ElementsAre(Vec{px(16), px(48)}, Vec{px(16), px(16)}));
    EXPECT_THAT(level.warnings, IsEmpty());
}

using ObjectTemplate = TileObject;

TEST_F(ObjectTemplate, GivesWhatTheObjectDoesNotSay) {
    write("door.tx", fmt::format(R"(<template><object type="exit" width="16" height="8"><properties>{}</properties>
        </object></template>)",
                                 property("next", "summit")));
    write("ferry.TX", R"(<template><object type="lift"><polyline points="0,0 16,0"/></object></template>)");
    add_object(R"(id="7" template="door.tx")");
    add_object(R"(template="door.tx" width="4" height="2")", property("next", "cave"));
    add_object(R"(template="ferry.TX")");
    add(R"(<object template="ferry.TX" x="8" y="8"><polyline points="0,0 0,5"/></object>)");
    const std::vector<Placement> objects = load().objects;
    EXPECT_EQ(objects.at(0).id, 7);
    EXPECT_EQ(objects.at(0).area, box_in_px(32, 64, 48, 72));
    EXPECT_EQ(objects.at(0)["next"].text, "summit");
    EXPECT_EQ(objects.at(1).area, box_in_px(32, 64, 36, 66));
    EXPECT_EQ(objects.at(1)["next"].text, "cave");
    EXPECT_EQ(objects.at(2).path.points.back(), (Vec{px(48), px(64)}));
    EXPECT_EQ(objects.at(3).path.points.back(), (Vec{px(8), px(13)}));
}

TEST_F(ObjectTemplate, NumbersItsTileInItsOwnWayAndComesBeforeIt) {
    add_tile("swordsman", property("facing", "right") + property("patrol", "48"));
    const auto guard = write("kit/guard.tx", fmt::format(R"(<template><tileset firstgid="1" source="../things.tsx"/>
        <object gid="1" width="16" height="32"><properties>{}</properties></object></template>)",
                                                         property("patrol", "8")));
    add_object(R"(template="kit/guard.tx")");
    add_object(R"(template="kit/../kit/guard.tx" gid="9")");
    expect_error(2, "removed", "guard.tx");  // with the map's tile 9 it is a pine, which does not patrol
    change(R"( gid="9")", "");

    const Level level = load();
    EXPECT_EQ(level.enemies.at(1).feet, (Vec{px(40), px(64)}));
    EXPECT_EQ(level.enemies.at(1).facing, 1);
    EXPECT_EQ(level.enemies.at(1).patrol, px(8));
    EXPECT_THAT(level.sources, ElementsAre(folder_ / "small.tmx", guard, folder_ / "things.tsx"));
}

TEST_F(ObjectTemplate, IsRefusedIfItIsMissingEmptyCircularOrHuge) {
    add_object(R"(template="a.tx")");
    expect_error(16, "the path from this file to a .tx file");
    write("a.tx", "<template/>");
    expect_error(1, "no <object>", "a.tx");
    write("a.tx", R"(<template><object template="a.tx"/></template>)");
    expect_error(1, "cannot itself use a template", "a.tx");
    write("a.tx", R"(<template><tileset firstgid="1" source="a.tx"/><object/></template>)");
    expect_error(1, "should be a Tiled <tileset>", "a.tx");
    write("a.tx", std::string((max_linked_megabytes << 20U) + 1, ' '));
    expect_error(16, "too large");
}

}  // namespace
}  // namespace dusk
