#pragma once

#include "game/world/save.hpp"
#include "view/interface/kit.hpp"
#include "view/moment.hpp"

namespace dusk {

/// A health bar. What was just lost lingers before it drains, and what was gained fills in.
class Gauge {
public:
    void reset(int value) { *this = Gauge(value); }
    void advance(int value, int full);
    /// `name` begins the tags of its frame and its strips.
    void draw(Painter& painter, const Atlas& art, const std::string& name, Vec at, int full) const;

    explicit Gauge(int value = 0) : value_(value), trail_(value) {}
    bool was_just_hurt() const { return linger_ > 0; }

private:
    int value_;
    int trail_;
    int linger_ = 0;
};

/// Her portrait, health, gun and quick item, and the chief's health.
class Hud {
public:
    explicit Hud(const Kit& kit) : kit_(kit) {}

    void reset(const Moment& moment);
    void advance(const Moment& moment);
    void draw(Painter& painter, const Moment& moment, int bottom) const;

private:
    void draw_danger(Painter& painter, bool pulses) const;
    void draw_gun(Painter& painter, const Moment& moment) const;
    void draw_quick_item(Painter& painter, const Moment& moment) const;
    void draw_boss(Painter& painter, const Moment& moment, int bottom) const;
    void draw_saved_mark(Painter& painter, int bottom) const;

    static constexpr int long_ago = 1000;

    const Kit& kit_;
    Gauge health_;
    Gauge boss_health_;
    int clock_ = 0;
    int boss_age_ = 0;
    int item_age_ = long_ago;  // since she changed the quick item
    std::optional<Save> saved_;
    int saved_age_ = long_ago;
};

}  // namespace dusk
