#include "app/time/carry_over.hpp"

#include <fmt/format.h>

#include "content/file_error.hpp"
#include "content/records_file.hpp"
#include "content/save_file.hpp"

namespace dusk {

Scenario starting_in(std::optional<std::size_t> level, const Assets& old, Assets fresh) {
    if (!level) return {{}, std::move(fresh)};
    const std::filesystem::path& file = old.level_files.at(*level);
    const std::string& name = old.content.levels.at(*level).name;
    const bool is_shipped = old.content.find_level(name) == level && std::ranges::count(fresh.level_files, file) > 0;
    const auto found = fresh.find_or_load_level(is_shipped ? name : file.string());
    if (!found) throw FileError(file, 1, "this level is being played; put its file back");
    return {{}, std::move(fresh), found};
}

std::optional<Save> carried_over(const std::optional<Save>& saved, const Assets& old, const Assets& fresh) {
    if (!saved) return std::nullopt;
    return read_save(write_save(*saved, old.content), "save.toml", fresh.content);
}

Records carried_over(const Records& records, const Assets& old, const Assets& fresh) {
    return records_in(book_of(records, old.content), fresh.content);
}

std::optional<std::size_t> carried_over(std::size_t lesson, const Assets& old, const Assets& fresh) {
    const std::vector<Lesson>& lessons = fresh.content.lessons;
    const auto found = std::ranges::find(lessons, old.content.lessons.at(lesson).name, &Lesson::name);
    return found != lessons.end() ? std::optional<std::size_t>(found - lessons.begin()) : std::nullopt;
}

Save save_to_go_on_from(const Game& game, const Content& content) {
    World world = game.world;
    if (const auto* dialogue = game.stack.top_if<screens::Dialogue>())
        world.start_object(content, *world.find_object(dialogue->object));
    return Save::of(world);
}

std::string lines_that_restore(const World& world, const Content& old, const Content& fresh, std::size_t level) {
    if (world.hero.is<movement::Dead>()) return "";
    std::string lines =
        fmt::format("set hero.health {}\nset hero.ammo {}\n", std::min(world.hero.health, fresh.tuning.hero.health),
                    std::min(world.hero.ammo, fresh.tuning.gun.barrels));
    const auto set_count = [&](ItemId id, int count) {
        const std::string& item = old.items[id].id;
        if (fresh.items.find(item)) lines += fmt::format("set bag.{} {}\n", item, count);
    };
    for (const Bag::Slot& slot : world.checkpoint.bag.slots()) set_count(slot.item, 0);
    for (const Bag::Slot& slot : world.bag.slots()) set_count(slot.item, slot.count);
    const Vec place{to_px(world.hero.body.feet.x), to_px(world.hero.body.feet.y)};
    const Box body = Box::standing_at({px(place.x), px(place.y)}, standing_size);
    const bool is_on_the_map = place.y >= 0 && body.bottom <= fresh.levels.at(level).height();
    if (is_on_the_map && !Terrain(fresh.levels.at(level)).has_rock(body)) {
        lines += fmt::format("set hero.x {}\nset hero.y {}\n", place.x, place.y);
    }
    return lines;
}

}  // namespace dusk
