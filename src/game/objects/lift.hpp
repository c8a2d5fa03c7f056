// A platform that travels along a polyline and back: by itself, or once for each signal if it is `called`.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::lift {

struct Outward;
struct AtEnd;
struct Homeward;

struct AtStart : Timed<> {
    bool has_rested = false;  // so that she can step off before it takes her away again

    void on_enter(Object&);
    After<> timeout(Object&);
    To<Outward> on(Object&, TimeUp);
    To<Outward> on(Object&, Signal);
    bool operator==(const AtStart&) const = default;
};

/// It crushes nobody. It waits for whoever is in its way, and then turns back, or it could shut her in for good.
struct Moving : fsm::State {
    int travelled = -1;  // along the path; -1 until it sets out
    int blocked_for = 0;

    void on_enter(Object&);
    void on_exit(Object&);
    /// Puts it that far along the path, unless it is under way already.
    void set_out(Object&, int from);
    /// Goes on for one tick, and says whether it has got to `goal`.
    bool travel(Object&, int goal);
    bool operator==(const Moving&) const = default;
};

struct Outward : Moving {
    void on_enter(Object&);
    To<AtEnd, Homeward> on(Object&, Tick);
};

struct AtEnd : Timed<> {
    void on_enter(Object&);
    After<> timeout(Object&);
    To<Homeward> on(Object&, TimeUp);
    To<Homeward> on(Object&, Signal);
};

struct Homeward : Moving {
    void on_enter(Object&);
    To<AtStart, Outward> on(Object&, Tick);
};

struct Chart : ObjectChart<AtStart, Moving, Outward, Homeward, AtEnd> {
    static constexpr std::string_view name = "lift";
};

extern const ObjectKind kind;

}  // namespace dusk::lift
