// Every place in a level where she can stand, and the ways between them. They are found from the tiles alone, by
// trying manoeuvres with the real hero, so they follow any edit to a level or to the tuning. Enemies are left out.
#pragma once

#include <map>

#include "game/ways/manoeuvre.hpp"

namespace dusk {

struct Way {
    Spot from;
    Spot to;
    Manoeuvre manoeuvre;
    int ticks = 0;

    bool is_along_the_floor() const { return !manoeuvre.jumps() && to.row == from.row; }
};

/// The ticks that it takes to get to, or from, each spot. A spot with no way is absent.
using Distances = std::map<Spot, int>;

/// What a careful player would try from a spot.
std::vector<Manoeuvre> plain_manoeuvres(const Terrain& terrain, Spot from, const Tuning& tuning);

class Ways {
public:
    Ways(const Content& content, const Level& level, const TerrainChanges& changes = {});

    /// Looks again at the columns from which a jump could reach rock that was broken.
    void revise(const Content& content, const Level& level, const TerrainChanges& changes);
    void forget_drops_deeper_than(int rows);

    const std::vector<Way>& out_of(Spot spot) const { return out_.at(spot); }
    std::vector<Spot> spots() const;
    std::vector<Spot> spots_in(const Box& area) const;

    Distances from(Spot start) const { return spread({start}, out_, &Way::to); }
    Distances to(const Box& area) const { return spread(spots_in(area), in_, &Way::from); }

private:
    using Links = std::map<Spot, std::vector<Way>>;

    void survey_column(const Content& content, const Terrain& terrain, int column, int rows);
    void link_back();
    static Distances spread(const std::vector<Spot>& sources, const Links& links, Spot Way::* far_end);

    Links out_;
    Links in_;
};

}  // namespace dusk
