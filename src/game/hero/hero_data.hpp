// The hero as a value, and what anyone may read from her.
#pragma once

#include "fsm/concurrent.hpp"
#include "game/hero/action.hpp"
#include "game/hero/movement.hpp"
#include "game/hero/press_buffer.hpp"
#include "game/tuning.hpp"
#include "game/world/body.hpp"

namespace dusk {

inline constexpr Vec standing_size{px(14), px(40)};
inline constexpr Vec low_size{px(14), px(28)};

/// Her sword, in a tick in which it can hit.
struct Blade {
    Box box;
    const SwingTuning* swing = nullptr;
    bool is_thrust = false;
};

struct HeroData {
    fsm::Concurrent<movement::Machine, action::Machine> machines;
    Body body{.size = standing_size};
    int health = 0;
    int extra_health = 0;  // from secrets, for good
    int ammo = 0;
    int damage_taken = 100;  // per cent: the player's assist

    // Timers that outlive the state that sets them.
    int invulnerable_ticks = 0;
    int dodge_cooldown = 0;
    int parry_rearm = 0;

    PressBuffer presses;
    Vec safe_ground;

    /// Whether any of these states is active, in either machine.
    template <class... States>
    bool is() const {
        return machines.is<States...>();
    }
    int full_health(const Tuning& tuning) const { return tuning.hero.health + extra_health; }
    bool is_low() const { return body.size == low_size; }
    bool is_swinging() const { return is<action::Draw, action::Slash, action::RunAttack>(); }
    int hand_height(const Tuning& tuning) const {
        return is_low() ? tuning.gun.low_muzzle_height : tuning.gun.muzzle_height;
    }
    bool is_untouchable(const Tuning& tuning) const;

    std::optional<Blade> blade(const Tuning& tuning) const;
    /// The speed at which a swing carries her forward in this tick.
    int swing_step(const Tuning& tuning) const;

    bool operator==(const HeroData&) const = default;
};

}  // namespace dusk
