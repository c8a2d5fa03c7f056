#include "content/assets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <algorithm>

#include "content/data_files.hpp"
#include "content/lessons_file.hpp"
#include "content/references.hpp"
#include "content/story_file.hpp"
#include "content/strings.hpp"
#include "content/tiled.hpp"
#include "content/words.hpp"
#include "game/names_of.hpp"

namespace dusk {
namespace {

std::string what_matters_in(const Level& level) {
    std::string all =
        fmt::format("{} {} {} {} {}\n", level.name, level.par, level.columns, level.start.x, level.start.y);
    const auto add = [&all](char what, const auto&... values) {
        all += what;
        ((all += fmt::format(" {}", values)), ...);
    };
    for (const Tile tile : level.tiles) all += static_cast<char>(tile);
    for (const EnemyPost& at : level.enemies)
        add('e', at.kind->name, at.id, at.feet.x, at.feet.y, at.facing, at.patrol, at.wave, at.is_called, at.is_lookout,
            at.pursues);
    for (const Placement& placed : level.objects) {
        add('o', placed.kind->name, placed.id, placed.area.left, placed.area.top, placed.area.right,
            placed.area.bottom);
        for (const Setting& setting : placed.settings) add('=', setting.number, setting.text);
        for (const int target : placed.targets) add('>', target);
        for (const Vec point : placed.path.points) add('.', point.x, point.y);
    }
    return all;
}

}  // namespace

Assets::Assets(AssetFolders from) : folders(std::move(from)) {
    const std::vector<std::filesystem::path> item_files = folders.find_all("data/items.toml");
    for (auto path = item_files.rbegin(); path != item_files.rend(); ++path) {
        TomlFile items(*path);
        content.items = read_items(items, std::move(content.items));
        if (items.canonical() != numbers_) numbers_ += items.canonical();  // an unchanged copy changes nothing
    }
    TomlFile tuning = TomlFile::layered(folders.find_all("data/tuning.toml"));
    content.tuning = read_tuning(tuning, content.items);
    numbers_ += tuning.canonical();

    text = Text(folders / "data" / "text");
    // Looking a text up throws if it is missing.
    for (const Reason reason : all_reasons) (void)text[reason];
    for (const Item& item : content.items.all) {
        (void)text["items." + item.id + ".name"];
        (void)text["items." + item.id + ".description"];
    }

    TomlFile story = TomlFile::layered(folders.find_all("data/story.toml"));
    story_ = story.canonical();
    content.story = read_story(std::move(story), text);
    TomlFile lessons = TomlFile::layered(folders.find_all("data/lessons.toml"));
    story_ += lessons.canonical();
    content.lessons = read_lessons(std::move(lessons), content.items, text);

    for (const auto& file : (folders / "levels").files(".tmx")) add_level(read_level(file), file);
    for (std::size_t level = 0; level < content.levels.size(); ++level)
        check_references(content.levels[level], level_files[level], content, text);
    TomlFile campaign = TomlFile::layered(folders.find_all("data/campaign.toml"));
    numbers_ += campaign.canonical();
    read_campaign(std::move(campaign), content);
}

std::optional<std::size_t> Assets::find_or_load_level(std::string_view name_or_file,
                                                      const std::filesystem::path& base) {
    if (const auto shipped = content.find_level(lower_case(name_or_file))) return shipped;
    if (const auto shipped = content.find_level(name_or_file)) return shipped;

    const std::filesystem::path file = base / name_or_file;
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable)) return std::nullopt;
    const std::size_t index = add_level(read_level(file), file);
    check_references(content.levels[index], file, content, text);
    return index;
}

std::string Assets::no_such_level(std::string_view name_or_file) const {
    return fmt::format("there is no level or file '{}'; name a .tmx file, or one of {}", name_or_file,
                       fmt::join(names_of(content.levels), ", "));
}

std::size_t Assets::find_lesson(std::string_view name) const {
    return choose(name, names_of(content.lessons), "lesson");
}

std::size_t Assets::add_level(Level level, std::filesystem::path file) {
    content.levels.push_back(std::move(level));
    level_files.push_back(std::move(file));
    return content.levels.size() - 1;
}

Level Assets::read_level(const std::filesystem::path& file) const {
    const AssetFolders levels = folders / "levels";
    std::error_code absent;
    const bool is_on_top = std::filesystem::equivalent(file.parent_path() / ".", levels.top(), absent);
    return load_level(file, content.items.ids(), is_on_top ? levels.under(file.parent_path()) : file.parent_path());
}

std::string Assets::fingerprint() const {
    std::string all =
        fmt::format("{}\n{}{}{} {}\n", rules_version, numbers_, story_, content.first_level, content.training_level);
    for (const Level& level : content.levels) all += what_matters_in(level);
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(all.data()), all.size()));
}

}  // namespace dusk
