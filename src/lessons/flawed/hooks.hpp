// Each transition does its own setting up and cleaning up.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::flawed::hooks {

struct Walk;

struct Hurt : Timed<> {
    Stay on(Puppet& her, Tick) { return her.show(Hands::hurt); }
    static constexpr After<Walk> timeout = hurt_ticks;
};

struct Sheathe : Timed<> {
    Stay on(Puppet& her, Tick) { return her.show(Hands::sheathe); }
    To<Hurt> on(Puppet&, Hit) { return go<Hurt>; }
    static constexpr After<Walk> timeout = sheathe_ticks;
};

struct Swing : Timed<> {
    static constexpr After<> timeout = swing_ticks;
    Stay on(Puppet& her, Tick) { return her.show(Hands::swing); }
    To<Sheathe> on(Puppet& her, TimeUp) {
        her.hit_box = false;
        return go<Sheathe>;
    }
    To<Hurt> on(Puppet&, Hit) { return go<Hurt>; }
};

struct Draw : Timed<> {
    static constexpr After<> timeout = draw_ticks;
    Stay on(Puppet& her, Tick) { return her.show(Hands::draw); }
    To<Swing> on(Puppet& her, TimeUp) {
        her.hit_box = true;
        return go<Swing>;
    }
    To<Hurt> on(Puppet&, Hit) { return go<Hurt>; }
};

struct Walk : State {
    Stay on(Puppet& her, Tick) { return her.move(walk_speed); }
    To<Hurt> on(Puppet&, Hit) { return go<Hurt>; }
    To<Draw> on(Puppet&, AttackPressed) { return go<Draw>; }
};

using Hero = MachineOf<Walk, Draw, Swing, Sheathe, Hurt>;

}  // namespace dusk::lessons::flawed::hooks
