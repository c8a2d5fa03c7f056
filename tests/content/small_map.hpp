#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>

#include "content/file_error.hpp"
#include "content/tiled.hpp"
#include "support/kinds.hpp"
#include "support/workshop.hpp"

namespace dusk {

inline constexpr std::string_view small_map_csv = R"(<data encoding="csv">
0,0,0,0,0,0,
0,0,0,0,2,2,
0,0,0,0,0,5,
0,0,0,3,0,4,
1,1,1,1,1,1
</data>)";

inline constexpr std::string_view small_map_tiles = R"(<tile id="0" type="rock"/><tile id="1" type="plank"/>)"
                                                    R"(<tile id="2" type="spikes"/><tile id="3" type="cracked"/>)"
                                                    R"(<tile id="4" type="wall"/>)";

/// Each test edits a small good map. Its objects go on line 16.
class TiledMap : public testing::Test {
protected:
    void change(std::string_view from, std::string_view to) {
        ASSERT_THAT(text_, testing::HasSubstr(std::string(from)));
        for (auto at = text_.find(from); at != std::string::npos; at = text_.find(from, at + to.size())) {
            text_.replace(at, from.size(), to);
        }
    }
    void add(std::string_view objects) { change("</objectgroup>", fmt::format("{}</objectgroup>", objects)); }
    void add_point(std::string_view type, std::string_view properties = "", int copies = 1) {
        const auto point = R"(<object type="{}" x="40" y="64"><properties>{}</properties><point/></object>)";
        for (int copy = 0; copy < copies; ++copy) add(fmt::format(fmt::runtime(point), type, properties));
    }
    static std::string property(std::string_view name, std::string_view value) {
        return fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    void store_tiles_as(std::string_view attributes, std::string_view data) {
        change(small_map_csv, fmt::format("<data {}>\n   {}\n  </data>", attributes, data));
    }

    std::filesystem::path write(const std::string& name, std::string_view text) const {
        std::filesystem::create_directories((folder_ / name).parent_path());
        std::ofstream(folder_ / name, std::ios::binary) << text;
        return folder_ / name;
    }
    Level load() const { return load_level(write("small.tmx", text_), std::vector<std::string>{"herb", "water"}); }
    std::string error() const {
        try {
            load();
        } catch (const FileError& error) {
            return error.what();
        }
        return "no error";
    }
    void expect_error(int line, const std::string& words, std::string_view file = "small.tmx") const {
        EXPECT_THAT(error(),
                    testing::AllOf(testing::HasSubstr(fmt::format("{}:{}: ", file, line)), testing::HasSubstr(words)));
    }
    void expect_one_warning(std::string_view place, const std::string& words) const {
        EXPECT_THAT(load().warnings,
                    testing::ElementsAre(testing::AllOf(testing::HasSubstr(fmt::format("{}: warning: ", place)),
                                                        testing::HasSubstr(words))));
    }
    void expect_the_small_map() const {
        std::vector<Tile> tiles(24, Tile::air);
        tiles.resize(30, Tile::rock);
        tiles[10] = tiles[11] = Tile::plank;
        tiles[21] = Tile::spikes;
        tiles[23] = Tile::cracked;
        std::vector<bool> back_wall(30);
        back_wall[17] = true;

        const Level level = load();
        EXPECT_EQ(level.tiles, tiles);
        EXPECT_EQ(level.back_wall, back_wall);
        EXPECT_EQ(level.start, (Vec{px(24), px(64)}));
    }

    ScratchFolder folder_;
    std::string text_ = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="6" height="5" tilewidth="16" tileheight="16" infinite="0">
 <properties><property name="theme" value="cliffs"/></properties>
 <tileset firstgid="1">{}</tileset>
 <tileset firstgid="9"><tile id="0" type="pine"/><tile id="7" type="shrine"/></tileset>
 <layer name="terrain">
  {}
 </layer>
 <objectgroup><object type="start" x="24" y="64"><point/></object>
 </objectgroup>
</map>
)",
                                    small_map_tiles, small_map_csv);
};

}  // namespace dusk
