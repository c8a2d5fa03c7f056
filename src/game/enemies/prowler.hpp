// The prowler keeps under her gun, and vaults over whatever faces him. In the air a bullet brings him down.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::prowler {

using namespace behaviour;

/// His own part of the tuning file, which explains each.
struct OwnStats {
    int coil, vault_range, vault_speed, lands_behind;
};

struct Coil;
struct Vault;

struct Circle : Engaged {
    To<WindUp, Coil> on(Enemy&, Tick);
};

struct Coil : Timed<Engaged> {
    void on_enter(Enemy&);
    After<> timeout(Enemy&);
    To<Vault, Circle> on(Enemy&, TimeUp);
};

struct Vault : Engaged {
    Vec launch;

    void on_enter(Enemy&);
    Stay on(Enemy&, Look);
    To<WindUp, Circle> on(Enemy&, Tick);
    bool operator==(const Vault&) const = default;
};

struct Chart : BanditChart<Circle, Coil, Vault, Attacking, Telegraph, WindUp, Strike, Recover> {
    static constexpr std::string_view name = "prowler";
};

extern const EnemyKind kind;

}  // namespace dusk::prowler
