// Atlases that an artist has replaced, in whole or in part.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shipped.hpp"
#include "support/workshop.hpp"
#include "view/interface/kit.hpp"
#include "view/paint/canvas.hpp"
#include "view/paint/font.hpp"
#include "view/paint/sdl_calls.hpp"
#include "view/view.hpp"

namespace dusk {
namespace {

using AtlasJson = nlohmann::ordered_json;

const std::filesystem::path shipped_sprites = project_root() / "assets/sprites";

AtlasJson shipped_atlas(const std::string& name) {
    return AtlasJson::parse(read_text_file(shipped_sprites / (name + ".json")));
}

AssetFolders over_shipped(const std::filesystem::path& folder) { return shipped().folders.under(folder); }

/// The choices in Aseprite's dialog for exporting a sprite sheet.
struct ExportChoices {
    bool trim = true;
    bool hash = false;
    int padding = 0;
    std::string folder;  // the artist's; with none, the picture is not named
};

/// What a shipped atlas becomes when it is put on one canvas in Aseprite, and exported again.
void export_again(const std::string& name, const ExportChoices& choices, const ScratchFolder& to) {
    AtlasJson atlas = shipped_atlas(name);
    Vec canvas;
    for (const AtlasJson& frame : atlas["frames"])
        canvas = {std::max<int>(canvas.x, frame["sourceSize"]["w"]), std::max<int>(canvas.y, frame["sourceSize"]["h"])};

    constexpr int sheet_width = 1024;
    std::vector<std::pair<SDL_Rect, SDL_Rect>> copies;
    AtlasJson frames;
    Vec next;
    int bottom = 0;
    for (AtlasJson frame : atlas["frames"]) {
        const SDL_Rect from{frame["frame"]["x"], frame["frame"]["y"], frame["frame"]["w"], frame["frame"]["h"]};
        const Vec offset{frame["spriteSourceSize"]["x"], frame["spriteSourceSize"]["y"]};
        const Box kept = choices.trim ? box_at(offset, {from.w, from.h}) : box_at({}, canvas);
        const Vec size = size_of(inset(kept, -choices.padding));
        if (next.x + size.x > sheet_width) next = {0, bottom};
        const Vec corner = next + offset - Vec{kept.left - choices.padding, kept.top - choices.padding};
        copies.emplace_back(from, SDL_Rect{corner.x, corner.y, from.w, from.h});

        frame["frame"] = {{"x", next.x}, {"y", next.y}, {"w", size.x}, {"h", size.y}};
        frame["spriteSourceSize"] = {{"x", kept.left}, {"y", kept.top}, {"w", size_of(kept).x}, {"h", size_of(kept).y}};
        frame["sourceSize"] = {{"w", canvas.x}, {"h", canvas.y}};
        frame["trimmed"] = choices.trim;
        (choices.hash ? frames[fmt::format("{} {}.aseprite", name, frames.size())] : frames[frames.size()]) = frame;
        bottom = std::max(bottom, next.y + size.y);
        next.x += size.x;
    }
    atlas["frames"] = frames;
    atlas["meta"].erase("image");
    if (!choices.folder.empty()) atlas["meta"]["image"] = choices.folder + name + ".png";
    atlas["meta"]["slices"].push_back({{"name", "Slice 1"}});
    for (AtlasJson& tag : atlas["meta"]["frameTags"]) tag["repeat"] = "1";
    to.write("sprites/" + name + ".json", atlas.dump(1));

    const auto old_sheet = load_image(shipped_sprites / (name + ".png"));
    const SdlHandle<SDL_Surface> sheet(
        SDL_CreateRGBSurfaceWithFormat(0, sheet_width, bottom, 32, SDL_PIXELFORMAT_RGBA32));
    for (auto& [from, place] : copies) SDL_BlitSurface(old_sheet.get(), &from, sheet.get(), &place);
    IMG_SavePNG(sheet.get(), (to / ("sprites/" + name + ".png")).c_str());
}

/// The last picture of each of some scenarios, which between them show every kind of art.
std::vector<std::vector<Colour>> scenes_drawn_from(const AssetFolders& folders) {
    Canvas picture;
    View view(picture, folders);
    std::vector<std::vector<Colour>> pictures;
    for (const char* scenario :
         {"title\nwait 30", "level bamboo_path\nwait 28",
          "give herb 3\ngive potion\ntap bag\nwait 20\ntap confirm\nwait 20", "tap pause\nwait 20",
          "spawn chief 90\nspawn brute -70\nspawn crossbowman 200\nhit 30 front\nwait 70"}) {
        Played played(scenario);
        const auto snapshot = [&] { return Snapshot{played.content(), played.runner.game(), played.runner.journal()}; };
        view.reset(snapshot());
        while (played.runner.step()) view.advance(snapshot());
        view.draw(snapshot());
        pictures.push_back(picture.pixels(whole_picture));
    }
    return pictures;
}

/// Every character of every font, wrapped into lines.
std::vector<Colour> writing_drawn_from(const AssetFolders& folders) {
    Canvas picture;
    Painter painter(picture);
    Atlases atlases(folders);
    std::string text = "é";
    for (char letter = ' '; letter <= '~'; ++letter) text += fmt::format("{} ", letter);
    int y = 0;
    for (const char* name : {"regular", "small", "large"})
        y = draw_paragraph(painter, Font(atlases, name), text, {0, y}, 300, {});
    return picture.pixels(whole_picture);
}

/// A flipped decoration is placed by its width.
std::vector<int> decoration_widths_in(const AssetFolders& folders) {
    Canvas picture;
    Atlases atlases(folders);
    const Atlas& decor = atlases.atlas("scenery/decor");
    std::vector<int> widths;
    const AtlasJson released =
        AtlasJson::parse(read_text_file(project_root() / "tests/fixtures/released_assets/sprites/scenery/decor.json"));
    for (const AtlasJson& tag : released["meta"]["frameTags"])
        widths.push_back(decor.sprite(tag["name"].get<std::string>()).width());
    return widths;
}

void expect_the_same_pictures(const ScratchFolder& folder) {
    const AssetFolders exported = over_shipped(folder.path());
    EXPECT_NO_THROW(check_view_assets(shipped().content, exported));
    EXPECT_TRUE(scenes_drawn_from(exported) == scenes_drawn_from(shipped().folders));
    EXPECT_TRUE(writing_drawn_from(exported) == writing_drawn_from(shipped().folders));
    EXPECT_EQ(decoration_widths_in(exported), decoration_widths_in(shipped().folders));
}

TEST(Aseprite, every_atlas_draws_the_same_after_a_trimmed_and_padded_export) {
    const ScratchFolder folder;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shipped_sprites)) {
        if (!has_extension(entry.path(), ".json")) continue;
        export_again(entry.path().lexically_relative(shipped_sprites).replace_extension().string(),
                     {.hash = true, .padding = 2, .folder = R"(C:\Users\Mei\art\)"}, folder);
    }
    expect_the_same_pictures(folder);
}

