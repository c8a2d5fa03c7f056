#include "content/data_files.hpp"

#include <gmock/gmock.h>

#include "content/assets.hpp"
#include "content/file_error.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

/// A copy of the game's data and levels, to edit.
class DataFiles : public testing::Test {
protected:
    DataFiles() {
        for (const char* part : {"data", "levels"}) {
            std::filesystem::copy(std::filesystem::path(DUSKPASS_ROOT) / "assets" / part, folder / part,
                                  std::filesystem::copy_options::recursive);
        }
    }

    /// Returns the line of the edit.
    int edit(const std::string& name, const std::string& from, const std::string& to) const {
        std::string text = folder.read("data/" + name);
        const std::size_t at = text.find(from);
        folder.write("data/" + name, text.replace(at, from.size(), to));
        return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    }

    std::string complaint() const {
        try {
            return "none: " + Assets(folder.path()).fingerprint();
        } catch (const FileError& error) {
            return error.what();
        }
    }

    ScratchFolder folder;
};

TEST_F(DataFiles, LayoutAndSpellingOfNumbersChangeNothing) {
    const std::string clean = Assets(folder.path()).fingerprint();
    edit("tuning.toml", "# Every", "\xEF\xBB\xBF# Every");
    edit("tuning.toml", "walk_speed = 110\n", "\twalk_speed=110.0 # brisk\r\n\r\n");
    EXPECT_EQ(Assets(folder.path()).fingerprint(), clean);

    edit("tuning.toml", "110.0", "112.5");
    const Assets faster(folder.path());
    EXPECT_NE(faster.fingerprint(), clean);
    EXPECT_EQ(faster.content.tuning.ground.walk_speed, px_per_second(225) / 2);
}

TEST_F(DataFiles, ABadEditNamesItsLineAndTheCure) {
    const std::vector<std::array<std::string, 4>> edits{
        {"tuning.toml", "coyote = 6", "coyote = six", "this is not valid TOML"},
        {"tuning.toml", "coyote = 6", "coyote = \"6\"", "'air.coyote' should be a number from 0"},
        {"tuning.toml", "coyote = 6", "coyote = 6.5", "'air.coyote' is 6.5; it should be a whole number"},
        {"tuning.toml", "coyote = 6", "coyote = nan", "'air.coyote' is nan"},
        {"tuning.toml", "coyote = 6", "coyotes = 7\ncoyote = 6",
         "'air.coyotes' means nothing here (did you mean 'coyote'?)"},
        {"tuning.toml", "coyote = 6", "coyoet = 6",
         "'air.coyoet' is here but 'air.coyote' is missing (did you mean 'coyote'?)"},
        {"tuning.toml", "[dodge]", "[dodeg]", "'dodeg' is here but 'dodge' is missing"},
        {"text/items.toml", "name = \"Herb\"", "nmae = \"Herb\"",
         "the text 'items.herb.name' is missing; add it, or correct 'items.herb.nmae'"},
        {"items.toml", "makes = \"potion\"", "makes = \"potoin\"",
         "'recipe.0.makes' is 'potoin', which is no item (did you mean 'potion'?)"},
        {"tuning.toml", "[dodge]\ndistance", "[dodge]\n#distance", "'dodge.distance' is missing"},
        {"tuning.toml", "crawl_speed = 50", "crawl_speed = 110", "'ground.crawl_speed' should be less than walk_speed"},
        {"tuning.toml", "slow_down = 4", "slow_down = 0", "'ground.slow_down' is 0; it should be a number from 1"},
        {"tuning.toml", "low_box = [0, -32, 46, 0]", "low_box = [0, 32, 46, 0]", "'sword.low_box' is empty"},
        {"tuning.toml", "[\"elixir\"]", "[\"gold\"]", "'chief.drops.0' is 'gold', which is no item"},
        {"items.toml", "id = \"water\"", "id = \"herb\"", "'item.1.id' repeats 'herb'"},
        {"items.toml", "id = \"water\"", "id = \"Cold water\"", "'item.1.id' is 'Cold water'; use only small letters"},
        {"items.toml", "effect = \"smoke\"", "effect = \"fog\"",
         "'item.11.effect' is 'fog'; it should be heal, smoke or bomb"},
        {"items.toml", "[\"potion\", \"potion\"]", "[\"water\", \"herb\"]",
         "'recipe.1.from' repeats an earlier recipe"}};
    for (const auto& [file, from, to, message] : edits) {
        const std::string clean = folder.read("data/" + file);
        const int line = edit(file, from, to);
        EXPECT_THAT(complaint(), testing::HasSubstr(file + ":" + std::to_string(line) + ": " + message));
        folder.write("data/" + file, clean);
    }
}

TEST_F(DataFiles, NoTuningMayShortenATelegraph) {
    edit("tuning.toml", "[chief.cleave]", "[chief.cleave]\nwind_up = 23\n[chief.old_cleave]");
    EXPECT_THAT(complaint(), testing::HasSubstr("'chief.cleave.wind_up' is 23; it should be a number from 24"));
}

TEST_F(DataFiles, ANewItemAndRecipeNeedOnlyDataAndTheirWords) {
    edit("items.toml", "[[recipe]]",
         "[[item]]\nid = \"tea\"\n[[recipe]]\nfrom = [\"water\", \"water\"]\nmakes = \"tea\"\n[[recipe]]");
    EXPECT_THAT(complaint(), testing::HasSubstr("the text 'items.tea.name' is missing"));

    edit("text/items.toml", "[items.herb]", "[items.tea]\nname = \"Tea\"\ndescription = \"Hot.\"\n[items.herb]");
    const Items items = Assets(folder.path()).content.items;
    const ItemId water = items.find("water").value();
    EXPECT_EQ(items[items.recipe_for(water, water)->result].id, "tea");
}

}  // namespace
}  // namespace dusk
