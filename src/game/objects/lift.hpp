// A platform that travels along a polyline and back: by itself, or once for each signal if it is `called`.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::lift {

struct Outward;
struct AtEnd;
struct Homeward;

struct AtStart : Timed<> {
    void on_enter(Object&);
    After<> timeout(Object&);
    To<Outward> on(Object&, TimeUp);
    To<Outward> on(Object&, Signal);
};

/// It waits for whoever is in its way, and crushes nobody.
struct Moving : fsm::State {
    int travelled = 0;  // along the path, from its start

    void on_enter(Object&);
    void on_exit(Object&);
    /// Goes on for one tick, and says whether it has got to `goal`.
    bool travel(Object&, int goal);
    bool operator==(const Moving&) const = default;
};

struct Outward : Moving {
    void on_enter(Object&);
    To<AtEnd> on(Object&, Tick);
};

struct AtEnd : Timed<> {
    void on_enter(Object&);
    After<> timeout(Object&);
    To<Homeward> on(Object&, TimeUp);
    To<Homeward> on(Object&, Signal);
};

struct Homeward : Moving {
    void on_enter(Object&);
    To<AtStart> on(Object&, Tick);
};

struct Chart : ObjectChart<AtStart, Moving, Outward, Homeward, AtEnd> {
    static constexpr std::string_view name = "lift";
};

extern const ObjectKind kind;

}  // namespace dusk::lift
