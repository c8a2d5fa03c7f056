// Where to go next: the nearest thing that is worth its detour, or else the exit.
#pragma once

#include "campaign/sight.hpp"
#include "game/objects/secret.hpp"
#include "game/ways/ways.hpp"
#include "support/kinds.hpp"

namespace dusk {

struct Errand {
    Box area;
    int bomb_side = 0;  // the way to throw a thunder bomb from there, if that is what she goes for
};

/// Changes whenever an errand may have been done, or a new one turned up.
inline auto errand_news(const Sight& sight) {
    const World& world = sight.world;
    return std::tuple(world.level_index, world.tally.deaths, world.tally.secrets_found, world.checkpoint.object,
                      world.objects.size(), world.terrain_changes.broken.size(), world.bag);
}

inline std::vector<Errand> open_errands(const Sight& sight) {
    const auto at = [](Vec feet) { return Box::standing_at(feet, {px(4), px(4)}); };
    std::vector<Errand> errands;
    for (const ObjectData& object : sight.world.objects) {
        if (object.contents.count > 0) errands.push_back({object.body.box()});
    }
    for (const ObjectData& object : sight.world.objects) {
        if (object.is<secret::Hidden>()) errands.push_back({object.body.box()});
    }
    for (const Vec shrine : spots_of(sight.level, "shrine")) {
        const int start = sight.level.start.x;
        if (std::abs(shrine.x - start) > std::abs(sight.world.checkpoint.feet.x - start))
            errands.push_back({at(shrine)});
    }
    if (sight.carried("thunder_bomb") == 0 || !sight.world.terrain_changes.broken.empty()) return errands;
    for (const Vec crack : sight.cracks()) {
        for (const int side : {-1, 1}) {
            // From the floor that the tile is part of, or the one that it stands on.
            for (const int floor : {crack.y, crack.y + tile_size}) {
                const Vec stand{crack.x + tile_size / 2 - side * sight.bomb_range(), floor};
                const Vec hand{0, sight.tuning.gun.muzzle_height};
                const Vec before_it{crack.x + tile_size / 2 - side * 2 * tile_size, floor};
                if (sight.terrain.is_clear(stand - hand, before_it - hand)) errands.push_back({at(stand), side});
            }
        }
    }
    return errands;
}

inline Errand choose_errand(const Sight& sight, const Ways& ways, const Distances& to_exit, Spot here) {
    Errand chosen{exit_of(sight.level)};
    if (!to_exit.contains(here)) return chosen;
    const std::vector<Errand> errands = open_errands(sight);
    int nearest = std::numeric_limits<int>::max();
    for (const auto& [spot, ticks] : ways.from(here)) {
        if (ticks >= nearest || !to_exit.contains(spot)) continue;
        if (ticks + to_exit.at(spot) - to_exit.at(here) > sight.skill.curiosity) continue;
        const Box her = spot.squatting();
        const auto errand = std::ranges::find_if(errands, [&](const Errand& one) { return one.area.overlaps(her); });
        if (errand == errands.end()) continue;
        chosen = *errand;
        nearest = ticks;
    }
    return chosen;
}

}  // namespace dusk
