// A state sets itself up, and cleans up after itself.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::cured::hooks {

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
    void on_enter(Puppet& her) { her.hit_box = true; }
    void on_exit(Puppet& her) { her.hit_box = false; }

    Stay on(Puppet& her, Tick) { return her.show(Hands::swing); }
    To<Hurt> on(Puppet&, Hit) { return go<Hurt>; }
    static constexpr After<Sheathe> timeout = swing_ticks;
};

struct Draw : Timed<> {
    Stay on(Puppet& her, Tick) { return her.show(Hands::draw); }
    To<Hurt> on(Puppet&, Hit) { return go<Hurt>; }
    static constexpr After<Swing> timeout = draw_ticks;
};

struct Walk : State {
    Stay on(Puppet& her, Tick) { return her.move(walk_speed); }
    To<Hurt> on(Puppet&, Hit) { return go<Hurt>; }
    To<Draw> on(Puppet&, AttackPressed) { return go<Draw>; }
};

using Hero = MachineOf<Walk, Draw, Swing, Sheathe, Hurt>;

}  // namespace dusk::lessons::cured::hooks
