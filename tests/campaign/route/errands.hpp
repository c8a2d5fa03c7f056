// The things that a test player may go to do, and the spots from which each can be done.
#pragma once

#include "campaign/route/layout.hpp"
#include "campaign/route/ways.hpp"
#include "game/objects/arena.hpp"
#include "game/objects/keg.hpp"
#include "game/objects/lever.hpp"
#include "game/objects/secret.hpp"

namespace dusk {

struct Errand {
    enum class Deed : std::uint8_t { touch, stay, strike, bomb };

    std::string_view what = "nothing";  // for a report
    int id = 0;                         // of the object that it is about, if there is one
    Deed deed = Deed::stay;
    Box target;
    std::vector<Spot> spots;
};

inline Errand errand_to_touch(const Ways& ways, const ObjectData& object) {
    return {object.kind->name, object.id, Errand::Deed::touch, object.body.box(), ways.spots_in(object.body.box())};
}

inline Errand errand_to_strike(const Sight& sight, const Ways& ways, const ObjectData& object) {
    const Box box = object.body.box();
    return {object.kind->name, object.id, Errand::Deed::strike, box,
            ways.spots_where([&](Spot spot) { return can_strike(sight.tuning, sight.terrain, spot.feet(), box); })};
}

/// To the floor that he is on, or will come down on.
inline Errand errand_to_meet(const Sight& sight, const Ways& ways, const EnemyData& enemy) {
    const Vec feet{enemy.body.feet.x, sight.floor_of(enemy.body)};
    Box area = Box::standing_at(feet, {enemy.body.size.x, px(4)});
    if (ways.spots_in(area).empty()) area = widened(area, tile_size);  // he is on the very lip of a drop
    return {enemy.kind().name, 0, Errand::Deed::stay, area, ways.spots_in(area)};
}

/// To a spot with a clear shot at him: another floor than his if there is one, and as far off as can be.
inline Errand errand_to_snipe(const Sight& sight, const Ways& ways, const Distances& from_here,
                              const EnemyData& enemy) {
    Errand errand = errand_to_meet(sight, ways, enemy);
    const Box body = enemy.body.box();
    const auto has_a_shot = [&](Spot spot) {
        const Vec feet = spot.feet();
        const Vec muzzle = feet - Vec{0, sight.tuning.gun.low_muzzle_height};
        const bool is_level = muzzle.y >= body.top && muzzle.y < body.bottom;
        return is_level && from_here.contains(spot) &&
               std::abs(feet.x - enemy.body.feet.x) < sight.tuning.gun.range - tile_size &&
               sight.terrain.is_clear(muzzle, {enemy.body.feet.x, muzzle.y});
    };
    const auto safety = [&](Spot spot) {
        return std::pair(spot.feet().y != body.bottom, std::abs(spot.feet().x - enemy.body.feet.x));
    };
    const std::vector<Spot> perches = ways.spots_where(has_a_shot);
    if (!perches.empty()) errand.spots = {std::ranges::max(perches, {}, safety)};
    return errand;
}

/// The spots that are far enough inside for the fight to begin.
inline std::vector<Spot> spots_inside(const Ways& ways, const Box& room) {
    const Box inner = arena::clear_of_walls(room);
    return ways.spots_where([&](Spot spot) { return inner.contains_feet(spot.feet()); });
}

/// Whether a thunder bomb from here would break rock that is near this secret.
inline bool would_open(const Sight& sight, Vec feet, const Box& secret, const std::vector<Vec>& cracks) {
    const Vec burst = sight.bomb_burst(feet, sign(secret.centre().x - feet.x));
    return std::ranges::any_of(cracks, [&](Vec crack) {
        return grown(secret, 6 * tile_size).contains(crack) &&
               is_within(burst, crack, sight.tuning.items.bomb_radius / 2);
    });
}

inline Errand errand_to_bomb(const Sight& sight, const Ways& ways, const ObjectData& secret) {
    const Box box = secret.body.box();
    const std::vector<Vec> cracks = cracks_in(sight.level, sight.terrain);
    return {"cracked rock", secret.id, Errand::Deed::bomb, box, ways.spots_where([&](Spot spot) {
                return grown(box, 14 * tile_size).contains(spot.feet()) && would_open(sight, spot.feet(), box, cracks);
            })};
}

inline bool is_among(const std::vector<Spot>& spots, const Distances& reached) {
    return std::ranges::any_of(spots, [&](Spot spot) { return reached.contains(spot); });
}

/// Whether it would open a gate, or fetch a lift that she cannot get on where it is.
inline bool is_worth_throwing(const Sight& sight, const Layout& layout, const Distances& from_here,
                              const ObjectData& lever) {
    const Placement& placed = placement_of(lever, sight.level);
    for (const Berth& berth : layout.berths) {
        const Box deck = berth.deck();
        if (berth.is_served && targets(placed, berth.lift->id))
            return berth.needs_lever && !from_here.contains(spot_under({deck.centre().x, deck.top}));
    }
    return lever.is<lever::Off>() || std::ranges::any_of(sight.world.objects, [&](const ObjectData& object) {
               return object.is<gate::Closed>() && targets(placed, object.id);
           });
}

inline bool is_worth_lighting(const Sight& sight, const ObjectData& keg) {
    const Box blast = grown(keg.body.box(), sight.tuning.items.keg_radius);
    const auto is_shaken = [&](const ObjectData& other) {
        return &other != &keg && other.is<keg::Whole, crumbling::Whole>() && blast.overlaps(other.body.box());
    };
    return !placement_of(keg, sight.level).targets.empty() || std::ranges::any_of(sight.world.objects, is_shaken) ||
           std::ranges::any_of(cracks_in(sight.level, sight.terrain), [&](Vec crack) { return blast.contains(crack); });
}

/// What may open the way on.
inline std::vector<Errand> keys(const Sight& sight, const Ways& ways, const Layout& layout,
                                const Distances& from_here) {
    std::vector<Errand> found;
    for (const ObjectData& object : sight.world.objects) {
        if (object.is<encounter::Waiting>()) {
            const Box room = object.body.box();
            found.push_back({object.kind->name, object.id, Errand::Deed::touch, room, spots_inside(ways, room)});
        }
        if ((object.is<lever::Off, lever::On>() && is_worth_throwing(sight, layout, from_here, object)) ||
            (object.is<keg::Whole>() && is_worth_lighting(sight, object)))
            found.push_back(errand_to_strike(sight, ways, object));
    }
    return found;
}

/// What may be worth a detour, besides a shrine.
inline std::vector<Errand> finds(const Sight& sight, const Ways& ways, const Distances& from_here) {
    std::vector<Errand> found;
    for (const ObjectData& object : sight.world.objects) {
        if (object.kind->name == "jar" && object.can_be_knocked())
            found.push_back(errand_to_strike(sight, ways, object));
        if (object.contents.count > 0 || object.is<secret::Hidden>()) found.push_back(errand_to_touch(ways, object));
        if (!object.is<secret::Hidden>() || is_among(found.back().spots, from_here)) continue;
        for (const ObjectData& keg : sight.world.objects) {
            const bool is_near = grown(object.body.box(), 10 * tile_size).contains(keg.body.feet);
            if (is_near && keg.is<keg::Whole>() && is_worth_lighting(sight, keg))
                found.push_back(errand_to_strike(sight, ways, keg));
        }
        if (sight.carried("thunder_bomb") > 0) found.push_back(errand_to_bomb(sight, ways, object));
    }
    return found;
}

}  // namespace dusk
