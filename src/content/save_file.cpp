// The things of a level are saved by their ids, so a save still fits a level in which they have been moved.
#include "content/save_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "content/data_files.hpp"
#include "content/save_fields.hpp"
#include "content/save_migration.hpp"
#include "game/objects/secret.hpp"

namespace dusk {
namespace {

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

std::string level_text(const Checkpoint& checkpoint, const Level& level, const Items& items) {
    const auto tile_text = [&](int tile) { return pair_text({tile % level.columns, tile / level.columns}); };
    const auto if_gone = [&](const Placement& placed) -> std::string {
        if (std::ranges::count(checkpoint.objects, placed.id, &ObjectData::id) > 0) return "";
        return fmt::format(R"({{ id = {}, kind = "{}" }})", placed.id, placed.kind->name);
    };
    const auto if_saved = [](const ObjectData& object) -> std::string {
        if (!object.kind->is_saved) return "";
        return fmt::format(R"({{ id = {}, kind = "{}", state = "{}" }})", object.id, object.kind->name,
                           object.machine.leaf_name());
    };
    const auto if_lying = [&](const ObjectData& pile) -> std::string {
        if (pile.placement != ObjectData::made_in_play) return "";
        return fmt::format(R"({{ item = "{}", count = {}, at = {} }})", items[pile.contents.item].id,
                           pile.contents.count, pair_text(in_px(pile.body.feet)));
    };
    return list_text("broken", checkpoint.terrain.broken, tile_text) +
           fmt::format("defeated = [{}]\n", fmt::join(checkpoint.defeated, ", ")) +
           list_text("gone", level.objects, if_gone) + list_text("objects", checkpoint.objects, if_saved) +
           list_text("lying", checkpoint.objects, if_lying);
}

std::string answers_text(const Answers& given, const Story& story) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < story.answers.size(); ++index) {
        if (given.test(index)) names.push_back(TomlFile::quoted(story.answers[index]));
    }
    return names.empty() ? "" : fmt::format("answers = [{}]\n", fmt::join(names, ", "));
}

/// One that the story no longer has is passed over.
void read_answers(TomlFile& file, const Story& story, Answers& given) {
    if (!file.has("answers")) return;
    read_list(file, "answers", max_answers, [&](const std::string& key) {
        if (const auto answer = story.find_answer(file.text(key))) given.set(*answer);
    });
}

/// Whether the save's shrine is not in the level as the save has it. Format 1 is older than the levels' present layout.
bool is_of_another_map(TomlFile& file, const Placement* found, int format) {
    const std::string key = format == 1 ? "shrine" : "checkpoint.at";
    if (!file.has(key)) return format == 1;
    return found == nullptr || in_px(found->feet()) != read_pair(file, key);
}

/// The one with the saved id or, if the level no longer has that, the nearest to where it was. Null is the start.
const Placement* read_checkpoint(TomlFile& file, const Level& level, int format) {
    const std::string key = format == 1 ? "shrine" : "checkpoint";
    if (!file.has(key)) return nullptr;
    const int id = format == 1 ? 0 : file.whole(key + ".id", 1, largest_count);
    const Vec place = read_pair(file, format == 1 ? key : key + ".at");
    const auto distance = [&](const Placement& placed) {
        const Vec apart = in_px(placed.feet()) - place;
        return placed.id == id ? -1 : std::abs(apart.x) + std::abs(apart.y);
    };
    const Placement* best = nullptr;
    for (const Placement& placed : level.objects) {
        if (placed.kind->is_checkpoint && (best == nullptr || distance(placed) < distance(*best))) best = &placed;
    }
    return best;
}

/// Null if the level has been edited, and that id is now nothing or another kind of thing.
ObjectData* read_object(TomlFile& file, const std::string& key, World& world) {
    ObjectData* object = world.find_object(file.whole(key + ".id", 1, largest_count));
    const std::string kind = file.text(key + ".kind");
    return object != nullptr && object->kind->name == kind ? object : nullptr;
}

void read_lists(TomlFile& file, const Content& content, World& world) {
    read_list(file, "defeated", 2 * max_enemies, [&](const std::string& key) {
        const int id = file.whole(key, 1, largest_count);
        for (EnemyData& enemy : world.enemies) {
            if (enemy.post.id == id) enemy.health = 0;
        }
    });
    read_list(file, "gone", max_placed_objects, [&](const std::string& key) {
        ObjectData* object = read_object(file, key, world);
        if (object == nullptr) return;
        if (object->contents.count == 0)
            file.fail(key, fmt::format("is a {}, which cannot be gone", object->kind->name));
        object->is_spent = true;
    });
    world.objects.erase_if([](const ObjectData& object) { return object.is_spent; });
    std::set<int> listed;
    read_list(file, "objects", max_placed_objects, [&](const std::string& key) {
        if (!listed.insert(file.whole(key + ".id", 1, largest_count)).second)
            file.fail(key, "repeats an id; list an object once");
        ObjectData* object = read_object(file, key, world);
        const std::string state = file.text(key + ".state");
        if (object == nullptr || object->machine.leaf_name() == state) return;
        if (!object->kind->is_saved || state.empty() || !world.start_object(content, *object, state)) {
            file.fail(key + ".state",
                      fmt::format("is '{:.60}'; a {} has no such state to save", state, object->kind->name));
        }
    });
}

