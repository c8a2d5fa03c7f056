// Every place in a level where she can stand, the ways between them, and how long a journey takes.
#pragma once

#include <limits>
#include <queue>
#include <span>

#include "game/ways/manoeuvre.hpp"

namespace dusk {

struct Way {
    enum class By : std::uint8_t {
        step,  // to the next tile of the same floor
        leap,  // a jump or a drop
        ride,  // on a lift, from one end to the other
        fall,  // with a floor that gives way
    };

    Spot from;
    Spot to;
    By by{};
    int ticks = 0;
    Manoeuvre manoeuvre;
};

/// The ticks that it takes to get to, or from, each spot.
class Distances {
public:
    static constexpr int no_way = std::numeric_limits<int>::max() / 4;  // so that a few can be added up

    Distances() = default;
    Distances(int columns, int rows)
        : columns_(columns), rows_(rows), ticks_(static_cast<std::size_t>(columns * rows), no_way) {}

    bool covers(Spot spot) const {
        return spot.column >= 0 && spot.column < columns_ && spot.row >= 0 && spot.row < rows_;
    }
    std::size_t index_of(Spot spot) const { return static_cast<std::size_t>(spot.row) * columns_ + spot.column; }
    std::size_t size() const { return ticks_.size(); }

    int at(Spot spot) const { return covers(spot) ? ticks_[index_of(spot)] : no_way; }
    bool contains(Spot spot) const { return at(spot) < no_way; }
    void set(Spot spot, int ticks) { ticks_[index_of(spot)] = ticks; }

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<int> ticks_;
};

class Ways {
public:
    explicit Ways(const Level& level) : blank_(level.columns, level.rows), out_(blank_.size()), in_(blank_.size()) {}

    void add(Spot spot) { spots_.push_back(spot); }
    /// The way must outlive this.
    void add(const Way& way) {
        if (!blank_.covers(way.from) || !blank_.covers(way.to)) return;
        out_[blank_.index_of(way.from)].push_back(&way);
        in_[blank_.index_of(way.to)].push_back(&way);
    }
    void forget_drops_deeper_than(int rows) {
        const auto is_deep = [&](const Way* way) {
            return way->by == Way::By::leap && way->to.row > way->from.row + rows;
        };
        for (Links* links : {&out_, &in_}) {
            for (auto& ways : *links) std::erase_if(ways, is_deep);
        }
    }

    const std::vector<const Way*>& out_of(Spot spot) const { return out_.at(blank_.index_of(spot)); }
    const std::vector<Spot>& spots() const { return spots_; }
    std::vector<Spot> spots_where(auto suits) const {
        std::vector<Spot> found;
        std::ranges::copy_if(spots_, std::back_inserter(found), suits);
        return found;
    }
    std::vector<Spot> spots_in(const Box& area) const {
        return spots_where([&](Spot spot) { return spot.squatting().overlaps(area); });
    }

    Distances from(Spot start) const { return spread({start}, out_, &Way::to); }
    Distances to(const std::vector<Spot>& goals) const { return spread(goals, in_, &Way::from); }
    Distances to(const Box& area) const { return to(spots_in(area)); }

private:
    using Links = std::vector<std::vector<const Way*>>;

    /// Dijkstra's search.
    Distances spread(const std::vector<Spot>& sources, const Links& links, Spot Way::* far_end) const {
        using Arrival = std::pair<int, Spot>;
        std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> open;
        Distances distances = blank_;
        const auto arrive = [&](Spot spot, int ticks) {
            if (!distances.covers(spot) || ticks >= distances.at(spot)) return;
            distances.set(spot, ticks);
            open.emplace(ticks, spot);
        };
        for (const Spot source : sources) arrive(source, 0);
        while (!open.empty()) {
            const auto [ticks, spot] = open.top();
            open.pop();
            if (ticks > distances.at(spot)) continue;
            for (const Way* way : links[blank_.index_of(spot)]) arrive(way->*far_end, ticks + way->ticks);
        }
        return distances;
    }

    Distances blank_;
    std::vector<Spot> spots_;
    Links out_;
    Links in_;
};

inline Spot spot_under(Vec feet) { return {feet.x / tile_size, feet.y / tile_size}; }

}  // namespace dusk
