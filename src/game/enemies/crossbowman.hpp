// The crossbowman keeps his distance, and is open to attack while he reloads.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::crossbowman {

using namespace behaviour;

struct Aim;
struct Fire;
struct Reload;

struct KeepDistance : Engaged {
    To<Aim> on(Enemy&, Tick);
};

struct Aim : Timed<Telegraph> {
    After<Fire> timeout(Enemy&);
};

struct Fire : Timed<Attacking> {
    void on_enter(Enemy&);
    After<Reload> timeout(Enemy&);
};

struct Reload : Timed<Engaged> {
    void on_enter(Enemy&);
    After<KeepDistance> timeout(Enemy&);
};

struct Chart : BanditChart<KeepDistance, Attacking, Telegraph, Aim, Fire, Reload> {
    static constexpr std::string_view name = "crossbowman";
};

extern const EnemyKind kind;

}  // namespace dusk::crossbowman
