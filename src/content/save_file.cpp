// Things in a level are saved by their place, not their number, so that a save still fits a level that was edited.
#include "content/save_file.hpp"

#include <fmt/format.h>

#include <limits>

#include "content/data_files.hpp"

namespace dusk {
namespace {

constexpr int largest_count = std::numeric_limits<int>::max() / 2;
constexpr int furthest_px = 1'000'000;

Vec in_px(Vec place) { return {to_px(place.x), to_px(place.y)}; }
std::string pair_text(Vec pair) { return fmt::format("[{}, {}]", pair.x, pair.y); }

/// One line for each entry that `text_of` has words for.
template <class Entries, class TextOf>
std::string list_text(std::string_view key, const Entries& entries, TextOf text_of) {
    std::string lines;
    for (const auto& entry : entries) {
        if (const std::string text = text_of(entry); !text.empty()) lines += "    " + text + ",\n";
    }
    return fmt::format("{} = [{}{}]\n", key, lines.empty() ? "" : "\n", lines);
}

template <class Read>
void read_list(TomlFile& file, const std::string& key, int most, Read read) {
    if (file.length(key) > most) file.fail(key, fmt::format("is too long; it holds {} at most", most));
    for (int index = 0; index < file.length(key); ++index) read(fmt::format("{}.{}", key, index));
}

Vec read_pair(TomlFile& file, const std::string& key) {
    return {file.whole(key + ".0", -furthest_px, furthest_px), file.whole(key + ".1", -furthest_px, furthest_px)};
}

void read_bag(TomlFile& file, const Items& items, Bag& bag) {
    read_list(file, "bag", Bag::slot_count, [&](const std::string& slot) {
        const ItemId item = read_item_id(file, slot + ".item", items);
        if (!bag.add(item, file.whole(slot + ".count", 1, Bag::stack_limit)))
            file.fail(slot, "does not fit the bag; list an item once");
    });
    if (file.has("quick_item")) bag.pick(items, read_item_id(file, "quick_item", items));
}

void read_shrine(TomlFile& file, const Level& level, Checkpoint& checkpoint) {
    if (!file.has("shrine")) return;
    const Vec saved = read_pair(file, "shrine");
    const auto shrine = std::ranges::min_element(level.shrines, {}, [saved](Vec feet) {
        return std::abs(in_px(feet).x - saved.x) + std::abs(in_px(feet).y - saved.y);
    });
    if (shrine == level.shrines.end()) return;
    checkpoint.feet = *shrine;
    checkpoint.shrine = static_cast<int>(shrine - level.shrines.begin());
}

void read_ground(TomlFile& file, const Level& level, const Items& items, Checkpoint& checkpoint) {
    read_list(file, "broken", max_cracked_tiles, [&](const std::string& key) {
        const Vec tile = read_pair(file, key);
        if (Terrain(level, checkpoint.terrain).at(tile.x, tile.y) != Tile::cracked) return;
        checkpoint.terrain.broken.push_back(tile.y * level.columns + tile.x);
    });
    read_list(file, "taken", max_level_pickups, [&](const std::string& key) {
        const ItemId item = read_item_id(file, key + ".item", items);
        const Vec place = read_pair(file, key + ".at");
        bool is_gone = false;  // of two alike, just one
        checkpoint.pickups.erase_if([&](const Pickup& pickup) {
            return pickup.item == item && in_px(pickup.body.feet) == place && !std::exchange(is_gone, true);
        });
    });
    read_list(file, "lying", max_ground_pickups, [&](const std::string& key) {
        const Vec place = read_pair(file, key + ".at");
        Pickup pile = Pickup::lying(read_item_id(file, key + ".item", items),
                                    file.whole(key + ".count", 1, Bag::stack_limit), {px(place.x), px(place.y)});
        if (Terrain(level, checkpoint.terrain).has_rock(pile.body.box())) pile.body.place(checkpoint.feet);
        pile.falls = pile.dropped = true;
        if (!checkpoint.pickups.full()) checkpoint.pickups.push_back(pile);
    });
}

std::string ground_text(const Checkpoint& checkpoint, const Level& level, const Items& items) {
    // What the level placed is still in its order, so one pass over both lists finds what is missing.
    const Pickup* next = checkpoint.pickups.begin();
    const auto if_taken = [&](const PickupSpot& spot) -> std::string {
        const bool is_there =
            next != checkpoint.pickups.end() && !next->falls && next->item == spot.item && next->body.feet == spot.feet;
        next += is_there ? 1 : 0;
        return is_there
                   ? ""
                   : fmt::format(R"({{ item = "{}", at = {} }})", items[spot.item].id, pair_text(in_px(spot.feet)));
    };
    const auto if_lying = [&](const Pickup& pile) -> std::string {
        if (!pile.falls) return "";
        return fmt::format(R"({{ item = "{}", count = {}, at = {} }})", items[pile.item].id, pile.count,
                           pair_text(in_px(pile.body.feet)));
    };
    return list_text("broken", checkpoint.terrain.broken,
                     [&](int tile) { return pair_text({tile % level.columns, tile / level.columns}); }) +
           list_text("taken", level.pickups, if_taken) + list_text("lying", checkpoint.pickups, if_lying);
}

}  // namespace

std::string write_save(const Save& save, const Content& content) {
    const Level& level = content.levels.at(save.level_index);
    const Checkpoint& checkpoint = save.checkpoint;
    std::string text = fmt::format("format = {}\nlevel = {}\n", save_format, TomlFile::quoted(level.name));
    if (checkpoint.shrine >= 0) text += fmt::format("shrine = {}\n", pair_text(in_px(checkpoint.feet)));
    text += fmt::format("ammo = {}\n", checkpoint.ammo);
    if (const auto item = checkpoint.bag.picked())
        text += fmt::format("quick_item = \"{}\"\n", content.items[*item].id);
    text += list_text("bag", checkpoint.bag.slots(), [&](const Bag::Slot& slot) {
        return fmt::format(R"({{ item = "{}", count = {} }})", content.items[slot.item].id, slot.count);
    });
    text += ground_text(checkpoint, level, content.items);
    text += list_text("defeated", save.defeated, [](Vec post) { return pair_text(in_px(post)); });
    std::size_t secret = 0;
    text += list_text("found", level.secrets, [&](const Box& area) {
        return save.secrets_found[secret++] ? pair_text(in_px(area.centre())) : "";
    });
    // Last, and all required, so that a save which was cut short is never taken for a whole one.
    const Tally& tally = save.tally;
    return text + fmt::format("tally = {{ ticks = {}, deaths = {}, secrets_found = {}, secrets = {} }}\n", tally.ticks,
                              tally.deaths, tally.secrets_found, tally.secrets);
}

Save read_save(std::string_view text, const std::filesystem::path& path, const Content& content) {
    TomlFile file(path, text);
    file.require_format(save_format);
    const auto level_index = content.find_level(file.text("level"));
    if (!level_index)
        file.fail("level", fmt::format("is '{}'; it should name a level of this game", file.text("level")));
    const Level& level = content.levels.at(*level_index);

    Save save = Save::of(World::begin(content, *level_index), content);
    Checkpoint& checkpoint = save.checkpoint;
    checkpoint.ammo = std::min(file.whole("ammo", 0, 9), content.tuning.gun.barrels);
    read_shrine(file, level, checkpoint);
    read_bag(file, content.items, checkpoint.bag);
    read_ground(file, level, content.items, checkpoint);
    read_list(file, "defeated", max_enemies, [&](const std::string& key) {
        const auto post = std::ranges::find(level.enemies, read_pair(file, key),
                                            [](const EnemyPost& some) { return in_px(some.feet); });
        if (post != level.enemies.end()) save.defeated.push_back(post->feet);
    });
    read_list(file, "found", max_secrets, [&](const std::string& key) {
        const Vec place = read_pair(file, key);
        const auto area = std::ranges::find(level.secrets, place, [](const Box& some) { return in_px(some.centre()); });
        if (area != level.secrets.end()) save.secrets_found.set(static_cast<std::size_t>(area - level.secrets.begin()));
    });
    const auto count = [&](const std::string& key) { return file.whole("tally." + key, 0, largest_count); };
    save.tally = {count("ticks"), count("deaths"), count("secrets_found"), count("secrets")};
    file.reject_unread_keys();
    return save;
}

}  // namespace dusk
