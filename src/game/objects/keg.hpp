// A keg of powder. Its blast spares nobody, and lights any other keg that it reaches.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::keg {

struct Lit;

struct Whole : fsm::State {
    To<Lit> on(Object&, Knocked);
    To<Lit> on(Object&, Signal);
    To<Lit> on(Object&, Blasted);
};

struct Blown : fsm::State {
    void on_enter(Object&);
};

struct Lit : Timed<> {
    static constexpr int long_fuse = 40;  // time enough to dodge clear
    static constexpr int short_fuse = 8;
    int fuse = long_fuse;

    void on_enter(Object&);
    After<> timeout(Object&);
    To<Blown> on(Object&, TimeUp);
    bool operator==(const Lit&) const = default;
};

struct Chart : ObjectChart<Whole, Lit, Blown> {
    static constexpr std::string_view name = "keg";
};

extern const ObjectKind kind;

}  // namespace dusk::keg
