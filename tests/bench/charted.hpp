// The same chart on src/fsm.
#pragma once

#include <memory>

#include "bench/puppet.hpp"
#include "game/journal.hpp"
#include "game/states.hpp"

namespace dusk::puppet::charted {

/// Like the game's hero, she reports to a Journal that lies outside her.
struct Observed : Body {
    std::unique_ptr<Journal> journal = std::make_unique<Journal>();
    void observe(fsm::Memo memo) { journal->note(memo); }
};
struct Unobserved : Body {};

struct Stop {};
struct WalkHeld {};
struct RunHeld {};
struct Duck {};
struct DodgePressed {};
struct JumpPressed {};
struct FloorLost {};
struct Landed {};
struct Wounded {};
struct Killed {};
struct Revived {};

/// Its states are nested only so that it can be measured with an observer and without.
template <class Puppet>
struct Chart {
    using Context = Puppet;

    struct Idle;
    struct Walk;
    struct Run;
    struct Squat;
    struct Dodge;
    struct Jump;
    struct Fall;
    struct Hurt;
    struct Dead;

    struct OnGround : fsm::State {
        void on_enter(Context& hero) { hero.enter(Name::on_ground); }
        void on_exit(Context& hero) { hero.exit(Name::on_ground); }
        Stay on(Context& hero, Tick) {
            hero.y = 0;
            return handled;
        }
        To<Idle> on(Context&, Stop) { return go<Idle>; }
        To<Walk> on(Context&, WalkHeld) { return go<Walk>; }
        To<Run> on(Context&, RunHeld) { return go<Run>; }
        To<Squat> on(Context&, Duck) { return go<Squat>; }
        To<Dodge> on(Context&, DodgePressed) { return go<Dodge>; }
        To<Jump> on(Context&, JumpPressed) { return go<Jump>; }
        To<Fall> on(Context&, FloorLost) { return go<Fall>; }
        To<Hurt> on(Context&, Wounded) { return go<Hurt>; }
        To<Dead> on(Context&, Killed) { return go<Dead>; }
    };

    struct Idle : OnGround {
        void on_enter(Context& hero) { hero.enter(Name::idle); }
        void on_exit(Context& hero) { hero.exit(Name::idle); }
    };

    struct Walk : OnGround {
        void on_enter(Context& hero) { hero.enter(Name::walk); }
        void on_exit(Context& hero) { hero.exit(Name::walk); }
        Stay on(Context& hero, Tick) {
            hero.x += walk_speed;
            return unhandled;
        }
    };

    struct Run : OnGround {
        void on_enter(Context& hero) { hero.enter(Name::run); }
        void on_exit(Context& hero) { hero.exit(Name::run); }
        Stay on(Context& hero, Tick) {
            hero.x += run_speed;
            return unhandled;
        }
    };

    struct Squat : OnGround {
        void on_enter(Context& hero) { hero.enter(Name::squat); }
        void on_exit(Context& hero) { hero.exit(Name::squat); }
        Stay on(Context&, JumpPressed) { return handled; }
    };

    struct Dodge : OnGround {
        int ticks = 0;

        void on_enter(Context& hero) { hero.enter(Name::dodge); }
        void on_exit(Context& hero) { hero.exit(Name::dodge); }
        To<Idle> on(Context& hero, Tick) {
            hero.x += dodge_speed;
            if (++ticks == dodge_ticks) return go<Idle>;
            return unhandled;
        }
        Stay on(Context&, JumpPressed) { return handled; }
        Stay on(Context&, DodgePressed) { return handled; }
        bool operator==(const Dodge&) const = default;
    };

    struct InAir : fsm::State {
        void on_enter(Context& hero) { hero.enter(Name::in_air); }
        void on_exit(Context& hero) { hero.exit(Name::in_air); }
        Stay on(Context& hero, Tick) {
            hero.fly();
            return handled;
        }
        To<Idle> on(Context&, Landed) { return go<Idle>; }
        To<Hurt> on(Context&, Wounded) { return go<Hurt>; }
        To<Dead> on(Context&, Killed) { return go<Dead>; }
    };

    struct Fall : InAir {
        void on_enter(Context& hero) { hero.enter(Name::fall); }
        void on_exit(Context& hero) { hero.exit(Name::fall); }
    };

    struct Jump : InAir {
        void on_enter(Context& hero) {
            hero.enter(Name::jump);
            hero.rise = jump_speed;
        }
        void on_exit(Context& hero) { hero.exit(Name::jump); }
        To<Fall> on(Context& hero, Tick) {
            if (hero.rise == 0) return go<Fall>;
            return unhandled;
        }
    };

    struct Hurt : fsm::State {
        int ticks = 0;

        void on_enter(Context& hero) { hero.enter(Name::hurt); }
        void on_exit(Context& hero) { hero.exit(Name::hurt); }
        To<Idle> on(Context&, Tick) {
            if (++ticks == hurt_ticks) return go<Idle>;
            return handled;
        }
        To<Hurt> on(Context&, Wounded) { return go<Hurt>; }
        To<Dead> on(Context&, Killed) { return go<Dead>; }
        bool operator==(const Hurt&) const = default;
    };

    struct Dead : fsm::State {
        void on_enter(Context& hero) { hero.enter(Name::dead); }
        void on_exit(Context& hero) { hero.exit(Name::dead); }
        To<Idle> on(Context&, Revived) { return go<Idle>; }
    };

    static constexpr std::string_view name = "puppet";
    using States = fsm::List<OnGround, Idle, Walk, Run, Squat, Dodge, InAir, Jump, Fall, Hurt, Dead>;
    using Events = fsm::List<Tick, Stop, WalkHeld, RunHeld, Duck, DodgePressed, JumpPressed, FloorLost, Landed, Wounded,
                             Killed, Revived>;
    using Routed = fsm::List<DodgePressed, JumpPressed>;  // the presses, as in the game
};

template <class Puppet>
class Hero : public Puppet {
public:
    Hero() { machine_.start(*this); }

    void handle(Input input) {
        switch (input) {
            case Input::stop: return send(Stop{});
            case Input::walk: return send(WalkHeld{});
            case Input::run: return send(RunHeld{});
            case Input::duck: return send(Duck{});
            case Input::dodge: return press(Button::dodge, DodgePressed{});
            case Input::jump: return press(Button::jump, JumpPressed{});
            case Input::floor_lost: return send(FloorLost{});
            case Input::landed: return send(Landed{});
            case Input::wounded: return send(Wounded{});
            case Input::killed: return send(Killed{});
            case Input::revived: return send(Revived{});
        }
    }
    void update() { send(Tick{}); }

private:
    static constexpr bool is_observed = std::is_same_v<Puppet, Observed>;

    void send(auto event) { machine_.dispatch(*this, event); }
    void press([[maybe_unused]] Button button, auto event) {
        if constexpr (is_observed) this->journal->begin_route(button);
        send(event);
        if constexpr (is_observed) this->journal->end_route();
    }

    fsm::Machine<Chart<Puppet>> machine_;
};

}  // namespace dusk::puppet::charted
