// A folder that lies over the shipped assets, as with --assets.
#include "content/check/overlay_warnings.hpp"

#include <gmock/gmock.h>

#include "support/shipped.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

class Mod : public testing::Test {
protected:
    Assets loaded() const { return Assets(shipped().folders.under(folder.path())); }
    /// Messages are given without the folder's own name.
    std::string within(const std::string& message) const { return message.substr(folder.path().string().size() + 1); }
    std::string complaint(const std::string& name, const std::string& text) const {
        folder.write(name, text);
        try {
            loaded();
        } catch (const FileError& error) {
            return within(error.what());
        }
        return "none";
    }
    std::vector<std::string> warnings() const {
        std::vector<std::string> all = overlay_warnings(loaded());
        for (std::string& warning : all) warning = within(warning);
        return all;
    }
    void copy_shipped(const std::string& name, const std::string& as) const {
        folder.write(as, read_text_file(shipped().folders.find(name)));
    }

    ScratchFolder folder;
};

TEST_F(Mod, AFewKeysChangeOnlyThemselves) {
    folder.write("data/tuning.toml", "[ground]\nwalk_speed = 120\n[swordsman]\ndrops = [\"iron\"]\n");
    folder.write("data/campaign.toml", "first_level = \"temple_gate\"\n");
    folder.write("data/text/mine.toml", "items.herb.name = \"Mint\"\n");
    const Assets assets = loaded();
    const Content& content = assets.content;
    EXPECT_EQ(content.tuning.ground.walk_speed, px_per_second(120));
    EXPECT_EQ(content.tuning.ground.run_speed, shipped().content.tuning.ground.run_speed);
    EXPECT_THAT(content.tuning.of(enemy_kind("swordsman")).drops, testing::ElementsAre(item_called("iron")));
    EXPECT_EQ(content.first_level, content.find_level("temple_gate"));
    EXPECT_EQ(content.training_level, shipped().content.training_level);
    EXPECT_EQ(assets.text["items.herb.name"], "Mint");
    EXPECT_EQ(assets.text["items.herb.description"], shipped().text["items.herb.description"]);
    EXPECT_NE(assets.fingerprint(), shipped().fingerprint());
    EXPECT_THAT(warnings(), testing::IsEmpty());
}

TEST_F(Mod, ACopyOfTheSameNumbersHasTheSameFingerprint) {
    copy_shipped("data/items.toml", "data/items.toml");
    folder.write("data/tuning.toml", "ground.walk_speed = 110\n");
    EXPECT_EQ(loaded().fingerprint(), shipped().fingerprint());
}

TEST_F(Mod, ItemsAreKnownByTheirIdsAndRecipesByTheirPairs) {
    folder.write("data/items.toml", R"(
        item = [{ id = "tea", ammo = true }, { id = "potion", amount = 70 }, { id = "herb", effect = "none" }]
        recipe = [{ from = ["water", "herb"], makes = "tea" }, { from = ["iron", "powder"], count = 9 },
                  { from = ["potion", "potion"], count = 0 }])");
    folder.write("data/text/tea.toml", "items.tea = { name = \"Tea\", description = \"Hot.\" }");
    const Items items = loaded().content.items;
    const ItemId potion = item_called("potion");
    EXPECT_EQ(items.all.size(), shipped().content.items.all.size() + 1);
    EXPECT_EQ(items[items.ammo].id, "tea");
    EXPECT_EQ(items[potion].amount, 70);
    EXPECT_TRUE(items[potion].quick);
    EXPECT_EQ(items[item_called("herb")].effect, ItemEffect::none);
    EXPECT_EQ(items.recipe_for(item_called("herb"), item_called("water"))->result, items.ammo);
    const Recipe& bullets = *items.recipe_for(item_called("powder"), item_called("iron"));
    EXPECT_EQ(std::pair(bullets.result, bullets.count), std::pair(item_called("bullet"), 9));
    EXPECT_EQ(items.recipe_for(potion, potion), nullptr);
    EXPECT_EQ(items.recipes.size(), shipped().content.items.recipes.size() - 1);
    EXPECT_THAT(warnings(), testing::IsEmpty());
}

