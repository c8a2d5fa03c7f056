// The tiles as they are now: a level, less the rock that was broken, plus the solids of its objects.
#pragma once

#include "game/fixed_vector.hpp"
#include "game/world/level.hpp"

namespace dusk {

/// A box that belongs to an object, and is as solid as rock. Its edges are on whole pixels, as a tile's are.
struct Solid {
    int owner = 0;  // the object's id
    Box box;

    /// One that has shrunk to no height is not there at all.
    constexpr bool overlaps(const Box& other) const { return box.top < box.bottom && box.overlaps(other); }
    constexpr bool supports(const Box& body) const { return body.bottom == box.top && overlaps(body.moved({0, 1})); }

    bool operator==(const Solid&) const = default;
};

struct TerrainChanges {
    FixedVector<int, max_cracked_tiles> broken;  // indices into the level's tiles
    FixedVector<Solid, 128> solids;

    bool operator==(const TerrainChanges&) const = default;
};

constexpr bool is_solid(Tile tile) { return tile == Tile::rock || tile == Tile::cracked; }

class Terrain {
public:
    Terrain(const Level& level, const TerrainChanges& changes) : level_(&level), changes_(&changes) {}
    /// As it was loaded.
    explicit Terrain(const Level& level);

    /// The tile alone, whatever solid lies over it.
    Tile at(int column, int row) const;
    /// Here, as in all that follows, a solid counts as rock.
    Tile at(Vec point) const;

    bool has_rock(const Box& box) const;
    bool has_solid(const Box& box) const;
    bool has_spikes(const Box& box) const;
    bool is_in_pit(const Box& box) const { return box.top >= level_->height(); }

    /// Whether its bottom edge rests on rock or a plank.
    bool supports(const Box& box) const;
    bool supports(Vec point) const { return supports(Box{point.x, point.y - 1, point.x + 1, point.y}); }
    /// The height of the first floor at or below `feet`, if there is one within `reach`.
    std::optional<int> floor_under(Vec feet, int reach) const;
    bool is_on_planks_alone(const Box& box) const;
    /// Floor that cannot break, under all of it and a little to each side, with no spikes near.
    bool is_safe_footing(const Box& box) const;

    /// Whether no rock lies between two points.
    bool is_clear(Vec from, Vec to) const;
    /// Whether a body's middle or head is in plain view from a point.
    bool is_exposed(const Box& body, Vec from) const;

private:
    template <class Predicate>
    bool any_tile(const Box& box, Predicate matches) const;

    const Level* level_;
    const TerrainChanges* changes_;
};

}  // namespace dusk
