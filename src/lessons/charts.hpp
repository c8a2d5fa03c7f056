// What the lessons' small machines have in common: their events, and all of a chart but its states.
#pragma once

#include "fsm/concurrent.hpp"
#include "fsm/pushdown.hpp"
#include "game/states.hpp"
#include "lessons/pouch.hpp"
#include "lessons/puppet.hpp"

namespace dusk::lessons {

using fsm::Pop;
using fsm::pop;
using fsm::pop_with;
using fsm::Push;
using fsm::push;
using fsm::State;

struct Press {};
struct JumpPressed : Press {};
struct AttackPressed : Press {};
struct ShootPressed : Press {};
struct DodgePressed : Press {};
struct Hit {};
/// The direction, run or down has changed.
struct Steered {};

template <class... AllStates>
struct HeroChart {
    static constexpr std::string_view name = "hero";
    using Context = Puppet;
    using States = fsm::List<AllStates...>;
    using Events = fsm::List<Tick, Steered, Hit, JumpPressed, AttackPressed, ShootPressed, DodgePressed>;
    using Clock = Tick;
    using Routed = fsm::List<Press>;
};
/// The first leaf is the initial state.
template <class... States>
using MachineOf = fsm::Machine<HeroChart<States...>>;

struct BagPressed : Press {};
struct ConfirmPressed : Press {};
struct CancelPressed : Press {};
struct Crafted {};

template <class... AllStates>
struct MenuChart {
    static constexpr std::string_view name = "menus";
    static constexpr std::size_t depth = 1 + panel_count;
    using Context = Pouch;
    using States = fsm::List<AllStates...>;
    using Events = fsm::List<BagPressed, ConfirmPressed, CancelPressed, Crafted>;
    using Routed = fsm::List<Press>;
};
template <class... States>
using StackOf = fsm::Pushdown<MenuChart<States...>>;

}  // namespace dusk::lessons
