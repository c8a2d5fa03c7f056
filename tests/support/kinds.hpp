// Kinds and moves by name, and a level's objects by kind.
#pragma once

#include <stdexcept>

#include "game/world/level.hpp"

namespace dusk {

inline const EnemyKind& enemy_kind(std::string_view name) {
    if (const EnemyKind* kind = find_enemy_kind(name)) return *kind;
    throw std::out_of_range(std::string(name));
}

inline const Move& move_called(std::string_view name) {
    for (const EnemyKind* kind : all_enemy_kinds()) {
        if (const auto move = std::ranges::find(kind->moves, name, &Move::name); move != kind->moves.end())
            return **move;
    }
    throw std::out_of_range(std::string(name));
}

inline std::vector<Placement> placed(const Level& level, std::string_view kind) {
    std::vector<Placement> found = level.objects;
    std::erase_if(found, [kind](const Placement& placement) { return placement.kind->name != kind; });
    return found;
}

inline std::vector<Vec> spots_of(const Level& level, std::string_view kind) {
    std::vector<Vec> spots;
    for (const Placement& placement : placed(level, kind)) spots.push_back(placement.feet());
    return spots;
}

inline Box exit_of(const Level& level) { return placed(level, "exit").at(0).area; }

/// Adds an object with the next id, and with its kind's defaults for the settings that are not given.
inline Placement& place(Level& level, std::string_view kind, Box area, const std::vector<Setting>& given = {}) {
    Placement placement{find_object_kind(kind), level.highest_id() + 1, area};
    for (const Property& property : placement.kind->properties) {
        const auto setting = std::ranges::find(given, property.name, &Setting::name);
        placement.settings.push_back(setting != given.end() ? *setting : Setting{property.name, property.fallback});
    }
    return level.objects.emplace_back(placement);
}

inline Placement& place(Level& level, std::string_view kind, Vec feet, const std::vector<Setting>& given = {}) {
    return place(level, kind, Box::standing_at(feet, {}), given);
}

inline EnemyPost& post(Level& level, std::string_view kind, Vec feet) {
    return level.enemies.emplace_back(EnemyPost{.kind = &enemy_kind(kind), .feet = feet, .id = level.highest_id() + 1});
}

}  // namespace dusk