TEST_F(Mod, ALevelNeedsNoCopyOfTheTilesetsOrOfTheLevelsThatItLeadsTo) {
    copy_shipped("levels/cliff_scaffolds.tmx", "levels/bamboo_path.TMX");
    copy_shipped("levels/bamboo_path.tmx", "levels/mine.tmx");
    Assets assets = loaded();
    const auto tiles_of = [](const Assets& from, std::string_view name) {
        return from.content.levels.at(from.content.find_level(name).value()).tiles;
    };
    EXPECT_EQ(assets.content.levels.size(), shipped().content.levels.size() + 1);
    EXPECT_TRUE(tiles_of(assets, "bamboo_path") == tiles_of(shipped(), "cliff_scaffolds"));
    EXPECT_TRUE(tiles_of(assets, "mine") == tiles_of(shipped(), "bamboo_path"));
    EXPECT_TRUE(assets.find_or_load_level("levels/mine.tmx", folder.path()));
    EXPECT_THAT(warnings(), testing::IsEmpty());
}

TEST_F(Mod, AFaultIsBlamedOnTheLineOfTheMod) {
    const std::vector<std::array<std::string, 3>> faults{
        {"data/tuning.toml", "\n[air]\ncoyote = -1", ":3: 'air.coyote' is -1"},
        {"data/tuning.toml", "\n[air]\ncoyoet = 7", ":3: 'air.coyoet' means nothing here (did you mean 'coyote'?)"},
        {"data/tuning.toml", "[dodeg]\ncooldown = 7",
         ":2: 'dodeg.cooldown' means nothing here (did you mean 'dodge.cooldown'?)"},
        {"data/tuning.toml", "\n[ground]\nwalk_speed = 40",
         ":2: 'ground.crawl_speed' should be less than walk_speed (it comes from "},
        {"data/tuning.toml", "\nsword.low_box = [0, -32]", ":2: 'sword.low_box' should be [left, top"},
        {"data/tuning.toml", "\nair = 3", ":2: 'air.jump_speed' is missing"},
        {"data/campaign.toml", "\nfirst_level = \"moon\"", ":2: 'first_level' is 'moon'"},
        {"data/items.toml", "[[item]]\nid = \"bullet\"\nammo = false", ":1: 'item' should have exactly one entry"},
        {"data/items.toml", "[[item]]\nid = \"herb\"\namuont = 3", ":3: 'item.0.amuont' means nothing here"},
        {"data/items.toml", "[[recipe]]\nfrom = [\"iron\", \"iron\"]", ":1: 'recipe.0.makes' is missing"}};
    for (const auto& [name, text, message] : faults) {
        EXPECT_THAT(complaint(name, text), testing::StartsWith(name + message));
        std::filesystem::remove(folder / name);
    }
}

TEST_F(Mod, WhatNothingReadsIsWarnedOf) {
    for (const char* name : {"data/tunning.toml", "data/items.toml.txt", "campaign.toml", "sounds/music/boss.mp3",
                             "levels/old/mine.tmx", "README.txt", "sprites/hero.aseprite", "sprites/hero.PNG",
                             ".git/config", "source/mine.py", "levels/mine.tsx", "sprites/my_sheet.png"}) {
        folder.write(name, "");
    }
    folder.write("data/text/mine.toml", "[title]\nquit = \"Go\"\nnew_gmae = \"Begin\"\n");
    std::string atlas = read_text_file(shipped().folders.find("sprites/items.json"));
    atlas.replace(atlas.find("\"water\""), 7, "\"watre\"");
    folder.write("sprites/items.json", atlas.replace(atlas.find("items.png"), 5, "my_sheet"));
    const std::string unread = ":1: warning: nothing reads this file";
    EXPECT_THAT(warnings(), testing::UnorderedElementsAre(
                                "data/tunning.toml" + unread + " (did you mean 'data/tuning.toml'?)",
                                "data/items.toml.txt" + unread + " (did you mean 'data/items.toml'?)",
                                "campaign.toml" + unread + " (did you mean 'data/campaign.toml'?)",
                                "sounds/music/boss.mp3" + unread + " (did you mean 'sounds/music/boss.ogg'?)",
                                "levels/old/mine.tmx" + unread,
                                "data/text/mine.toml:3: warning: nothing shows the text 'title.new_gmae' (did you mean "
                                "'title.new_game'?)",
                                "sprites/items.json:1: warning: the game has no tag 'watre' (did you mean 'water'?)"));
}

}  // namespace
}  // namespace dusk
