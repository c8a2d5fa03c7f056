#pragma once

#include <string>

#include "view/paint/painter.hpp"

namespace dusk {

/// A health bar. What was just lost lingers before it drains, and what was gained fills in.
class Gauge {
public:
    explicit Gauge(int value = 0) : value_(value), trail_(value) {}

    void reset(int value) { *this = Gauge(value); }
    void advance(int value, int full);
    /// `name` begins the tags of its frame and its strips. It is `longer` px longer than they are.
    void draw(Painter& painter, const Atlas& art, const std::string& name, Vec at, int full, int longer = 0) const;

    bool was_just_hurt() const { return linger_ > 0; }

private:
    int value_;
    int trail_;
    int linger_ = 0;
};

}  // namespace dusk
