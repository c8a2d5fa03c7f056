// One event is finished before the next begins. Handlers and hooks may not dispatch to their own machine; a hook
// that has something to say returns an event, which waits here for its turn.
#pragma once

#include <array>
#include <stdexcept>
#include <string>

#include "fsm/state.hpp"

namespace fsm::detail {

/// Marks a machine as busy for as long as it lives.
class Turn {
public:
    Turn(bool& busy, std::string_view machine) : busy_(busy) {
        if (busy) complain(machine);
        busy = true;
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { busy_ = false; }

private:
    [[noreturn]] static void complain(std::string_view machine) {
        throw std::logic_error(std::string(machine) + ": dispatch from inside its own handler or hook");
    }

    bool& busy_;
};

/// Never defined: the events that a hook's signature says it may post.
template <class Owner, class Context, class Event>
List<Event> posted_by(std::optional<Event> (Owner::*)(Context&));
List<> posted_by(...);

template <class S, class Hook>
constexpr bool posts() {
    if constexpr (OwnsHook<S, Hook>) return !std::is_same_v<decltype(posted_by(Hook{}(Tag<S>{}))), List<>>;
    return false;
}

template <class... States>
constexpr bool any_hook_posts(List<States...> /*states*/) {
    return ((posts<States, decltype(enter_hook)>() || posts<States, decltype(exit_hook)>()) || ...);
}

/// The events posted in one turn. It lives on the stack, so a machine's value has no queue in it.
template <class Chart, bool is_needed = any_hook_posts(typename Chart::States{})>
class Mailbox {
public:
    template <class Event>
    void post(const Event& event, std::string_view sender) {
        if (posted_ == letters_.size()) throw std::logic_error(runaway_chain());
        letters_.at(posted_++) = {event, sender};
    }

    /// In order, including whatever is posted meanwhile.
    template <class Deliver>
    void deliver_all(Deliver deliver) {
        for (std::size_t next = 0; next < posted_; ++next) visit(letters_.at(next).event, deliver);
    }

private:
    struct Letter {
        typename decltype(variant_of(typename Chart::Events{}))::type event;
        std::string_view sender;
    };

    std::string runaway_chain() const {
        std::string message = std::string(Chart::name) + ": hooks keep posting events:";
        for (const Letter& letter : letters_) message.append(" ").append(letter.sender);
        return message;
    }

    std::array<Letter, 16> letters_{};
    std::size_t posted_ = 0;
};

/// A chart whose hooks post nothing pays nothing.
template <class Chart>
class Mailbox<Chart, false> {
public:
    template <class Deliver>
    void deliver_all(Deliver /*deliver*/) {}
};

}  // namespace fsm::detail