TEST(Aseprite, panels_letters_and_gauges_draw_the_same_after_an_untrimmed_export) {
    const ScratchFolder folder;
    export_again("fonts", {.trim = false}, folder);
    export_again("interface", {.trim = false, .padding = 1, .folder = "/home/mei/art/"}, folder);
    export_again("items", {.trim = false, .hash = true}, folder);
    export_again("scenery/bamboo/trimmings", {.trim = false}, folder);
    expect_the_same_pictures(folder);
}

TEST(Aseprite, the_released_decorations_keep_their_widths) {
    EXPECT_EQ(decoration_widths_in(over_shipped(project_root() / "tests/fixtures/released_assets")),
              decoration_widths_in(shipped().folders));
}

class ReplacedArt : public testing::Test {
protected:
    void paint_red(const std::string& name) const {
        const SdlHandle<SDL_Surface> sheet(SDL_CreateRGBSurfaceWithFormat(0, 512, 512, 32, SDL_PIXELFORMAT_RGB888));
        SDL_FillRect(sheet.get(), nullptr, colour::red.rgb);
        folder.write("sprites/" + name + ".png", "");
        IMG_SavePNG(sheet.get(), (folder / ("sprites/" + name + ".png")).c_str());
    }
    static std::vector<Colour> icon(const AssetFolders& folders, const char* tag) {
        Canvas canvas;
        Atlases atlases(folders);
        Painter painter(canvas);
        painter.fill(whole_picture, colour::ink);
        painter.sprite(atlases.atlas("items").sprite(tag), {2, 2});
        return canvas.pixels({0, 0, 4, 4});
    }

