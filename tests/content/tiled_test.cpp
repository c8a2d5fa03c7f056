#include <fmt/ranges.h>

#include <random>

#include "content/small_map.hpp"

namespace dusk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(TiledMap, GivesItsNameThemeSizeAndTerrain) {
    const Level level = load();
    EXPECT_EQ(level.name, "small");
    EXPECT_EQ(level.theme, "cliffs");
    EXPECT_EQ(level.theme_line, 3);
    EXPECT_EQ(level.columns, 6);
    EXPECT_EQ(level.rows, 5);
    expect_the_small_map();
}

TEST_F(TiledMap, ReadsBase64) {
    store_tiles_as(R"(encoding="base64")",
                   "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAACAAAAAAAAAAAAAAAAAAAA"
                   "AAAAAAAAAAAFAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAAEAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAA");
    expect_the_small_map();
}

TEST_F(TiledMap, ReadsZlib) {
    store_tiles_as(R"(encoding="base64" compression="zlib")", "eJxjYCAOMEExNsCKxmeG0ixAzIgDAwAD5AAX");
    expect_the_small_map();
}

TEST_F(TiledMap, ReadsGzip) {
    store_tiles_as(R"(encoding="base64" compression="gzip")", "H4sIAAAAAAACA2NgIA4wQTE2wIrGZ4bSLEDMiAMDAKZPxhR4AAAA");
    expect_the_small_map();
}

TEST_F(TiledMap, ReadsTilesStoredAsElements) {
    std::string elements;
    for (const char tile : std::string_view("000000000022000005000304111111")) {
        elements += tile == '0' ? "<tile/>" : fmt::format(R"(<tile gid="{}"/>)", tile);
    }
    store_tiles_as("", elements);
    expect_the_small_map();
}

TEST_F(TiledMap, IgnoresFlipsOfRock) {
    change("1,1,1,1,1,1", "2147483649,1073741825,536870913,268435457,4026531841,1");
    expect_the_small_map();
    EXPECT_THAT(load().warnings, testing::IsEmpty());
}

TEST_F(TiledMap, ReadsClassAsType) {
    change(" type=", " class=");
    expect_the_small_map();
}

TEST_F(TiledMap, ReadsAFileSavedOnWindows) {
    change("\n", "\r\n");
    text_.insert(0, "\xEF\xBB\xBF");
    expect_the_small_map();
    add_point("dragon");
    expect_error(16, "dragon");
}

TEST_F(TiledMap, FindsAnExternalTilesetFromTheMap) {
    write("地形 sets/terrain.tsx", fmt::format("<tileset>{}</tileset>", small_map_tiles));
    change(fmt::format(">{}</tileset>", small_map_tiles), R"( source="地形 sets/terrain.tsx"/>)");
    expect_the_small_map();
}

TEST_F(TiledMap, LaysTileLayersOverEachOther) {
    change("</layer>", R"(</layer><layer visible="0"><data encoding="csv">)"
                       "1,0,0,0,0,0, 0,0,0,0,5,1, 0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0</data></layer>");
    const Level level = load();
    EXPECT_EQ(level.tiles[0], Tile::rock);
    EXPECT_EQ(level.tiles[10], Tile::plank);
    EXPECT_TRUE(level.back_wall[10]);
    EXPECT_EQ(level.tiles[11], Tile::rock);
}

TEST_F(TiledMap, GroupsPassOnTheirOffsetAndDepth) {
    change("</map>", R"(<group offsetx="10"><properties><property name="depth" value="in_front"/></properties>
        <group offsety="-4"><objectgroup offsetx="1"><object gid="9" x="5" y="64" width="32" height="48"/>
        </objectgroup></group></group></map>)");
    const Decoration pine = load().decorations.at(0);
    EXPECT_EQ(pine.bottom_left, (Vec{px(16), px(60)}));
    EXPECT_EQ(pine.depth, Decoration::Depth::in_front);
}

TEST_F(TiledMap, PointsRectanglesAndTilesAllStandOnTheirBottomCentre) {
    add(R"(<object type="shrine" x="39.7" y="64.4"><point/></object>
           <object type="shrine" x="32" y="24" width="16" height="40"/>
           <object gid="16" x="32" y="64" width="16" height="40"/>)");
    const Vec feet{px(40), px(64)};
    EXPECT_THAT(spots_of(load(), "shrine"), ElementsAre(feet, feet, feet));
}

