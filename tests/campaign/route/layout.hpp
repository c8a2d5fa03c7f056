// A level as a test player plans on it: what is solid once all that moves has come to rest, and which lifts will run.
#pragma once

#include "campaign/sight.hpp"
#include "game/objects/encounter.hpp"
#include "game/objects/gate.hpp"
#include "game/objects/lift.hpp"
#include "game/ways/manoeuvre.hpp"
#include "game/ways/mechanisms.hpp"

namespace dusk {

/// One of the two places where a lift rests.
struct Berth {
    const Placement* lift = nullptr;
    bool is_at_start = true;
    bool is_served = true;     // the deck is here, or comes without being called
    bool needs_lever = false;  // to set out from here

    Box deck() const {
        const int half = (*lift)["tiles"].number * tile_size / 2;
        return Box{-half, 0, half, px(8)}.moved(is_at_start ? lift->path.points.front() : lift->path.points.back());
    }
    Berth opposite() const { return {lift, !is_at_start}; }
    bool holds(Spot spot) const {
        const Box box = deck();
        return spot.row == box.top / tile_size && spot.feet().x >= box.left && spot.feet().x < box.right;
    }

    bool operator==(const Berth&) const = default;
};

inline bool targets(const Placement& sender, int id) { return std::ranges::count(sender.targets, id) > 0; }

struct Layout {
    /// As it is now.
    static Layout of(const World& world, const Level& level) {
        Layout layout;
        layout.changes.broken = world.terrain_changes.broken;
        for (const ObjectData& object : world.objects) {
            if (!object.kind->is_moving_solid) continue;
            const Placement& placed = placement_of(object, level);
            const bool is_floor =
                object.is<crumbling::Standing>() || (placed.kind->gives_way && placed["returns"].number > 0);
            if (is_floor || object.is<gate::Closed, gate::Closing>())
                layout.changes.solids.push_back({placed.id, placed.area});
            if (is_floor && placed["sturdy"].number == 0) layout.trapdoors.push_back(&placed);
            if (placed.kind->name == "lift") layout.add_berths(object, placed, world, level);
        }
        return layout;
    }

    /// With every gate open, every lift at her service and the kegs' rock broken: the way that the level leads.
    static Layout opened(const Content& content, std::size_t index) {
        const Level& level = content.levels.at(index);
        Layout layout = of(World::begin(content, index), level);
        for (const Placement& gate : placed(level, "gate")) {
            layout.changes.solids.erase_if([&](const Solid& solid) { return solid.owner == gate.id; });
        }
        for (Berth& berth : layout.berths) berth = {berth.lift, berth.is_at_start};
        const std::vector<Vec> kegs = spots_of(level, "keg");
        for (const Vec crack : cracks_in(level, Terrain(level))) {
            const auto is_near = [&](Vec keg) {
                return is_within(keg - Vec{0, tile_size}, crack, content.tuning.items.keg_radius + tile_size / 2);
            };
            if (std::ranges::any_of(kegs, is_near))
                layout.changes.broken.push_back(crack.y / tile_size * level.columns + crack.x / tile_size);
        }
        return layout;
    }

    /// Null if the spot is on no deck.
    const Berth* berth_at(Spot spot) const {
        const auto found = std::ranges::find_if(berths, [&](const Berth& berth) { return berth.holds(spot); });
        return found != berths.end() ? &*found : nullptr;
    }

    TerrainChanges changes;  // with a deck in every berth
    std::vector<Berth> berths;
    std::vector<const Placement*> trapdoors;  // floors that give way under her

    bool operator==(const Layout&) const = default;

private:
    void add_berths(const ObjectData& object, const Placement& placed, const World& world, const Level& level) {
        const bool is_called = waits_for_a_call(placed);
        const bool has_a_fight = std::ranges::any_of(world.objects, [&](const ObjectData& other) {
            return other.is<encounter::Waiting, encounter::Fight>() && targets(placement_of(other, level), placed.id);
        });
        for (const bool is_at_start : {true, false}) {
            const bool sets_out_by_itself = !is_called || (has_a_fight && is_at_start);
            const bool is_here = object.is<lift::AtStart, lift::Homeward>() == is_at_start;
            berths.push_back({&placed, is_at_start, sets_out_by_itself || is_here, !sets_out_by_itself});
            changes.solids.push_back({placed.id, berths.back().deck()});
        }
    }
};

}  // namespace dusk
