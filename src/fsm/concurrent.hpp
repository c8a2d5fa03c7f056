// Two machines that are active at once and are used like one. Their states multiply, but their code only adds.
#pragma once

#include "fsm/machine.hpp"

namespace fsm {

template <class Main, class Sub>
struct Concurrent {
    using Context = typename Main::Context;
    using Events = typename Main::Events;
    static_assert(std::is_same_v<Events, typename Sub::Events>, "both machines must know the same events");

    Main main;
    Sub sub;

    void start(Context& context) {
        main.start(context);
        sub.start(context);
    }

    /// For inputs: the sub machine hears only what the main one neither takes nor refuses.
    template <class Event>
    Outcome dispatch(Context& context, const Event& event) {
        const Outcome outcome = main.dispatch(context, event);
        return outcome.is_consumed() ? outcome : sub.dispatch(context, event);
    }

    /// For time: both hear it, the main one first.
    template <class Event>
    void broadcast(Context& context, const Event& event) {
        main.dispatch(context, event);
        sub.dispatch(context, event);
    }

    template <class... AnyOf>
    bool is() const {
        return main.template is<AnyOf...>() || sub.template is<AnyOf...>();
    }

    template <class S>
    const S* get_if() const {
        const S* in_main = main.template get_if<S>();
        return in_main != nullptr ? in_main : sub.template get_if<S>();
    }

    bool operator==(const Concurrent&) const = default;
};

}  // namespace fsm
