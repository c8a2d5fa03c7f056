// Finds the ways of a layout, by trying manoeuvres with the real hero, so they follow any edit to a level or to the
// tuning. That is the slow part, so players share one guidebook, and it remembers each spot with what was near it.
#pragma once

#include <map>

#include "campaign/route/layout.hpp"
#include "campaign/route/ways.hpp"

namespace dusk {

class Guidebook {
public:
    explicit Guidebook(const Content& content) : content_(content) {}

    const Content& content() const { return content_; }

    /// They last as long as the guidebook.
    Ways ways_of(std::size_t index, const Layout& layout) {
        const Level& level = content_.levels.at(index);
        const Terrain bare(level);
        Ways ways(level);
        for (const Spot spot : floors_of(level, layout)) {
            ways.add(spot);
            const Berth* aboard = layout.berth_at(spot);
            for (const Way& way : survey(level, layout, spot)) {
                const Berth* berth = layout.berth_at(way.to);
                const bool boards = berth != nullptr && berth != aboard && !bare.supports(way.to.feet());
                if (!boards || (berth->is_served && (aboard == nullptr || aboard->lift != berth->lift))) ways.add(way);
            }
        }
        for (const Berth& berth : layout.berths) add_rides(ways, level, berth);
        for (const Placement* trapdoor : layout.trapdoors) add_fall(ways, {level, layout.changes}, *trapdoor);
        return ways;
    }

    /// Those of `Layout::opened`.
    const Ways& open_ways_of(std::size_t level) {
        if (!open_ways_.contains(level)) open_ways_.emplace(level, ways_of(level, Layout::opened(content_, level)));
        return open_ways_.at(level);
    }

private:
    static constexpr int jump_reluctance = 20;  // or she would hop along level ground
    static constexpr int farthest_jump = 14 * tile_size;

    static std::vector<Spot> floors_of(const Level& level, const Layout& layout) {
        const Terrain terrain(level, layout.changes);
        std::vector<Spot> spots;
        for (int row = 0; row < level.rows; ++row) {
            for (int column = 0; column < level.columns; ++column) {
                const bool is_floor = terrain.at(column, row) != Tile::air && !is_solid(terrain.at(column, row - 1));
                if (is_floor) spots.push_back({column, row});
            }
        }
        for (const Solid& solid : layout.changes.solids) {
            for (int x = solid.box.left; x < solid.box.right; x += tile_size / 2)
                spots.push_back(spot_under({x, solid.box.top}));
        }
        std::ranges::sort(spots);
        spots.erase(std::ranges::unique(spots).begin(), spots.end());
        std::erase_if(spots, [&](Spot spot) { return !footing_at(terrain, spot); });
        return spots;
    }

    const std::vector<Way>& survey(const Level& level, const Layout& layout, Spot from) {
        const Box around = Box{-farthest_jump, -farthest_jump, farthest_jump, level.height()}.moved(from.feet());
        TerrainChanges near = layout.changes;
        near.solids.erase_if([&](const Solid& solid) { return !solid.overlaps(around); });
        near.broken.erase_if(
            [&](int tile) { return !around.contains(Spot{tile % level.columns, tile / level.columns}.feet()); });
        auto& known = surveys_[{&level, from}];
        std::vector<int> key(near.broken.begin(), near.broken.end());
        for (const Solid& solid : near.solids) key.insert(key.end(), {-solid.owner, solid.box.left, solid.box.top});
        const auto [entry, is_new] = known.try_emplace(key);
        if (is_new) entry->second = try_all_from({level, near}, from);
        return entry->second;
    }

    std::vector<Way> try_all_from(const Terrain& terrain, Spot from) const {
        const auto& ground = content_.tuning.ground;
        const Vec feet = footing_at(terrain, from).value_or(from.feet());
        std::vector<Way> found;
        for (const Manoeuvre& manoeuvre : plain_manoeuvres(terrain, from, content_.tuning)) {
            const auto landing = MoveSimulator(content_, terrain).attempt(feet, manoeuvre);
            if (!landing) continue;
            const bool is_step = !manoeuvre.jumps() && landing->spot.row == from.row;
            const int pace = tile_size / (manoeuvre.squats ? ground.crawl_speed : ground.run_speed);
            found.push_back({from, landing->spot, is_step ? Way::By::step : Way::By::leap,
                             is_step ? pace : landing->ticks + jump_reluctance, manoeuvre});
        }
        return found;
    }

    /// From the middle of the deck, or from where she can strike its lever.
    void add_rides(Ways& ways, const Level& level, const Berth& berth) {
        const Placement& lift = *berth.lift;
        const Vec top{berth.deck().centre().x, berth.deck().top};
        const Vec across = berth.opposite().deck().centre() - berth.deck().centre();
        const int wait = waits_for_a_call(lift) ? 0 : lift["wait"].number;
        const int ticks = lift.path.length() / px_per_second(lift["speed"].number) + wait + 1;
        for (const Spot spot : ways.spots_where([&](Spot one) { return berth.holds(one); })) {
            const Vec feet{spot.feet().x, top.y};
            const auto is_its_lever = [&](const Placement& lever) {
                return lever.kind->can_be_knocked && targets(lever, lift.id) &&
                       can_strike(content_.tuning, Terrain(level), feet,
                                  Box::standing_at(lever.feet(), lever.kind->size));
            };
            if (berth.needs_lever ? std::ranges::any_of(level.objects, is_its_lever) : spot == spot_under(top))
                ways.add(kept({spot, spot_under(feet + across), Way::By::ride, ticks}));
        }
    }

    void add_fall(Ways& ways, const Terrain& terrain, const Placement& trapdoor) {
        const Box& area = trapdoor.area;
        const std::optional<int> floor = terrain.floor_under(trapdoor.feet(), farthest_jump);
        if (!floor) return;
        const Spot below = spot_under({area.centre().x, *floor});
        const int ticks = trapdoor["delay"].number + ticks_per_second;
        if (footing_at(terrain, below))
            ways.add(kept({spot_under({area.centre().x, area.top}), below, Way::By::fall, ticks}));
    }

    const Way& kept(const Way& way) {
        return carried_.try_emplace({way.from, way.to, way.by, way.ticks}, way).first->second;
    }

    const Content& content_;
    std::map<std::pair<const Level*, Spot>, std::map<std::vector<int>, std::vector<Way>>> surveys_;
    std::map<std::tuple<Spot, Spot, Way::By, int>, Way> carried_;
    std::map<std::size_t, Ways> open_ways_;
};

}  // namespace dusk