void read_broken_rock(TomlFile& file, const Level& level, TerrainChanges& changes) {
    read_list(file, "broken", max_cracked_tiles, [&](const std::string& key) {
        const Vec tile = read_pair(file, key);
        if (Terrain(level, changes).at(tile.x, tile.y) == Tile::cracked)
            changes.broken.push_back(tile.y * level.columns + tile.x);
    });
}

/// A pile that is now in rock is put at `hero_feet`. With `move_all`, so is every other, since she might never find it.
void read_piles(TomlFile& file, const Content& content, Vec hero_feet, bool move_all, World& world) {
    read_list(file, "lying", max_objects, [&](const std::string& key) {
        const Vec place = read_pair(file, key + ".at");
        const Bag::Slot pile{read_item_id(file, key + ".item", content.items),
                             file.whole(key + ".count", 1, Bag::stack_limit)};
        if (world.objects.full()) return;
        world.lay_items(content, pile, {px(place.x), px(place.y)});
        Body& body = world.objects[world.objects.size() - 1].body;
        if (move_all || world.terrain(content).has_rock(body.box())) body.place(hero_feet);
    });
}

}  // namespace

std::string write_save(const Save& save, const Content& content) {
    const Level& level = content.levels.at(save.level_index);
    const Checkpoint& checkpoint = save.checkpoint;
    std::string text = fmt::format("format = {}\nlevel = {}\n", save_format, TomlFile::quoted(level.name));
    if (checkpoint.object != 0) {
        text +=
            fmt::format("checkpoint = {{ id = {}, at = {} }}\n", checkpoint.object, pair_text(in_px(checkpoint.feet)));
    }
    text += fmt::format("ammo = {}\n", checkpoint.ammo);
    if (save.extra_health > 0) text += fmt::format("extra_health = {}\n", save.extra_health);
    if (const auto item = checkpoint.bag.picked())
        text += fmt::format("quick_item = \"{}\"\n", content.items[*item].id);
    text += list_text("bag", checkpoint.bag.slots(), [&](const Bag::Slot& slot) {
        return fmt::format(R"({{ item = "{}", count = {} }})", content.items[slot.item].id, slot.count);
    });
    text += level_text(checkpoint, level, content.items);
    text += answers_text(save.answers, content.story);
    if (save.score) text += fmt::format("score = {{ {} }}\n", score_text(*save.score));
    // Last, and all required, so that a save which was cut short is never taken for a whole one.
    const Tally& tally = save.tally;
    return text + fmt::format("tally = {{ ticks = {}, deaths = {}, secrets_found = {}, secrets = {} }}\n", tally.ticks,
                              tally.deaths, tally.secrets_found, tally.secrets);
}

// The level is begun afresh, changed as the file says, and then its checkpoint is taken.
Save read_save(std::string_view text, const std::filesystem::path& path, const Content& content) {
    TomlFile file(path, text);
    file.require_format(save_format);
    const int format = file.whole("format", 1, save_format);
    const auto level_index = content.find_level(file.text("level"));
    if (!level_index)
        file.fail("level", fmt::format("is '{}'; it should name a level of this game", file.text("level")));
    const Level& level = content.levels.at(*level_index);

    World world = World::begin(content, *level_index);
    world.hero.ammo = std::min(file.whole("ammo", 0, 9), content.tuning.gun.barrels);
    if (file.has("extra_health")) world.hero.extra_health = file.whole("extra_health", 0, 100'000);
    const Placement* checkpoint = read_checkpoint(file, level, format);
    const Vec feet = checkpoint != nullptr ? checkpoint->feet() : level.start;
    world.bag = read_bag(file, "bag", content.items);
    if (file.has("quick_item")) world.bag.pick(content.items, read_item_id(file, "quick_item", content.items));
    read_broken_rock(file, level, world.terrain_changes);
    format == 1 ? read_format_1_lists(file, content, world) : read_lists(file, content, world);
    read_piles(file, content, feet, is_of_another_map(file, checkpoint, format), world);
    const auto count = [&](const std::string& key) { return read_count(file, "tally." + key); };
    world.tally = {count("ticks"), count("deaths"), count("secrets_found"), count("secrets")};
    // The level may have gained secrets since.
    const auto is_unfound = [](const ObjectData& object) { return object.is<secret::Hidden>(); };
    const int unfound = static_cast<int>(std::ranges::count_if(world.objects, is_unfound));
    world.tally.secrets = std::max(world.tally.secrets, world.tally.secrets_found + unfound);
    read_answers(file, content.story, world.answers);
    if (file.has("score")) world.score = read_score(file, "score");
    world.has_full_score = file.has("score") || checkpoint == nullptr;
    file.reject_unread_keys();

    world.take_checkpoint(checkpoint != nullptr ? checkpoint->id : 0, feet);
    return Save::of(world);
}

}  // namespace dusk
