// The active state of a machine, or one level of a stack. A leaf contains its ancestors as base classes, so this one
// object holds the whole active path. It is empty in a stopped machine and above the top of a stack.
#pragma once

#include <string>

#include "fsm/hierarchy.hpp"
#include "fsm/one_of.hpp"
#include "fsm/timer.hpp"

namespace fsm::detail {

/// The `load` of `start_in`, for a caller who has no data to fill in.
struct LoadNothing {
    void operator()(const auto&... /*state*/) const {}
};

template <class Chart>
class ActiveLeaf : public OneOf<typename Hierarchy<Chart>::Leaves> {
    using Tree = Hierarchy<Chart>;
    using Storage = OneOf<typename Tree::Leaves>;
    template <class S>
    using Parent = typename Tree::template Parent<S>;

public:
    using TimedLeaves = decltype(with_age(typename Tree::Leaves{}));

    using Storage::Storage;

    /// The first leaf of the one state that has this path or, failing that, this name. Else it is empty.
    static ActiveLeaf called(std::string_view name) {
        bool is_path = false;
        for_each(typename Tree::States{}, [&]<class S>(Tag<S>) { is_path = is_path || has_path<S>(name); });
        int matches = 0;
        ActiveLeaf found;
        for_each(typename Tree::States{}, [&]<class S>(Tag<S>) {
            if (!(is_path ? has_path<S>(name) : name == name_of<S>)) return;
            found.put(typename Tree::template FirstLeaf<S>{});
            ++matches;
        });
        if (matches > 1) found.clear();
        return found;
    }

    template <class S>
    const S* get_if() const {
        const S* found = nullptr;
        this->visit(typename Tree::template LeavesOf<S>{}, [&](const S& state) { found = &state; });
        return found;
    }

    std::string_view name() const {
        std::string_view found;
        this->visit([&]<class Leaf>(const Leaf&) { found = name_of<Leaf>; });
        return found;
    }

    std::string path() const {
        std::string found;
        this->visit([&]<class Leaf>(const Leaf&) { found = path_of<Leaf>(); });
        return found;
    }

    template <class S>
    static std::string path_of() {
        if constexpr (std::is_same_v<Parent<S>, State>) {
            return std::string(name_of<S>);
        } else {
            return path_of<Parent<S>>().append("/").append(name_of<S>);
        }
    }

    /// Of the innermost state that has one, or 0.
    auto age() const {
        decltype(common_age(TimedLeaves{})) found{};
        this->visit(TimedLeaves{}, [&](const auto& leaf) { found = age_of(leaf); });
        return found;
    }

    /// Adds the time that `clock` brings to the age of the leaf and of each ancestor.
    template <class Clock>
    void grow_older(const Clock& clock) {
        this->visit(TimedLeaves{}, [&](auto& leaf) { add_to_ages(leaf, elapsed_in(clock)); });
    }

    /// A state that outlives its own timeout starts its timer again.
    template <class S>
    void restart_timer() {
        this->visit(typename Tree::template LeavesOf<S>{}, [](S& state) { age_of(state) = {}; });
    }

private:
    template <class S>
    static constexpr bool has_path(std::string_view path) {
        if constexpr (std::is_same_v<Parent<S>, State>) {
            return path == name_of<S>;
        } else {
            if (!path.ends_with(name_of<S>)) return false;
            path.remove_suffix(name_of<S>.size());
            return path.ends_with('/') && has_path<Parent<S>>(path.substr(0, path.size() - 1));
        }
    }
};

}  // namespace fsm::detail
