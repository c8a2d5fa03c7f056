#pragma once

#include "game/world/save.hpp"
#include "view/interface/gauge.hpp"
#include "view/interface/kit.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Her portrait, health, gun and quick item, and a boss's health and posture.
class Hud {
public:
    explicit Hud(const InterfaceKit& kit) : kit_(kit) {}

    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint, int bottom) const;

private:
    void draw_danger(Painter& painter, bool pulses) const;
    void draw_health(Painter& painter, const Tuning& tuning) const;
    void draw_gun(Painter& painter, const Snapshot& snapshot) const;
    void draw_quick_item(Painter& painter, const Snapshot& snapshot) const;
    void draw_boss(Painter& painter, const Snapshot& snapshot, int bottom) const;
    void draw_saved_mark(Painter& painter, int bottom) const;

    const InterfaceKit& kit_;
    Gauge health_;
    Gauge boss_health_;
    int extra_health_ = 0;  // as much of it as the bar has grown to show
    int clock_ = 0;
    int boss_age_ = 0;
    int item_age_ = long_ago;  // since she changed the quick item
    std::optional<Save> saved_;
    int saved_age_ = long_ago;
};

}  // namespace dusk
