#include "content/atlas.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "content/file_error.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class AtlasFile : public testing::Test {
protected:
    static std::string frame(int x) {
        return R"({"frame": {"x": )" + std::to_string(x) + R"(, "y": 2, "w": 5, "h": 6}, "rotated": false,
            "trimmed": true, "spriteSourceSize": {"x": 3, "y": 4, "w": 5, "h": 6},
            "sourceSize": {"w": 16, "h": 20}, "duration": 80})";
    }
    /// Four frames in the array layout.
    static std::string sheet(const std::string& meta = "") {
        return R"({"frames": [)" + frame(0) + "," + frame(10) + "," + frame(20) + "," + frame(30) +
               R"(], "meta": {"image": "sheet.png")" + meta + "}}";
    }
    static std::string tagged(const std::string& direction, int last = 3) {
        return sheet(R"(, "frameTags": [{"name": "run", "from": 0, "to": )" + std::to_string(last) +
                     R"(, "direction": ")" + direction + R"(", "color": "#000000ff"}])");
    }
    static std::string replaced(std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    }

    AtlasLayout read(const std::string& json) const {
        std::ofstream(file, std::ios::binary) << json;
        return read_atlas(file);
    }
    std::string fault(const std::string& json) const {
        try {
            read(json);
        } catch (const FileError& error) {
            return error.what();
        }
        return "no fault";
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / "atlas.json";
};

TEST_F(AtlasFile, a_trimmed_frame_keeps_its_place_and_full_size) {
    const AtlasLayout atlas = read(sheet());
    ASSERT_EQ(atlas.frames.size(), 4U);
    EXPECT_EQ(atlas.frames[1].area, (Box{10, 2, 15, 8}));
    EXPECT_EQ(atlas.frames[1].trimmed, (Vec{3, 4}));
    EXPECT_EQ(atlas.frames[1].canvas, (Vec{16, 20}));
    EXPECT_EQ(atlas.frames[1].milliseconds, 80);
    EXPECT_EQ(atlas.image, file.parent_path() / "sheet.png");
}

TEST_F(AtlasFile, the_hash_layout_keeps_the_order_of_the_file) {
    const AtlasLayout atlas = read(R"({"frames": {"hero 9.aseprite": )" + frame(9) + R"(, "hero 10.aseprite": )" +
                                   frame(10) + R"(}, "meta": {"image": "sheet.png"}})");
    ASSERT_EQ(atlas.frames.size(), 2U);
    EXPECT_EQ(atlas.frames[0].area.left, 9);
    EXPECT_EQ(atlas.frames[1].area.left, 10);
}

TEST_F(AtlasFile, a_tag_plays_in_its_direction) {
    EXPECT_THAT(read(tagged("forward")).tags.at("run").cycle, ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(read(tagged("reverse")).tags.at("run").cycle, ElementsAre(3, 2, 1, 0));
    EXPECT_THAT(read(tagged("pingpong")).tags.at("run").cycle, ElementsAre(0, 1, 2, 3, 2, 1));
    EXPECT_THAT(read(tagged("pingpong_reverse")).tags.at("run").cycle, ElementsAre(3, 2, 1, 0, 1, 2));
    EXPECT_THAT(read(tagged("pingpong", 0)).tags.at("run").cycle, ElementsAre(0));
}

TEST_F(AtlasFile, a_slice_holds_until_its_next_key_and_counts_its_pivot) {
    const AtlasLayout atlas = read(sheet(R"(, "slices": [{"name": "hip", "keys": [
        {"frame": 1, "bounds": {"x": 4, "y": 5, "w": 1, "h": 1}},
        {"frame": 3, "bounds": {"x": 6, "y": 7, "w": 8, "h": 8}, "pivot": {"x": 2, "y": 3}}]}])"));
    EXPECT_EQ(atlas.slices.at("hip").on(0), std::nullopt);
    EXPECT_EQ(atlas.slices.at("hip").on(2), (Vec{4, 5}));
    EXPECT_EQ(atlas.slices.at("hip").on(3), (Vec{8, 10}));
}

TEST_F(AtlasFile, a_tag_that_repeats_plays_that_many_passes) {
    const auto repeated = [&](const std::string& direction, const std::string& times) {
        return replaced(tagged(direction, 2), R"("color")", R"("repeat": )" + times + R"(, "color")");
    };
    const auto timed = [&](const std::string& json) { return read(json).tags.at("run").timed; };
    EXPECT_THAT(timed(repeated("reverse", R"("2")")), ElementsAre(2, 1, 0, 2, 1, 0));
    EXPECT_THAT(timed(repeated("pingpong", R"("1")")), ElementsAre(0, 1, 2));
    EXPECT_THAT(timed(repeated("pingpong", "2")), ElementsAre(0, 1, 2, 1, 0));
    EXPECT_THAT(timed(repeated("pingpong_reverse", R"("3")")), ElementsAre(2, 1, 0, 1, 2, 1, 0));
    EXPECT_THAT(timed(repeated("pingpong", R"("0")")), ElementsAre(0, 1, 2, 1));
    EXPECT_THAT(read(repeated("forward", R"("3")")).tags.at("run").cycle, ElementsAre(0, 1, 2));
    EXPECT_THAT(fault(repeated("forward", R"("2x")")), HasSubstr(R"(tag 'run' has "repeat": "2x"; it must be)"));
}

