#include "content/level_warnings.hpp"

#include <fmt/format.h>

#include "game/world/terrain.hpp"

namespace dusk {

std::vector<std::string> level_warnings(const Content& content, const Level& level) {
    std::vector<std::string> found;
    for (const EnemyPost& post : level.enemies) {
        const Vec size = content.tuning.of(*post.kind).size;
        if (!Terrain(level).has_rock(Box::standing_at(post.feet, size))) continue;
        found.push_back(fmt::format("{}: warning: the {} at ({}, {}) is stuck in rock; he needs {}x{} px clear",
                                    level.file, post.kind->name, to_px(post.feet.x), to_px(post.feet.y), to_px(size.x),
                                    to_px(size.y)));
    }
    for (const Placement& placed : level.objects) {
        if (!placed.kind->can_be_knocked || !placed.kind->sends_signals || !placed.targets.empty()) continue;
        found.push_back(
            fmt::format("{}: warning: the {} with id {} is wired to nothing; give it an object property `target`",
                        level.file, placed.kind->name, placed.id));
    }
    return found;
}

}  // namespace dusk
