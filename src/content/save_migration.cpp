#include "content/save_migration.hpp"

#include "content/data_files.hpp"
#include "content/save_fields.hpp"
#include "game/objects/secret.hpp"

namespace dusk {

void read_format_1_lists(TomlFile& file, const Content& content, World& world) {
    read_list(file, "taken", max_placed_objects, [&](const std::string& key) {
        const ItemId item = read_item_id(file, key + ".item", content.items);
        const Vec place = read_pair(file, key + ".at");
        bool is_gone = false;  // of two alike, just one
        world.objects.erase_if([&](const ObjectData& object) {
            const bool holds_it = object.contents.count > 0 && object.contents.item == item;
            return holds_it && in_px(object.body.feet) == place && !std::exchange(is_gone, true);
        });
    });
    read_list(file, "defeated", max_enemies, [&](const std::string& key) {
        const Vec place = read_pair(file, key);
        for (EnemyData& enemy : world.enemies) {
            if (in_px(enemy.post.feet) == place) enemy.health = 0;
        }
    });
    read_list(file, "found", max_placed_objects, [&](const std::string& key) {
        const Vec place = read_pair(file, key);
        for (ObjectData& object : world.objects) {
            if (object.kind->is_hidden_find && in_px(object.body.centre()) == place)
                world.start_object(content, object, fsm::name_of<secret::Found>);
        }
    });
}

}  // namespace dusk
