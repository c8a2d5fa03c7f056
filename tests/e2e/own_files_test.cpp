// The real binary, given people's own files: an old copy of the assets, and files past the limits.
#include <gmock/gmock.h>

#include "e2e/process.hpp"

namespace dusk::e2e {
namespace {

const std::string released_assets = DUSKPASS_ROOT "/tests/fixtures/released_assets";

/// The fixture has all the data of the first release, and a few of its other files. Never edit it.
TEST(ReleasedAssets, PassTheCheckAndArePlayed) {
    const ScratchFolder folder;
    const Ran checked = duskpass(folder, {"check", "--assets", released_assets});
    EXPECT_EQ(checked.status, 0) << checked.err;
    EXPECT_THAT(checked.err, testing::Not(testing::ContainsRegex("nothing (reads|shows)")));

    // That inspector had no words for picking.
    folder.write("a.scenario", "level training_ground\nspawn swordsman 60\nuntil hero.health < 100\n");
    const Ran played =
        duskpass(folder, {"test", "a.scenario", "--assets", released_assets, "--inspect", "--screenshot", "a.png"});
    EXPECT_EQ(played.status, 0) << played.err;
}

/// A later game's own folder: it has an item, a recipe, words, icons and a level that the release never had.
TEST(ReleasedAssets, TakeWhatALaterGameAddsFromIt) {
    const Workshop later;
    const auto append = [&](const std::string& name, const std::string& text) {
        later.write(name, later.read(name) + text);
    };
    append("assets/data/items.toml", "[[item]]\nid = 'tea'\n[[recipe]]\nfrom = ['water', 'water']\nmakes = 'tea'\n");
    append("assets/data/text/items.toml", "[items.tea]\nname = 'Tea'\ndescription = 'Hot.'\n");
    std::string icons = later.read("assets/sprites/items.json");
    for (const std::string tag : {"tea", "tea_large", "tea_dimmed"})
        icons.insert(icons.find('[', icons.find("frameTags")) + 1, R"({"from": 0, "to": 0, "name": ")" + tag + "\"},");
    later.write("assets/sprites/items.json", icons);
    later.rewrite(Workshop::yard, " <tileset", R"( <tileset firstgid="1" source="terrain.tsx"/>)");
    later.rewrite(Workshop::yard, R"(<property name="item" value="herb")",
                  R"(<property name="item" value="tea"/></properties>)");
    later.write("assets/levels/tea_house.tmx", later.read(Workshop::yard));
    std::filesystem::copy(DUSKPASS_PROGRAM, later / "duskpass");

    later.write("a.scenario", "level tea_house\nhold right\nuntil bag.tea = 1\nrelease right\ntap bag\nwait 20\n");
    Process game({"./duskpass", "test", "a.scenario", "--assets", released_assets, "--screenshot", "a.png"},
                 later.path());
    EXPECT_EQ(game.wait(), 0) << game.err();
}

// The address sanitizer reserves far more than the cap for itself.
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
constexpr const char* capped = "exec \"$@\"";
#else
constexpr const char* capped = "ulimit -v 400000 && exec \"$@\"";
#endif

std::string times(int count, std::string_view piece) {
    std::string text;
    while (count-- > 0) text += piece;
    return text;
}

void expect_short_refusal(const std::string& name, const std::string& text, const std::string& cause) {
    SCOPED_TRACE(name + ": " + text.substr(0, 40));
    const ScratchFolder folder;
    folder.write(name, text);
    Words command{"sh", "-c", capped, "sh", DUSKPASS_PROGRAM, "check", name};
    if (name.starts_with("mod/")) command.back() = "--assets=mod";
    Process check(command, folder.path());
    EXPECT_EQ(check.wait(), 2);
    ASSERT_LT(check.err().size(), 500U);
    EXPECT_THAT(check.err(), testing::AllOf(testing::StartsWith(name + ":1: "), testing::HasSubstr(cause)));
}

TEST(PastALimit, EveryTomlFileIsRefusedInAFewWords) {
    const std::string key = times(40'000, "a.") + "a";
    const std::string long_word(5'000'000, 'x');
    for (const char* name : {"save.toml", "settings.toml", "mod/data/tuning.toml", "mod/data/text/mine.toml"}) {
        expect_short_refusal(name, key + " = 1", "too many parts");
        expect_short_refusal(name, "[" + key + "]", "too many parts");
        expect_short_refusal(name, "a = " + times(100'000, "["), "too many brackets");
        expect_short_refusal(name, "a = " + times(100'000, "{a="), "too many brackets");
    }
    expect_short_refusal("save.toml", "level = '" + long_word + "'", "'level' is too long");
    expect_short_refusal("settings.toml", long_word + " = 1", "is too long");
    expect_short_refusal("mod/data/items.toml", "item = [" + times(4'000'000, "{},") + "]", "too many values");
}

TEST(PastALimit, AnAtlasIsRefusedInAFewWords) {
    expect_short_refusal("mod/sprites/hero.json", times(100'000, "[") + times(100'000, "]"), "too many brackets");
    expect_short_refusal("mod/sprites/hero.json", times(100'000, R"({"meta":)"), "too many brackets");
    expect_short_refusal("mod/sprites/hero.json", R"({"meta": {"image": [")" + times(1'700'000, "山") + "\"]}}",
                         "it must be text");
}

}  // namespace
}  // namespace dusk::e2e