TEST_F(TiledMap, DecorationsKeepTheirFlipAndTheOrderThatTiledDrawsThemIn) {
    add(R"(<object gid="2147483657" x="-8" y="64" width="32" height="48"/><object gid="9" x="0" y="32"/>)");
    const Decoration lower = load().decorations.at(1);
    EXPECT_EQ(lower.name, "pine");
    EXPECT_EQ(lower.bottom_left, (Vec{px(-8), px(64)}));
    EXPECT_EQ(lower.depth, Decoration::Depth::behind_actors);
    EXPECT_EQ(lower.line, 16);
    EXPECT_TRUE(lower.flipped);

    change("<objectgroup>", R"(<objectgroup draworder="index">)");
    EXPECT_FALSE(load().decorations.at(1).flipped);
}

TEST_F(TiledMap, ReadsEnemies) {
    add_point("brute");
    add_point("swordsman", property("facing", "right") + property("patrol", "48.0"));
    const auto enemies = load().enemies;
    ASSERT_EQ(enemies.size(), 2U);
    EXPECT_EQ(enemies[0].kind, &enemy_kind("brute"));
    EXPECT_EQ(enemies[0].facing, -1);
    EXPECT_EQ(enemies[0].patrol, 0);
    EXPECT_EQ(enemies[1].kind, &enemy_kind("swordsman"));
    EXPECT_EQ(enemies[1].facing, 1);
    EXPECT_EQ(enemies[1].patrol, px(48));
}

TEST_F(TiledMap, ReadsPickupsAndSigns) {
    add_point("pickup", property("item", "water ") + property("count", "3"));
    add_point("sign", "<property name=\"text\">signs.jump\n</property>");
    const Level level = load();
    EXPECT_EQ(level.objects.at(0)["item"].number, 1);
    EXPECT_EQ(level.objects.at(0)["count"].number, 3);
    EXPECT_EQ(level.signs.at(0).text, "signs.jump");
    EXPECT_EQ(level.signs.at(0).line, 16);
}

TEST_F(TiledMap, ReadsAreas) {
    add(R"(<object type="secret" x="1" y="2" width="3" height="4"/>
           <object type="arena" x="16" y="0" width="32" height="64"/>
           <object type="exit" x="0" y="0" width="8" height="8"/>
           <object type="exit" x="80" y="0" width="16" height="64">
             <properties><property name="next" value="summit"/></properties></object>)");
    const Level level = load();
    EXPECT_EQ(placed(level, "secret").at(0).area, (Box{px(1), px(2), px(4), px(6)}));
    EXPECT_EQ(placed(level, "arena").at(0).area, (Box{px(16), 0, px(48), px(64)}));
    EXPECT_EQ(placed(level, "exit").at(0)["next"].text, "");
    EXPECT_EQ(placed(level, "exit").at(1)["next"].text, "summit");
    EXPECT_EQ(placed(level, "exit").at(1)["next"].line, 20);
}

TEST_F(TiledMap, ReadsWiresAndPathsByTiledsIds) {
    add(R"(<object id="7" type="lever" x="40" y="64"><properties>
             <property name="target" type="object" value="9"/><property name="target2" type="object" value="8"/>
             <property name="target3" type="object" value="0"/></properties><point/></object>
           <object id="8" type="gate" x="48" y="0" width="16" height="64">
             <properties><property name="open" type="bool" value="true"/></properties></object>
           <object id="9" type="lift" x="16.2" y="40"><polyline points="0,0 0,-24.4 32,-24"/></object>)");
    const Level level = load();
    EXPECT_THAT(level.objects.at(0).targets, ElementsAre(9, 8));
    EXPECT_EQ(level.objects.at(1)["open"].number, 1);
    const Path& path = level.objects.at(2).path;
    EXPECT_THAT(path.points, ElementsAre(Vec{px(16), px(40)}, Vec{px(16), px(16)}, Vec{px(48), px(16)}));
    EXPECT_EQ(path.length(), px(56));
    EXPECT_EQ(path.point_at(px(30)), (Vec{px(22), px(16)}));
}

TEST_F(TiledMap, RefusesAWireToAnIdThatTwoObjectsShare) {
    for (int copy = 0; copy < 2; ++copy) add(R"(<object id="8" type="gate" x="48" y="0" width="16" height="64"/>)");
    add_point("lever", property("target", "8"));
    expect_error(16, "an id that only one object has");
}

TEST_F(TiledMap, RefusesAnObjectThatIsWiredToItself) {
    const std::string good = text_;
    for (const char* type : {"keg", "crumbling"}) {
        text_ = good;
        add(fmt::format(R"(<object id="8" type="{}" x="32" y="48" width="16" height="16">)", type) + "<properties>" +
            property("target", "8") + "</properties></object>");
        expect_error(16, "the id of another object");
    }
}

