// Infinite maps, JSON, and the warnings for what Tiled shows and the game does not.
#include <fmt/ranges.h>

#include <random>

#include "content/small_map.hpp"

namespace dusk {
namespace {

class InfiniteMap : public TiledMap {
protected:
    InfiniteMap() { change(R"(infinite="0")", R"(infinite="1")"); }

    /// Stores the small map with its corner at this tile, in square chunks as Tiled does.
    void store_in_chunks(Vec corner, int side) {
        constexpr std::string_view tiles = "000000000022000005000304111111";
        std::string chunks;
        for (int top = floor_div(corner.y, side) * side; top < corner.y + 5; top += side) {
            for (int left = floor_div(corner.x, side) * side; left < corner.x + 6; left += side) {
                std::vector<char> cells;
                for (int cell = 0; cell < side * side; ++cell) {
                    const Vec at = Vec{left + cell % side, top + cell / side} - corner;
                    cells.push_back(Box{0, 0, 6, 5}.contains(at) ? tiles[at.y * 6 + at.x] : '0');
                }
                chunks += fmt::format(R"(<chunk x="{0}" y="{1}" width="{2}" height="{2}">{3}</chunk>)", left, top, side,
                                      fmt::join(cells, ","));
            }
        }
        store_tiles_as(R"(encoding="csv")", chunks);
        change(R"(x="24" y="64")", fmt::format(R"(x="{}" y="{}")", 24 + corner.x * 16, 64 + corner.y * 16));
    }
};

TEST_F(InfiniteMap, IsTheFiniteMapThatItWasMadeFrom) {
    store_in_chunks({0, 0}, 16);
    change("</map>", R"(<layer><data encoding="base64" compression="zlib"/></layer></map>)");
    expect_the_small_map();
}

TEST_F(InfiniteMap, IsTheSameUnderItsSkyWhereverItIsPainted) {
    const std::string good = text_;
    const Level finite = load();
    std::mt19937 random(1);
    for (int trial = 0; trial < 50; ++trial) {
        text_ = good;
        const auto pick = [&](int count) { return static_cast<int>(random() % count); };
        store_in_chunks({pick(800) - 400, pick(800) - 400}, 1 + pick(16));
        const Level level = load();
        ASSERT_EQ(level.columns, 6);
        std::vector<Tile> tiles(level.tiles.size() - 24, Tile::air);
        tiles.insert(tiles.end(), finite.tiles.begin() + 6, finite.tiles.end());
        EXPECT_EQ(level.tiles, tiles) << text_;
        EXPECT_EQ(level.start, (Vec{px(24), level.height() - tile_size})) << text_;
    }
}

TEST_F(InfiniteMap, GrowsToHoldItsObjectsButNotItsDecorations) {
    store_tiles_as(R"(encoding="base64")", R"(<chunk x="1" y="0" width="1" height="1">AQAAAA==</chunk>)");
    change(R"(y="64")", R"(y="0")");
    add(R"(<object gid="9" x="-500" y="900"/><object type="lift" x="24" y="0"><polyline points="0,0 64,0"/></object>)");
    const Level level = load();
    EXPECT_EQ(level.columns, 5);
    EXPECT_EQ(level.start, (Vec{px(8), level.height() - tile_size}));
    EXPECT_EQ(level.objects.at(0).path.points.front(), level.start);
}

TEST_F(InfiniteMap, IsRefusedIfItIsEmptyOrPassesALimit) {
    const std::string good = text_;
    const auto chunk = [](int x, int side) {
        return fmt::format(R"(<chunk x="{0}" y="0" width="{1}" height="{1}">1</chunk>)", x, side);
    };
    for (const auto& [chunks, words] : std::vector<std::pair<std::string, std::string>>{
             {"", "has no tiles"},
             {chunk(0, 2), "the chunk has 1 tiles; a chunk of this size needs 4"},
             {chunk(0, 2'000'000'000), "from 1 to 8192"},
             {chunk(-2'000'000'000, 1), "from -8192 to 8192"},
             {chunk(0, 2048) + chunk(0, 2048) + chunk(0, 1), "too many tiles"},
             {chunk(-5000, 1) + chunk(5000, 1), "span 10001 by 4 tiles"}}) {
        text_ = good;
        store_tiles_as(R"(encoding="csv")", chunks);
        EXPECT_THAT(error(), testing::HasSubstr(words));
    }
}

TEST_F(TiledMap, ShiftsATileLayerByWholeTiles) {
    change("</layer>", R"(</layer><group offsety="16"><layer offsetx="32"><data encoding="csv">)"
                       "2,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0</data></layer></group>");
    const Level level = load();
    EXPECT_EQ(level.tiles[0], Tile::air);
    EXPECT_EQ(level.tiles[8], Tile::plank);
    EXPECT_THAT(level.warnings, testing::IsEmpty());
}

TEST_F(TiledMap, SaysThatJsonIsJsonAndHowToSaveIt) {
    const auto expect_json = [&](const std::string& name, std::string_view text, const std::string& words) {
        EXPECT_THAT([&] { load_level(write(name, text), {}); },
                    testing::ThrowsMessage<FileError>(testing::HasSubstr(name + ":1: this is a " + words)));
    };
    expect_json("a.tmx", "\xEF\xBB\xBF\r\n{\"note\": \"<b/>\"}", "map in JSON");
    expect_json("a.TMJ", "", "map in JSON");
    expect_json("a.Json", "[]", "map in JSON");
    expect_json("a.TSJ", "{}", "tileset in JSON");
    EXPECT_EQ(load_level(write("xml.tmj", text_), {}).columns, 6);

    write("a.tj", "{}");
    add(R"(<object template="a.tj"/>)");
    expect_error(1, "save the template as a .tx file", "a.tj");
    write("a.json", "{}");
    change(R"(firstgid="9")", R"(firstgid="9" source="a.json")");
    expect_error(1, "save the tileset as a .tsx file", "a.json");
}

TEST_F(TiledMap, WarnsOfEachThingThatTheGameShowsDifferently) {
    struct Difference {
        std::string_view from;
        std::string_view to;
        int line;
        std::string words;
    };
    constexpr std::string_view layer = R"(name="terrain")";
    constexpr std::string_view rock = R"(type="rock"/>)";
    constexpr std::string_view point = "<point/></object>";
    change(R"(type="pine"/>)", R"(type="pine"><image width="32" height="48"/></tile>)");
    EXPECT_THAT(load().warnings, testing::IsEmpty());
    const std::string good = text_;
    for (const auto& [from, to, line, words] : std::vector<Difference>{
             {"0,3,0,4", "0,1073741827,0,4", 6, "(3, 3) is flipped or rotated, but the game's spikes"},
             {"0,2,2,", "0,2147483650,536870914,", 6, "(5, 1) is flipped or rotated, but the game's planks"},
             {layer, R"(opacity="0.5")", 6, "opacity"},
             {layer, R"(parallaxy="0.5")", 6, "parallax"},
             {layer, R"(tintcolor="#ff0000")", 6, "tint"},
             {layer, R"(mode="multiply")", 6, "blend mode"},
             {layer, R"(offsetx="3")", 6, "rounds the layer's offset"},
             {layer, R"(offsetx="-16")", 6, "off the map"},
             {layer, R"(visible="0")", 6, "hidden"},
             {"</map>", R"(<group parallaxx="2"/></map>)", 17, "parallax"},
             {"</map>", "<imagelayer/></map>", 17, "image layer"},
             {rock, R"(type="rock"/><tileoffset x="2"/>)", 6, "tileoffset"},
             {rock, R"(type="rock"><image width="32" height="32"/></tile>)", 6, "32x32"},
             {rock, R"(type="rock"><animation/></tile>)", 4, "animation"},
             {rock, R"(type="rock"><objectgroup ><object/></objectgroup></tile>)", 4, "collision shapes"},
             {rock, R"(type="rock"><properties><property name="icy"/></properties></tile>)", 4, "icy"},
             {"<objectgroup>", R"(<objectgroup visible="0">)", 15, "hidden"},
             {point, "</object><object><text/></object>", 15, "text object"},
             {point, R"(</object><object gid="9" rotation="90"/>)", 15, "rotation"},
             {point, R"(</object><object gid="9" opacity="0.1"/>)", 15, "opacity"},
             {point, R"(</object><object gid="1073741833"/>)", 15, "flipped vertically"},
             {point, R"(</object><object gid="9" width="64" height="96"/>)", 15, "resized"},
             {point, R"(</object><object gid="2147483657" type="dummy" x="8" y="64"/>)", 15, "facing"},
             {point, R"(</object><object type="exit" x="9" width="8" height="8" rotation="30"/>)", 15, "rotation"},
             {point, R"(</object><object type="exit" width="8" height="8"><capsule/></object>)", 15, "capsule"}}) {
        SCOPED_TRACE(to);
        text_ = good;
        change(from, to);
        expect_one_warning(fmt::format("small.tmx:{}", line), words);
    }
}

TEST_F(TiledMap, TellsOnceOfAWarningThatItMeetsOften) {
    for (int copy = 0; copy < 300; ++copy) add("<object gid=\"9\" rotation=\"45\"/>\n");
    expect_one_warning("small.tmx:16", "(and 299 more like it)");
}

}  // namespace
}  // namespace dusk
