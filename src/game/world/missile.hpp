// Whatever is shot or thrown, by her or at her, and the fire and smoke that it leaves.
#pragma once

#include <cstdint>
#include <optional>

#include "game/tuning.hpp"

namespace dusk {

enum class MissileKind : std::uint8_t { bullet, bomb, bolt, knife, firepot, wave, fire };

struct Missile {
    static Missile from(MissileKind kind, Vec at, Vec velocity) { return {kind, at, at, velocity}; }

    MissileKind kind{};
    Vec at;  // its centre; for a wave and a fire, the floor under it
    Vec was;
    Vec velocity;
    int ticks = 0;
    std::optional<std::size_t> thrower;  // the enemy whom a parry staggers

    bool is_from_hero() const { return kind == MissileKind::bullet || kind == MissileKind::bomb; }
    int heading() const { return velocity.x < 0 ? -1 : 1; }
    Box box(const Tuning& tuning) const;

    bool operator==(const Missile&) const = default;
};

/// Flies straight, the way he faces, at the slope that meets `target` if that is a gentle one.
Missile aim_missile(MissileKind kind, Vec from, Vec target, int facing, int speed);
/// Flies in an arc that comes down on `target`.
Missile lob_firepot(Vec from, Vec target, const Tuning& tuning);

struct Smoke {
    Vec at;
    int ticks = 0;

    bool lies_between(Vec one, Vec other, int radius) const;

    bool operator==(const Smoke&) const = default;
};

}  // namespace dusk