TEST_F(TiledMap, RefusesAWireThatIsNoIdThoughAGateHasNone) {
    add(R"(<object type="gate" x="48" y="0" width="16" height="64"/>)");
    add_point("lever", property("target", "door"));
    expect_error(16, "give the property the type object");
}

TEST_F(TiledMap, GivesNewIdsToWhatHasNoneOrSharesOne) {
    for (const char* id : {"", R"(id="5")", R"(id="5")", R"(id="five")"}) {
        add(fmt::format(R"(<object {} type="shrine" x="40" y="64"/>)", id));
    }
    add_point("dummy");
    const Level level = load();
    std::vector ids{level.enemies.at(0).id};
    for (const Placement& placement : level.objects) ids.push_back(placement.id);
    EXPECT_THAT(ids, ElementsAre(6, 7, 5, 8, 9));
}

TEST_F(TiledMap, SkipsADesignersHiddenNotesAndGuides) {
    add(R"(<object visible="0" x="0" y="0" width="80" height="16"><text>too easy?</text></object>)");
    change("</map>", R"(<imagelayer visible="0"><image source="sketch.png"/></imagelayer></map>)");
    EXPECT_THAT(load().warnings, testing::IsEmpty());
    expect_the_small_map();
}

TEST_F(TiledMap, SaysWhereAndHowToMendEachFault) {
    struct Fault {
        std::string_view from;
        std::string to;
        int line;
        std::string words;
    };
    const auto object = [](std::string_view attributes, std::string_view inside = "") {
        return fmt::format("<object {}>{}</object></objectgroup>", attributes, inside);
    };
    const auto with = [&](std::string_view type, std::string_view name, std::string_view value) {
        return object(fmt::format(R"(type="{}" x="40" y="64")", type),
                      fmt::format("\n<properties>{}</properties>", property(name, value)));
    };
    constexpr std::string_view end = "</objectgroup>";
    const std::vector<Fault> faults{
        {"</layer>", "</lair>", 14, "broken XML"},
        {"map", "tileset", 2, "should be a Tiled <map>"},
        {"orthogonal", "isometric", 2, "set Orientation to Orthogonal"},
        {R"(infinite="0")", R"(infinite="yes")", 2, "from 0 to 1"},
        {R"(firstgid="9")", R"(firstgid="9" objectalignment="centre")", 5, "did you mean 'center'?"},
        {end, object(R"(gid="9" rotation="left")"), 16, "a number of degrees"},
        {R"(tileheight="16")", R"(tileheight="32")", 2, "Tile Height to 16"},
        {R"( width="6")", R"( width="8193")", 2, "from 1 to 8192"},
        {R"( height="5")", "", 2, "height is missing"},
        {"theme", "theem", 3, "did you mean 'theme'?"},
        {R"(firstgid="9")", R"(firstgid="9" source="lost.tsx")", 5, "lost.tsx"},
        {R"(firstgid="9")", fmt::format(R"(firstgid="9" source="{:x<300}")", ""), 5, "path from this file"},
        {"0,3,0,4", "0,3,0,9", 6, R"(tile at (5, 3) is "pine")"},
        {"plank", "Plnak", 6, "did you mean 'plank'?"},
        {"0,3,0,4", "0,3,0,77", 6, "tile at (5, 3) is missing"},
        {"0,3,0,4", "0,3,x,4", 11, R"(a tile is "x")"},
        {"0,3,0,4", "0,3,4", 7, "has 29 tiles; a map of this size needs 30"},
        {small_map_csv, "", 6, "no <data>"},
        {small_map_csv, R"(<data encoding="base64">AA?A</data>)", 7, "base64 is damaged"},
        {small_map_csv, R"(<data encoding="base64" compression="zstd">AAAA</data>)", 7, "Tile Layer Format"},
        {small_map_csv, R"(<data encoding="base64" compression="zlib">AAAA</data>)", 7, "damaged"},
        {small_map_csv, R"(<data encoding="base64" compression="zlib">eJxjYBgFgwkAAAGQAAE=</data>)", 7,
         "larger than the map"},
        {R"(type="start")", R"(type="shrine")", 2, "no start"},
        {R"(y="64")", R"(y="66")", 15, "start is inside rock"},
        {R"(x="24")", R"(x="74")", 15, "start is inside rock"},
        {R"(x="24")", R"(x="240")", 15, "outside the map"},
        {R"(x="24")", R"(x="24,5")", 15, "a number of px"},
        {R"(x="24")", R"(x="nan")", 15, "a number of px"},
        {end, object(R"(type="start" x="40" y="64")"), 16, "second start"},
        {end, object(R"(type="brute" x="40" y="72")"), 16, "brute is inside rock"},
        {end, object(R"(type="swordman")"), 16, "did you mean 'swordsman'?"},
        {end, object(R"(x="40" y="64")"), 16, "type is missing"},
        {end, object(R"(gid="9" type="oak")"), 16, R"(type is "oak")"},
        {end, object(R"(type="secret" x="8" y="8")"), 16, "draw it as a rectangle"},
        {end, object(R"(type="secret")", "<polygon/>"), 16, "use a rectangle"},
        {end, object(R"(type="exit" x="96" width="8" height="8")"), 16, "outside the map"},
        {end, object(R"(type="sign" x="40" y="64")"), 16, R"(property "text")"},
        {end, with("pickup", "item", "hreb"), 17, "did you mean 'herb'?"},
        {end, with("brute", "patrl", "8"), 17, "did you mean 'patrol'?"},
        {end, with("brute", "patrol", "-8"), 17, "from 0 to 2000"},
        {end, with("brute", "facing", "up"), 17, "left, right"},
        {end, with("shrine", "heals", "1"), 17, "removed"},
        {end, with("shrine", "target", "1"), 17, "removed"},
        {end, with("lever", "target", "99"), 17, "the id of a gate or lift or crumbling or keg in this map"},
        {end, with("lever", "target", "door"), 17, "give the property the type object"},
        {end, with("lever", "traget", "1"), 17, "did you mean 'target'?"},
        {end, object(R"(type="gate" x="40" y="64")"), 16, "draw it as a rectangle"},
        {end, object(R"(type="lift" x="40" y="8" width="48" height="8")"), 16, "draw it as a polyline"},
        {end, object(R"(type="lift" x="40" y="8")", R"(<polyline points="0,0 0,0"/>)"), 16, "goes nowhere"},
        {end, object(R"(type="lift" x="40" y="8")", R"(<polyline points="0,0 0,-9"/>)"), 16, "leaves the map"},
        {end, object(R"(type="lift" x="40" y="8")", R"(<polyline points="0,0 8"/>)"), 16, "a point is missing"},
    };
    const std::string good = text_;
    for (const Fault& fault : faults) {
        SCOPED_TRACE(fault.to);
        text_ = good;
        change(fault.from, fault.to);
        expect_error(fault.line, fault.words);
    }
}

