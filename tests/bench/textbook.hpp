// The State pattern as the textbooks give it, under their names: a virtual base class, an object for the current
// state, and children that call their parent by hand. It is the yardstick for src/fsm.
#pragma once

#include <memory>

#include "bench/puppet.hpp"

// NOLINTBEGIN(readability-identifier-naming)
namespace dusk::puppet::textbook {

class Hero;

struct State {
    explicit State(Name its_name) : name(its_name) {}
    virtual ~State() = default;

    virtual void onEnter(Hero& hero, const State& previous);
    virtual void onExit(Hero& hero, const State& next);
    virtual void handleInput(Hero& hero, Input input);
    virtual void update(Hero&) {}

    // A parent's hooks must not run on a move between two of its children, so they ask about the other state.
    virtual bool isOnGround() const { return false; }
    virtual bool isInAir() const { return false; }

    const Name name;
};

class Hero : public Body {
public:
    Hero();

    void handle(Input input) { state_->handleInput(*this, input); }
    void update() { state_->update(*this); }

    /// This deletes the state that called it, which must not touch its own members afterwards.
    void switchState(std::unique_ptr<State> next) {
        state_->onExit(*this, *next);
        state_.swap(next);
        state_->onEnter(*this, *next);
    }

private:
    std::unique_ptr<State> state_;
};

struct OnGroundState : State {
    using State::State;
    bool isOnGround() const override { return true; }

    void onEnter(Hero& hero, const State& previous) override {
        if (!previous.isOnGround()) hero.enter(Name::on_ground);
        State::onEnter(hero, previous);
    }
    void onExit(Hero& hero, const State& next) override {
        State::onExit(hero, next);
        if (!next.isOnGround()) hero.exit(Name::on_ground);
    }
    void handleInput(Hero& hero, Input input) override;
    void update(Hero& hero) override { hero.y = 0; }
};

struct IdleState : OnGroundState {
    IdleState() : OnGroundState(Name::idle) {}
};

struct WalkState : OnGroundState {
    WalkState() : OnGroundState(Name::walk) {}
    void update(Hero& hero) override {
        hero.x += walk_speed;
        OnGroundState::update(hero);
    }
};

struct RunState : OnGroundState {
    RunState() : OnGroundState(Name::run) {}
    void update(Hero& hero) override {
        hero.x += run_speed;
        OnGroundState::update(hero);
    }
};

struct SquatState : OnGroundState {
    SquatState() : OnGroundState(Name::squat) {}
    void handleInput(Hero& hero, Input input) override {
        if (input != Input::jump) OnGroundState::handleInput(hero, input);
    }
};

struct DodgeState : OnGroundState {
    DodgeState() : OnGroundState(Name::dodge) {}
    void handleInput(Hero& hero, Input input) override {
        if (input != Input::jump && input != Input::dodge) OnGroundState::handleInput(hero, input);
    }
    void update(Hero& hero) override {
        hero.x += dodge_speed;
        if (++ticks == dodge_ticks) return hero.switchState(std::make_unique<IdleState>());
        OnGroundState::update(hero);
    }
    int ticks = 0;
};

struct InAirState : State {
    using State::State;
    bool isInAir() const override { return true; }

    void onEnter(Hero& hero, const State& previous) override {
        if (!previous.isInAir()) hero.enter(Name::in_air);
        State::onEnter(hero, previous);
    }
    void onExit(Hero& hero, const State& next) override {
        State::onExit(hero, next);
        if (!next.isInAir()) hero.exit(Name::in_air);
    }
    void handleInput(Hero& hero, Input input) override {
        if (input == Input::landed) return hero.switchState(std::make_unique<IdleState>());
        State::handleInput(hero, input);
    }
    void update(Hero& hero) override { hero.fly(); }
};

struct FallState : InAirState {
    FallState() : InAirState(Name::fall) {}
};

struct JumpState : InAirState {
    JumpState() : InAirState(Name::jump) {}
    void onEnter(Hero& hero, const State& previous) override {
        InAirState::onEnter(hero, previous);
        hero.rise = jump_speed;
    }
    void update(Hero& hero) override {
        if (hero.rise == 0) return hero.switchState(std::make_unique<FallState>());
        InAirState::update(hero);
    }
};

struct HurtState : State {
    HurtState() : State(Name::hurt) {}
    void update(Hero& hero) override {
        if (++ticks == hurt_ticks) hero.switchState(std::make_unique<IdleState>());
    }
    int ticks = 0;
};

struct DeadState : State {
    DeadState() : State(Name::dead) {}
    void handleInput(Hero& hero, Input input) override {
        if (input == Input::revived) hero.switchState(std::make_unique<IdleState>());
    }
};

inline Hero::Hero() : state_(std::make_unique<IdleState>()) { state_->onEnter(*this, State(Name::dead)); }

inline void State::onEnter(Hero& hero, const State& /*previous*/) { hero.enter(name); }
inline void State::onExit(Hero& hero, const State& /*next*/) { hero.exit(name); }

inline void State::handleInput(Hero& hero, Input input) {
    if (input == Input::wounded) return hero.switchState(std::make_unique<HurtState>());
    if (input == Input::killed) return hero.switchState(std::make_unique<DeadState>());
}

inline void OnGroundState::handleInput(Hero& hero, Input input) {
    switch (input) {
        case Input::stop: return hero.switchState(std::make_unique<IdleState>());
        case Input::walk: return hero.switchState(std::make_unique<WalkState>());
        case Input::run: return hero.switchState(std::make_unique<RunState>());
        case Input::duck: return hero.switchState(std::make_unique<SquatState>());
        case Input::dodge: return hero.switchState(std::make_unique<DodgeState>());
        case Input::jump: return hero.switchState(std::make_unique<JumpState>());
        case Input::floor_lost: return hero.switchState(std::make_unique<FallState>());
        default: return State::handleInput(hero, input);
    }
}

}  // namespace dusk::puppet::textbook
// NOLINTEND(readability-identifier-naming)
