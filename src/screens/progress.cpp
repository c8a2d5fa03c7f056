#include "screens/progress.hpp"

namespace dusk::screens {
namespace {

void reach(Records& records, const Content& content, std::size_t level, bool has_met_its_boss) {
    const std::optional<std::size_t> own = content.course_of(level);
    for (std::size_t index = 0; own && index < content.courses.size(); ++index) {
        if (index <= *own || (content.courses[index].level == level && has_met_its_boss))
            records.at(index).is_reached = true;
    }
}

}  // namespace

void note_reached(Records& records, const Content& content, const World& world) {
    reach(records, content, world.level_index, world.boss_fight.has_value());
}

void note_reached(Records& records, const Content& content, const Save& save) {
    const auto is_fallen_boss = [&](const EnemyPost& post) {
        return post.kind->is_boss && save.checkpoint.has_defeated(post.id);
    };
    reach(records, content, save.level_index,
          std::ranges::any_of(content.levels.at(save.level_index).enemies, is_fallen_boss));
}

}  // namespace dusk::screens
