// One event is finished before the next begins. Handlers and hooks may not dispatch to their own machine; a hook
// that has something to say returns an event, which waits here for its turn.
#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>

#include "fsm/one_of.hpp"
#include "fsm/state.hpp"

namespace fsm::detail {

/// For a misuse that only shows when the program runs. Without exceptions it prints the message and aborts.
[[noreturn]] inline void fail(std::string_view machine, std::string_view problem) {
    const std::string message = std::string(machine).append(": ").append(problem);
#ifdef __cpp_exceptions
    throw std::logic_error(message);
#else
    std::fprintf(stderr, "%s\n", message.c_str());
    std::abort();
#endif
}

/// Whether a machine is in the middle of an event. That is true of one object and is no part of its value, so a
/// copy that a hook makes is not busy.
class Busy {
public:
    Busy() = default;
    constexpr Busy(const Busy& /*other*/) noexcept {}
    constexpr Busy& operator=(const Busy& /*other*/) noexcept { return *this; }
    ~Busy() = default;

    /// Comes before any of the user's code. The nearer it is, the more often a compiler can drop the store.
    void set() { is_set_ = true; }

private:
    template <class Chart>
    friend class BusyGuard;

    bool is_set_ = false;
};

/// Refuses a machine that is busy, and leaves it free at the end, whatever happens in between.
template <class Chart>
class BusyGuard {
public:
    explicit BusyGuard(Busy& busy) : busy_(busy) {
        if (busy.is_set_) fail_on_reentry();
    }
    BusyGuard(const BusyGuard&) = delete;
    BusyGuard& operator=(const BusyGuard&) = delete;
    ~BusyGuard() { busy_.is_set_ = false; }

private:
    [[noreturn]] static void fail_on_reentry() { fail(Chart::name, "dispatch from inside its own handler or hook"); }

    Busy& busy_;
};

/// Lets a series of hooks run to its end although one throws, so that every entry keeps its one exit.
class FirstException {
public:
#ifdef __cpp_exceptions
    template <class Work>
    void keep_from(Work work) {
        try {
            work();
        } catch (...) {
            if (first_ == nullptr) first_ = keep_current();
        }
    }
    /// Must follow the last hook.
    void rethrow() const {
        if (first_ != nullptr) free_and_throw(first_);
    }

private:
    [[gnu::cold]] static std::exception_ptr* keep_current() { return new std::exception_ptr(std::current_exception()); }
    [[noreturn]] static void free_and_throw(std::exception_ptr* kept) {
        const std::exception_ptr first = *kept;
        delete kept;
        std::rethrow_exception(first);
    }

    // A bare pointer stays in a register, and is optimised away on the path where nothing throws.
    std::exception_ptr* first_ = nullptr;
#else
    template <class Work>
    void keep_from(Work work) {
        work();
    }
    void rethrow() const {}
#endif
};

template <class... States>
constexpr bool any_hook_posts(List<States...> /*states*/) {
    return (PostsEvents<States> || ...);
}

/// The events posted in one turn. It lives on the stack, so a machine's value has no queue in it.
template <class Chart, bool is_needed = any_hook_posts(typename Chart::States{})>
class PostedEvents {
public:
    template <class Event>
    void post(Event event, std::string_view sender) {
        if (size_ == posts_.size()) fail_on_runaway_chain();
        posts_[size_].event.put(std::move(event));
        posts_[size_++].sender = sender;
    }

    /// In order, including whatever is posted meanwhile.
    template <class Deliver>
    void deliver_all(Deliver deliver) {
        for (std::size_t next = 0; next < size_; ++next) posts_[next].event.visit(deliver);
    }

private:
    struct Post {
        OneOf<typename Chart::Events> event;
        std::string_view sender;
    };

    [[noreturn]] void fail_on_runaway_chain() const {
        std::string problem = "hooks keep posting events:";
        for (const Post& post : posts_) problem.append(" ").append(post.sender);
        fail(Chart::name, problem);
    }

    std::array<Post, 16> posts_{};
    std::size_t size_ = 0;
};

/// A chart whose hooks post nothing pays nothing.
template <class Chart>
class PostedEvents<Chart, false> {
public:
    template <class Deliver>
    void deliver_all(Deliver /*deliver*/) {}
};

}  // namespace fsm::detail
