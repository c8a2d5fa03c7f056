#include "game/ways/reach.hpp"

#include <climits>
#include <cstdlib>
#include <set>

#include "game/ways/manoeuvre.hpp"
#include "game/ways/mechanisms.hpp"
#include "game/world/world.hpp"

namespace dusk {
namespace {

constexpr int longest_drop = 12 * ticks_per_second;  // down the tallest level
/// A change further away than this, to either side, makes no difference to a jump or a shot.
constexpr int nearby = 24 * tile_size;

/// What a player would try once the plain ways have failed: late take-offs, short hops, and turns in the air.
std::vector<Manoeuvre> daring_manoeuvres(const Tuning& tuning) {
    constexpr int held = Manoeuvre::longest;
    std::vector<Manoeuvre> all{{.jump_for = held}};
    for (const int side : {-1, 1}) {
        all.push_back({.side = side, .runs = true});
        for (const int late : {0, 2, 4, 6, 8}) {
            all.push_back({.side = side, .runs = true, .jump_at = tuning.ground.speed_up + late, .jump_for = held});
        }
        for (const int jump_for : {1, 12, held}) {
            all.push_back({.side = side, .jump_for = jump_for});
            all.push_back({.side = side, .runs = true, .jump_at = tuning.ground.speed_up, .jump_for = jump_for});
        }
        for (const int tick : {16, 28, 40}) {
            all.push_back({.side = side, .swerve_at = tick, .swerve_to = -side});
            all.push_back({.side = side, .jump_for = held, .swerve_at = tick});
            all.push_back({.side = side, .steer_from = tick - 6, .jump_for = held});
        }
        for (const int jump_at : {0, 12}) {
            all.push_back({.side = side, .jump_at = jump_at, .jump_for = held, .swerve_at = 18, .swerve_to = -side});
        }
    }
    return all;
}

class ReachSearch {
public:
    ReachSearch(const Content& content, std::size_t level, std::span<const Goal> goals)
        : ReachSearch(content, World::begin(content, level), goals) {}

    std::vector<Reach> run(int most_ticks) {
        while (!open_.empty() && ticks_ < most_ticks && std::ranges::count(found_, Reach::out_of_reach) > 0) {
            try_from(open_.extract(open_.begin()).value());
            for (const Box& area : mechanisms_.send_signals()) try_again_near(area);
        }
        if (!open_.empty()) std::ranges::replace(found_, Reach::out_of_reach, Reach::unknown);
        return found_;
    }

private:
    static constexpr int on_ground = -1;

    struct Place {
        int x = 0;
        int y = 0;
        int stop = on_ground;  // or an index into the mechanisms' stops

        auto operator<=>(const Place&) const = default;
    };
    /// In the order in which they are tried, so that an easy level is crossed with few tries.
    struct Try {
        bool is_daring = false;
        int to_goal = 0;
        Place from;

        auto operator<=>(const Try&) const = default;
    };

    ReachSearch(const Content& content, const World& start, std::span<const Goal> goals)
        : content_(content),
          level_(start.level(content)),
          goals_(goals),
          found_(goals.size(), Reach::out_of_reach),
          mechanisms_(content, level_, start.terrain_changes) {
        arrive({start.hero.body.feet.x, start.hero.body.feet.y});
    }

    void arrive(Place place) {
        if (seen_.insert(place).second) plan_tries(place);
    }

    void plan_tries(Place place) {
        int nearest = INT_MAX;
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            if (found_[index] == Reach::reached) continue;
            const Vec apart = goals_[index].area.centre() - Vec{place.x, place.y};
            nearest = std::min(nearest, std::abs(apart.x) + std::abs(apart.y));
        }
        for (const bool is_daring : {false, true}) open_.insert({is_daring, nearest, place});
    }

    void try_again_near(const Box& area) {
        for (const Place& place : seen_) {
            if (place.x > area.left - nearby && place.x < area.right + nearby) plan_tries(place);
        }
    }

