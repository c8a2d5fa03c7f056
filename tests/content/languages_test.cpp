#include "content/languages.hpp"

#include <gmock/gmock.h>

#include "content/check/translation_warnings.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A game of three texts with a German translation, and an empty mod over it.
class Languages : public testing::Test {
protected:
    Languages() {
        folder.write("game/data/text/a.toml", "yes = 'Yes'\nstock = '{count} of {item}'\nlanguage.name = 'English'");
        write_german("yes = 'Ja'\nstock = '{item}: {count}'\nlanguage.name = 'Deutsch'");
    }
    void write_german(const std::string& text) const { folder.write("game/data/text/de/a.toml", text); }

    ScratchFolder folder;
    AssetFolders assets = AssetFolders(folder / "game").under(folder / "mod");
};

TEST_F(Languages, AreTheFoldersWithTextInAnyLayer) {
    folder.write("mod/data/text/cs/any name.TOML", "yes = 'Ano'");
    folder.write("mod/data/text/de/b.toml", "");
    folder.write("mod/data/text/notes/to do.txt", "");
    folder.write("mod/data/text/.backup/a.toml", "");
    EXPECT_THAT(languages_in(assets), ElementsAre("en", "cs", "de"));
}

TEST_F(Languages, ALocaleFindsItsCountryAndThenItsLanguage) {
    const std::vector<std::string> all{"en", "zh", "zh_TW"};
    EXPECT_EQ(language_for("zh_CN", all), "zh");
    EXPECT_EQ(language_for("ZH-tw", all), "zh_TW");
    EXPECT_EQ(language_for("fr_FR", all), std::nullopt);
    EXPECT_EQ(language_for("", all), std::nullopt);
}

TEST_F(Languages, AMissingKeyIsEnglishButAMissingNameIsTheFolders) {
    write_german("\xEF\xBB\xBFyes = 'Ja'\r\n");
    const Text text = text_in(assets, "de");
    EXPECT_EQ(text["yes"], "Ja");
    EXPECT_EQ(text["stock"], "{count} of {item}");
    EXPECT_EQ(text["language.name"], "de");
    EXPECT_EQ(text_in(assets, english)["yes"], "Yes");
}

TEST_F(Languages, AModChangesOneKeyOfATranslationAndAddsEnglishOfItsOwn) {
    folder.write("mod/data/text/de/mine.toml", "yes = 'Jawohl'");
    folder.write("mod/data/text/mine.toml", "no = 'No'");
    const Text text = text_in(assets, "de");
    EXPECT_EQ(text["yes"], "Jawohl");
    EXPECT_EQ(text.filled("stock", {{"item", "Tee"}, {"count", "2"}}), "Tee: 2");
    EXPECT_EQ(text["no"], "No");
}

TEST_F(Languages, TheCheckNamesAMissingKeyAndAnUnknownOne) {
    write_german("stock = '{count} {item}'\nlanguage.name = 'Deutsch'\nyess = 'Ja'\nkeys.space = 'Leertaste'");
    EXPECT_THAT(translation_warnings(assets, "de"),
                ElementsAre(HasSubstr("text/a.toml:1: warning: the text 'yes' is missing from the language 'de'"),
                            HasSubstr("de/a.toml:3: warning: the English has no text 'yess' (did you mean 'yes'?)")));
}

TEST_F(Languages, TheCheckNamesAWrongPlaceholderAndALostOne) {
    write_german("yes = 'Ja {bitte}'\nstock = '{item}'\nlanguage.name = 'Deutsch'");
    EXPECT_THAT(translation_warnings(assets, "de"),
                ElementsAre(HasSubstr("a.toml:2: warning: the text 'stock' lacks the placeholder {count}"),
                            HasSubstr("a.toml:1: warning: the text 'yes' has the placeholder {bitte}")));
}

TEST_F(Languages, AModOwesATranslationOnlyOnceItHasBegunOne) {
    folder.write("mod/data/text/mine.toml", "no = 'No'\nstock = 'Plenty'");
    EXPECT_THAT(translation_warnings(assets, "de"), testing::IsEmpty());
    folder.write("mod/data/text/de/mine.toml", "stock = 'Genug'");
    EXPECT_THAT(translation_warnings(assets, "de"), ElementsAre(HasSubstr("'no' is missing")));
}

TEST(ShippedChinese, HasEveryKeyAndPlaceholderOfTheEnglish) {
    EXPECT_THAT(translation_warnings(std::filesystem::path(DUSKPASS_ROOT "/assets"), "zh"), testing::IsEmpty());
}

}  // namespace
}  // namespace dusk