TEST_F(AtlasFile, a_slice_with_no_keys_or_no_width_is_no_anchor) {
    const AtlasLayout atlas = read(sheet(R"(, "slices": [{"name": "unused"}, {"name": "hip", "keys": [
        {"frame": 0, "bounds": {"x": 4, "y": 5, "w": 1, "h": 1}},
        {"frame": 1, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}},
        {"frame": 3, "bounds": {"x": 6, "y": 7, "w": 1, "h": 1}},
        {"frame": 9, "bounds": {"x": 8, "y": 9, "w": 1, "h": 1}}]}])"));
    EXPECT_EQ(atlas.slices.at("unused").on(0), std::nullopt);
    EXPECT_EQ(atlas.slices.at("hip").on(0), (Vec{4, 5}));
    EXPECT_EQ(atlas.slices.at("hip").on(2), std::nullopt);
    EXPECT_EQ(atlas.slices.at("hip").on(3), (Vec{6, 7}));
}

TEST_F(AtlasFile, inner_padding_is_no_part_of_a_frame) {
    const AtlasLayout atlas = read(replaced(sheet(), R"("w": 5, "h": 6})", R"("w": 9, "h": 10})"));
    EXPECT_EQ(atlas.frames[0].area, (Box{2, 4, 7, 10}));
    EXPECT_EQ(atlas.frames[0].trimmed, (Vec{3, 4}));
}

TEST_F(AtlasFile, the_picture_is_found_whatever_path_the_artist_had) {
    for (const char* picture : {"sheet.png", "atlas.png", "art/sheet.png"}) folder.write(picture, "");
    const auto image = [&](const std::string& path) { return read(replaced(sheet(), "sheet.png", path)).image; };
    EXPECT_EQ(image(R"(C:\\Users\\Mei\\sheet.png)"), folder / "sheet.png");
    EXPECT_EQ(image("/home/mei/sheet.png"), folder / "sheet.png");
    EXPECT_EQ(image("../exports/sheet.png"), folder / "sheet.png");
    EXPECT_EQ(image(R"(art\\sheet.png)"), folder / "art/sheet.png");
    EXPECT_EQ(image("Sprite-0001.png"), folder / "atlas.png");
    EXPECT_EQ(read(replaced(sheet(), R"("image": "sheet.png")", "")).image, folder / "atlas.png");
}

TEST_F(AtlasFile, tags_that_would_fill_the_memory_are_refused) {
    std::string tags = R"(, "frameTags": [)";
    for (const char* name : {"a", "b", "c", "d"})
        tags += R"({"from": 0, "to": 3, "repeat": "65535", "name": ")" + std::string(name) + "\"},";
    tags.back() = ']';
    EXPECT_THAT(fault(sheet(tags)), HasSubstr("tag 'd' is too much"));
}

TEST_F(AtlasFile, a_byte_order_mark_and_a_decimal_point_change_nothing) {
    EXPECT_EQ(read("\xef\xbb\xbf" + replaced(sheet(), "80", "80.0") + "\r\n").frames[0].milliseconds, 80);
}

TEST_F(AtlasFile, broken_json_is_reported_at_its_line) {
    EXPECT_THAT(fault("{\n\"frames\": [\n}"), HasSubstr(file.string() + ":3: not JSON"));
    EXPECT_THAT(fault(""), HasSubstr(":1: not JSON"));
}

TEST_F(AtlasFile, a_fault_names_the_part_that_has_it) {
    EXPECT_THAT(fault("[]"), HasSubstr("the atlas has no \"meta\""));
    EXPECT_THAT(fault(R"({"frames": [], "meta": {"image": "a.png"}})"), HasSubstr("has no frames"));
    EXPECT_THAT(fault(replaced(sheet(), "80", "0")), HasSubstr("frame 0 has \"duration\": 0; it must be"));
    EXPECT_THAT(fault(replaced(sheet(), "80", "1.5")), HasSubstr("a whole number"));
    EXPECT_THAT(fault(replaced(sheet(), "false", "true")), HasSubstr("frame 0 is rotated"));
    EXPECT_THAT(fault(tagged("forward", 4)),
                HasSubstr("tag 'run' has \"to\": 4; it must be a whole number from 0 to 3"));
    EXPECT_THAT(fault(tagged("sideways")), HasSubstr("tag 'run' has the direction 'sideways'"));
}

TEST_F(AtlasFile, a_missing_file_is_named) {
    EXPECT_THAT([&] { read_atlas(file); },
                testing::ThrowsMessage<FileError>(HasSubstr(file.string() + ":1: cannot be read")));
}

}  // namespace
}  // namespace dusk
