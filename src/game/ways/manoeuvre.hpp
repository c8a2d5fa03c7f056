// The plain ways of getting from one standing place to another, and how to try one on a copy of the hero.
#pragma once

#include <compare>
#include <functional>
#include <vector>

#include "game/hero/hero.hpp"

namespace dusk {

/// A tile that she can stand on.
struct Spot {
    int column = 0;
    int row = 0;

    /// With her middle over an edge, it is the tile that still holds her.
    static Spot under(const Body& body, const Terrain& terrain);
    Vec feet() const { return {column * tile_size + tile_size / 2, row * tile_size}; }
    Box squatting() const { return Box::standing_at(feet(), low_size); }

    auto operator<=>(const Spot&) const = default;
};

struct Manoeuvre {
    static constexpr int longest = 2 * ticks_per_second;

    int side = 0;
    bool runs = false;
    bool squats = false;
    int steer_from = 0;  // the tick on which she starts to hold the direction
    int jump_at = 0;
    int jump_for = 0;   // how long she holds jump; 0 is no jump
    int swerve_at = 0;  // the tick, if any, from which she holds `swerve_to` instead
    int swerve_to = 0;
    int give_up_at = longest;

    bool jumps() const { return jump_for > 0; }
    Input input(int tick) const;
};

/// Where her feet are if she can stand there. On a solid, that may be lower than the top of the tile.
std::optional<Vec> footing_at(const Terrain& terrain, Spot spot);
/// What a careful player would try from a spot.
std::vector<Manoeuvre> plain_manoeuvres(const Terrain& terrain, Spot from, const Tuning& tuning);

/// Tries manoeuvres on a copy of the hero, in a level's terrain.
class MoveSimulator {
public:
    struct Landing {
        Spot spot;
        int ticks = 0;
        Vec feet;
    };
    /// Is shown her body after each tick.
    using Watcher = std::function<void(const Body&)>;

    /// `enemies` stand in her way. Only the player in tests/campaign gives any.
    MoveSimulator(const Content& content, Terrain terrain, std::span<const Box> enemies = {})
        : content_(content), terrain_(terrain), enemies_(enemies) {}

    /// Where it takes her, if that is another spot and she is unhurt. She carries nothing.
    std::optional<Landing> attempt(HeroData her, const Manoeuvre& manoeuvre, const Watcher& watch = {}) const;
    /// From rest, and in full health.
    std::optional<Landing> attempt(Vec feet, const Manoeuvre& manoeuvre, const Watcher& watch = {}) const;

private:
    bool can_stop(HeroData her) const;
    void act(HeroData& her, Input input) const;

    const Content& content_;
    Terrain terrain_;
    std::span<const Box> enemies_;
};

}  // namespace dusk
