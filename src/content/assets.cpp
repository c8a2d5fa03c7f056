#include "content/assets.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

#include "content/data_files.hpp"
#include "content/file_error.hpp"
#include "content/suggest.hpp"
#include "content/tiled.hpp"

namespace dusk {
namespace {

/// Sorted, because a folder's order differs between machines.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        const bool is_hidden = entry.path().filename().string().starts_with('.');
        if (entry.path().extension() == extension && !is_hidden) files.push_back(entry.path());
    }
    if (files.empty()) throw FileError(folder, 1, fmt::format("should be a folder with {} files in it", extension));
    std::ranges::sort(files);
    return files;
}

std::string what_matters_in(const Level& level) {
    std::string all = fmt::format("{} {} {} {}\n", level.name, level.columns, level.start.x, level.start.y);
    const auto add = [&all](char what, const auto&... values) {
        all += what;
        ((all += fmt::format(" {}", values)), ...);
    };
    const auto add_box = [&add](char what, const Box& box) { add(what, box.left, box.top, box.right, box.bottom); };
    for (const Tile tile : level.tiles) all += static_cast<char>(tile);
    for (const EnemyPost& at : level.enemies) add('e', name_of(at.kind), at.feet.x, at.feet.y, at.facing, at.patrol);
    for (const PickupSpot& spot : level.pickups) add('p', spot.item, spot.count, spot.feet.x, spot.feet.y);
    for (const Vec shrine : level.shrines) add('s', shrine.x, shrine.y);
    for (const Box& secret : level.secrets) add_box('?', secret);
    for (const Exit& exit : level.exits) {
        add_box('x', exit.area);
        add('>', exit.next);
    }
    if (level.arena) add_box('a', *level.arena);
    return all;
}

}  // namespace

Text::Text(const std::filesystem::path& folder) : files_(files_in(folder, ".toml")) {
    for (std::size_t index = 0; index < files_.size(); ++index) {
        TomlFile file(files_[index]);
        for (const std::string& key : file.keys()) {
            const bool is_new = words_.emplace(key, Words{file.text(key), index, file.line_of(key)}).second;
            if (!is_new) file.fail(key, "is in another text file too; keep one");
        }
    }
}

const std::string& Text::operator[](std::string_view key) const {
    if (const auto found = words_.find(key); found != words_.end()) return found->second.text;
    // The key that is spelt most like it is either the slip, or beside the place where it belongs.
    const auto nearest =
        std::ranges::min_element(words_, {}, [key](const auto& entry) { return spelling_distance(key, entry.first); });
    const std::string problem = fmt::format("the text '{}' is missing; add it", key);
    if (nearest == words_.end()) throw FileError(files_.empty() ? "text" : files_.front(), 1, problem);
    const bool is_slip = nearest_name(key, std::array{nearest->first}).has_value();
    throw FileError(files_.at(nearest->second.file), nearest->second.line,
                    problem + (is_slip ? fmt::format(", or correct '{}'", nearest->first) : ""));
}

Assets::Assets(std::filesystem::path from) : folder(std::move(from)) {
    TomlFile items(folder / "data" / "items.toml");
    TomlFile tuning(folder / "data" / "tuning.toml");
    content.items = read_items(items);
    content.tuning = read_tuning(tuning, content.items);
    numbers_ = items.canonical() + tuning.canonical();

    text = Text(folder / "data" / "text");
    for (std::size_t reason = 0; reason < reason_names.size(); ++reason) (void)text[static_cast<Reason>(reason)];
    for (const Item& item : content.items.all) {
        (void)text["items." + item.id + ".name"];
        (void)text["items." + item.id + ".description"];
    }

    for (const auto& file : files_in(folder / "levels", ".tmx")) add_level(load_level(file, content.items.ids()), file);
    for (std::size_t level = 0; level < content.levels.size(); ++level) check_references(level);
}

std::optional<std::size_t> Assets::find_or_load_level(std::string_view name_or_file,
                                                      const std::filesystem::path& base) {
    std::string name(name_or_file);
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (const auto shipped = content.find_level(name)) return shipped;
    if (const auto shipped = content.find_level(name_or_file)) return shipped;

    const std::filesystem::path file = base / name_or_file;
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable)) return std::nullopt;
    const std::size_t index = add_level(load_level(file, content.items.ids()), file);
    check_references(index);
    return index;
}

std::string Assets::no_such_level(std::string_view name_or_file) const {
    std::vector<std::string> names(content.levels.size());
    std::ranges::transform(content.levels, names.begin(), &Level::name);
    return fmt::format("there is no level or file '{}'; name a .tmx file, or one of {}", name_or_file,
                       fmt::join(names, ", "));
}

std::size_t Assets::add_level(Level level, std::filesystem::path file) {
    content.levels.push_back(std::move(level));
    level_files.push_back(std::move(file));
    return content.levels.size() - 1;
}

void Assets::check_references(std::size_t index) const {
    const Level& level = content.levels.at(index);
    for (const Sign& sign : level.signs) {
        if (text.has(sign.text)) continue;
        throw FileError(level_files.at(index), sign.line,
                        fmt::format("there is no text '{}'; add it to data/text/signs.toml", sign.text));
    }
    for (const Exit& exit : level.exits) {
        if (exit.next.empty() || content.find_level(exit.next)) continue;
        throw FileError(
            level_files.at(index), exit.line,
            fmt::format("the exit leads to '{}'; name a map in the levels folder, without .tmx", exit.next));
    }
}

std::string Assets::fingerprint() const {
    std::string all = numbers_;
    for (const Level& level : content.levels) all += what_matters_in(level);
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(all.data()), all.size()));
}

}  // namespace dusk
