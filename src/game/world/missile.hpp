// Whatever is shot or thrown, by her or at her, and the fire and smoke that it leaves.
#pragma once

#include <cstdint>
#include <optional>

#include "game/tuning.hpp"

namespace dusk {

class Terrain;

/// How it flies.
enum class MissileKind : std::uint8_t {
    bullet,  // the hero's
    bomb,    // the hero's
    aimed,   // in a straight line
    lobbed,  // in an arc; it is harmless until it lands, and then bursts or becomes a fire
    wave,    // along the floor
    fire,
    blast,  // a keg's, for the one tick before it goes off
};

struct Missile {
    /// What an enemy's missile does to the hero.
    struct Harm {
        Box box;  // an aimed one's is centred on it; the others' lie round the origin
        int damage = 0;
        bool blockable = true;

        bool operator==(const Harm&) const = default;
    };

    static constexpr std::string_view wave_sprite = "wave";
    static constexpr int for_ever = 1 << 30;

    static Missile from(MissileKind kind, Vec at, Vec velocity) { return {kind, at, at, velocity}; }

    MissileKind kind{};
    Vec at;  // its centre; for a wave and a fire, the floor under it
    Vec was;
    Vec velocity;
    int ticks = 0;
    Harm harm;
    int burn_time = 0;
    int smoulders = 0;                   // a fire is harmless for this long
    std::string_view sprite;             // an enemy's missile's tag in the atlas enemy_missiles
    std::optional<std::size_t> thrower;  // the enemy whom a parry staggers

    bool is_from_hero() const { return kind == MissileKind::bullet || kind == MissileKind::bomb; }
    int heading() const { return velocity.x < 0 ? -1 : 1; }
    Box box() const;

    bool operator==(const Missile&) const = default;
};

/// Flies straight, the way he faces, at the slope that meets `target` if that is a gentle one.
Missile aim_missile(Vec from, Vec target, int facing, int speed);
/// Flies in an arc that comes down on `target`.
Missile lob_missile(Vec from, Vec target, int speed, int gravity);
/// The floor under the place where a lobbed missile will come down, if there is any within reach of its burst.
std::optional<Vec> landing_of(const Missile& missile, const Terrain& terrain, int gravity);

struct Smoke {
    Vec at;
    int ticks = 0;

    bool lies_between(Vec one, Vec other, int radius) const;

    bool operator==(const Smoke&) const = default;
};

}  // namespace dusk