    void try_from(const Try& next) {
        const Place from = next.from;
        try_in(mechanisms_.changed(), next);
        const Box around{from.x - nearby / 2, from.y - nearby / 2, from.x + nearby / 2, level_.height()};
        if (mechanisms_.differ_in(around)) try_in(mechanisms_.unchanged(), next);
        if (const auto fallen = mechanisms_.with_floors_fallen_in(around)) try_in(*fallen, next);
    }

    void try_in(TerrainChanges changes, const Try& next) {
        const Vec feet{next.from.x, next.from.y};
        const int stop = next.from.stop;
        if (stop != on_ground) changes.solids.push_back({0, stop_at(stop).deck});
        const Terrain terrain(level_, changes);
        const Box body = Box::standing_at(feet, low_size);
        if (terrain.has_rock(body) || terrain.has_spikes(body)) return;
        if (stop != on_ground) ride_on_from(next.from);

        const Spot spot{feet.x / tile_size, feet.y / tile_size};
        auto manoeuvres = next.is_daring ? daring_ : plain_manoeuvres(terrain, spot, content_.tuning);
        if (!terrain.supports(body)) manoeuvres.emplace_back();  // she just falls
        for (Manoeuvre& manoeuvre : manoeuvres) {
            manoeuvre.give_up_at = longest_drop;
            const auto landing =
                MoveSimulator(content_, terrain).attempt(feet, manoeuvre, [&](const Body& her) { pass(her, terrain); });
            if (landing) land(*landing, terrain, stop);
        }
    }

    /// The middle of a tile stands for all of it, or there would be no end of places.
    void land(const MoveSimulator::Landing& landing, const Terrain& terrain, int from_stop) {
        const Box body = Box::standing_at(landing.feet, low_size);
        if (from_stop != on_ground && Solid{0, stop_at(from_stop).deck}.supports(body) &&
            !Terrain(level_).supports(body))
            return;
        const Vec middle{landing.spot.feet().x, landing.feet.y};
        const bool has_room = terrain.supports(middle) && !terrain.has_rock(Box::standing_at(middle, low_size));
        arrive({has_room ? middle.x : px(to_px(landing.feet.x)), middle.y});
    }

    /// She is here for a tick.
    void pass(const Body& her, const Terrain& terrain) {
        ++ticks_;
        const Box body = her.box();
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            const Goal& goal = goals_[index];
            if (goal.area.overlaps(body) && (her.on_ground || !goal.on_foot)) found_[index] = Reach::reached;
        }
        mechanisms_.notice(her, terrain);
        for (const int stop : mechanisms_.take_stops_at(her)) board(stop, her.feet.x);
    }

    /// At the middle of the deck's tile that is nearest to `x`.
    void board(int stop, int x) {
        const Box deck = stop_at(stop).deck;
        const int tile = (std::clamp(x, deck.left, deck.right - 1) - deck.left) / tile_size;
        arrive({deck.left + tile * tile_size + tile_size / 2, deck.top, stop});
    }

    /// A step at a time, along the deck or with it, since a deck passes through rock and she does not.
    void ride_on_from(Place place) {
        const Mechanisms::Stop& here = stop_at(place.stop);
        for (const int side : {-1, 1}) {
            board(place.stop, place.x + side * tile_size);
            const int next = place.stop + side;
            if (next < 0 || next == std::ssize(mechanisms_.stops()) || stop_at(next).lift != here.lift) continue;
            board(next, place.x - here.deck.left + stop_at(next).deck.left);
        }
    }

    const Mechanisms::Stop& stop_at(int index) const { return mechanisms_.stops()[static_cast<std::size_t>(index)]; }

    const Content& content_;
    const Level& level_;
    std::span<const Goal> goals_;
    std::vector<Reach> found_;
    Mechanisms mechanisms_;
    std::vector<Manoeuvre> daring_ = daring_manoeuvres(content_.tuning);
    std::set<Place> seen_;
    std::set<Try> open_;
    int ticks_ = 0;
};

}  // namespace

std::vector<Reach> search_reach(const Content& content, std::size_t level, std::span<const Goal> goals,
                                int most_ticks) {
    return ReachSearch(content, level, goals).run(most_ticks);
}

}  // namespace dusk
