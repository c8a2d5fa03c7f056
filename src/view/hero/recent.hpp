// What her picture needs to know of the last moments. The rules do not care, so her states do not keep it.
#pragma once

#include <string_view>

#include "game/hero/hero_data.hpp"
#include "game/journal.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Every count is of ticks in which the world moved.
struct Recent {
    explicit Recent(const HeroData& hero)
        : movement(hero.machines.main.leaf_name()), action(hero.machines.sub.leaf_name()), facing(hero.body.facing) {}

    void advance(const HeroData& hero, const Journal& journal) {
        const Recent now(hero);
        if (now.movement != movement) came_from = movement;
        in_movement = now.movement == movement ? in_movement + 1 : 0;
        in_action = now.action == action ? in_action + 1 : 0;
        since_turn = now.facing == facing ? since_turn + 1 : 0;
        since_block = journal.has(CueKind::block) ? 0 : since_block + 1;
        since_parry = journal.has(CueKind::parry) ? 0 : since_parry + 1;
        movement = now.movement;
        action = now.action;
        facing = now.facing;
    }

    std::string_view movement;
    std::string_view action;
    int facing;
    std::string_view came_from;  // the movement before this one
    int in_movement = long_ago;
    int in_action = long_ago;
    int since_turn = long_ago;
    int since_block = long_ago;
    int since_parry = long_ago;
};

}  // namespace dusk