TEST_F(TiledMap, HoldsAsManyEnemiesAsAWorldHasRoomFor) {
    add_point("dummy", "", max_enemies);
    EXPECT_EQ(load().enemies.size(), max_enemies);
    add_point("dummy");
    expect_error(16, "too many enemies");
}

TEST_F(TiledMap, RefusesTooManyPickups) {
    add_point("pickup", property("item", "herb"), 257);
    expect_error(16, "too many pickups");
}

TEST_F(TiledMap, RefusesTooManySecrets) {
    for (std::size_t count = 0; count <= 8; ++count) add(R"(<object type="secret" width="8" height="8"/>)");
    expect_error(16, "too many secrets");
}

TEST_F(TiledMap, RefusesTooMuchCrackedRock) {
    change(R"( width="6" height="5")", fmt::format(R"( width="{}" height="1")", max_cracked_tiles + 1));
    store_tiles_as(R"(encoding="csv")", fmt::format("{}", fmt::join(std::vector(max_cracked_tiles + 1, 4), ",")));
    expect_error(6, "too many cracked tiles");
}

TEST_F(TiledMap, RefusesGroupsNestedWithoutEnd) {
    change("</map>", "<!-- --></map>");
    for (std::size_t depth = 0; depth < max_level_layers; ++depth) change("<!-- -->", "<group><!-- --></group>");
    expect_error(17, "too many layers");
}

TEST_F(TiledMap, RefusesTooMuchXmlBeforeParsingIt) {
    text_ = std::string(max_xml_parts + 1, '<');
    expect_error(1, "too many XML tags");
}

TEST_F(TiledMap, NamesAFileThatIsNotThere) {
    EXPECT_THAT([&] { load_level(folder_ / "lost.tmx", {}); },
                testing::ThrowsMessage<FileError>(HasSubstr("lost.tmx:1: cannot be read")));
}

TEST_F(TiledMap, AnyDamageEitherLoadsOrNamesALineOfTheFile) {
    add_point("pickup", property("item", "herb"));
    const std::string good = text_;
    constexpr std::string_view letters = "0123456789-.,e\"<>/ ";
    std::mt19937 random(1);
    for (int trial = 0; trial < 500; ++trial) {
        text_ = good;
        text_[random() % text_.size()] = letters[random() % letters.size()];
        EXPECT_THAT(error(), testing::AnyOf("no error", testing::ContainsRegex("small.tmx:1?[0-9]: "))) << text_;
    }
}

}  // namespace
}  // namespace dusk
