// A level's objects as a search sees them. Time is left out: she can always wait, signal again or win a fight.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "game/content.hpp"
#include "game/world/body.hpp"

namespace dusk {

/// Whether it is a lift that stands still until it gets a signal.
bool waits_for_a_call(const Placement& placed);

class Mechanisms {
public:
    /// One of the places where the deck of a moving lift can be.
    struct Stop {
        Box deck;
        int lift = 0;  // its id
    };

    /// `at_start` holds the solids of the level as it begins.
    Mechanisms(const Content& content, const Level& level, const TerrainChanges& at_start);

    /// The terrain can be as it began, or changed as far as she can change it: the cracked rock broken, and each
    /// gate that she can signal moved. Moving decks are in neither.
    const TerrainChanges& unchanged() const { return unchanged_; }
    const TerrainChanges& changed() const { return changed_; }
    /// Whether the two differ anywhere in this area.
    bool differ_in(const Box& area) const;
    /// The changed terrain without the floors in this area that can give way. None if there are no such floors.
    std::optional<TerrainChanges> with_floors_fallen_in(const Box& area) const;

    /// A lift's stops lie together, in the order of its path.
    const std::vector<Stop>& stops() const { return stops_; }
    /// The indices of the stops that are by her feet, so that she could get on there. Each is given only once.
    std::vector<int> take_stops_at(const Body& her);

    /// Notes what she could set off from here: a lever, a keg, a floor, a bell or a fight.
    void notice(const Body& her, const Terrain& terrain);
    /// Sends the signals of what was noticed, and returns the areas of the objects that got their first.
    std::vector<Box> send_signals();

private:
    bool can_set_off(const Body& her, const Terrain& terrain, const Placement& sender) const;
    bool can_knock(const Body& her, const Terrain& terrain, const Placement& lever) const;
    void set_off(const Placement& sender);
    void set_going(const Placement& placed);

    const Content& content_;
    const Level& level_;
    TerrainChanges unchanged_;
    TerrainChanges changed_;
    std::vector<Box> changes_;
    std::vector<Stop> stops_;
    std::multimap<int, int> untaken_stops_;  // by the x of their left edge
    int widest_deck_ = 0;
    std::vector<const Placement*> unnoticed_;  // of those that set something off
    std::vector<int> to_signal_;
    std::set<int> signalled_;
};

}  // namespace dusk