    ScratchFolder folder;
    AssetFolders mod = over_shipped(folder.path());
    Canvas picture;
};

TEST_F(ReplacedArt, a_picture_alone_is_cut_up_by_the_shipped_json) {
    paint_red("items");
    EXPECT_THAT(icon(mod, "water"), testing::Each(colour::red));
}

TEST_F(ReplacedArt, a_bad_sheet_of_a_distant_enemy_is_reported_within_two_seconds) {
    folder.write("sprites/chief.png", "this is no picture");
    Played played("level temple_gate\nwait 120");
    View view(picture, mod);
    const auto play = [&] {
        while (played.runner.step()) {
            const Snapshot snapshot{played.content(), played.runner.game(), played.runner.journal()};
            view.advance(snapshot);
            if (snapshot.game.ticks == 1) view.draw(snapshot);
        }
    };
    EXPECT_THAT(play, testing::ThrowsMessage<FileError>(testing::StartsWith(folder / "sprites/chief.png")));
}

TEST_F(ReplacedArt, frames_that_overlap_to_more_pixels_than_the_limit_are_refused) {
    AtlasJson atlas = shipped_atlas("items");
    AtlasJson frame = atlas["frames"][0];
    frame["frame"] = frame["spriteSourceSize"] = {{"x", 0}, {"y", 0}, {"w", 512}, {"h", 512}};
    for (int count = 0; count < 1000; ++count) atlas["frames"].push_back(frame);
    folder.write("sprites/items.json", atlas.dump());
    paint_red("items");
    EXPECT_THAT([&] { icon(mod, "herb"); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("256 million pixels")));
}

TEST_F(ReplacedArt, a_tag_that_is_left_out_comes_from_the_shipped_atlas_and_its_picture) {
    AtlasJson atlas = shipped_atlas("items");
    atlas["meta"]["frameTags"] = AtlasJson::array({{{"name", "herb"}, {"from", 0}, {"to", 0}}});
    folder.write("sprites/items.json", atlas.dump());
    paint_red("items");
    EXPECT_THAT(icon(mod, "herb"), testing::Each(colour::red));
    EXPECT_EQ(icon(mod, "water"), icon(shipped().folders, "water"));
    EXPECT_THAT([&] { icon(mod, "tea"); },
                testing::ThrowsMessage<FileError>(testing::StartsWith(folder / "sprites/items.json")));
}

TEST_F(ReplacedArt, a_slice_that_is_hidden_where_it_is_needed_is_reported_before_play) {
    AtlasJson atlas = shipped_atlas("dummy");
    const int last = static_cast<int>(atlas["frames"].size()) - 1;
    for (AtlasJson& slice : atlas["meta"]["slices"]) {
        if (slice["name"] == "head")
            slice["keys"].push_back({{"frame", last}, {"bounds", {{"x", 0}, {"y", 0}, {"w", 0}, {"h", 0}}}});
    }
    folder.write("sprites/dummy.json", atlas.dump());
    EXPECT_THAT(
        [&] { check_view_assets(shipped().content, mod); },
        testing::ThrowsMessage<FileError>(testing::HasSubstr(fmt::format("frame {} has no slice 'head'", last))));
}

TEST_F(ReplacedArt, a_tag_that_repeats_lasts_longer_but_has_no_more_frames_to_stretch) {
    AtlasJson atlas = shipped_atlas("interface");
    for (AtlasJson& tag : atlas["meta"]["frameTags"]) tag["repeat"] = "3";
    folder.write("sprites/interface.json", atlas.dump());
    Atlases atlases(mod);
    const Animation pointer = atlases.atlas("interface").animation("pointer");  // 300, 90, 200 and 90 ms
    EXPECT_EQ(pointer.ticks(), 123);
    EXPECT_EQ(pointer.once(41).index, pointer[0].index);
    EXPECT_EQ(pointer.count(), 4);
}

}  // namespace
}  // namespace dusk
