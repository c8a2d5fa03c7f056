// Optional: a breadth-first search of every value that inputs can lead to. It suits anything that can be copied and
// compared, such as a whole game. For a machine and its events, search.hpp sets it up.
#pragma once

#include <algorithm>
#include <limits>
#include <string>
#include <unordered_set>
#include <vector>

namespace fsm {

template <class Input>
struct Exploration {
    std::string broken_rule;    // empty if none was broken
    std::vector<Input> inputs;  // no shorter series breaks a rule
    std::size_t values = 0;     // how many different ones were found
    bool is_complete = false;   // whether every reachable value was tried with every input
};

/// `step(value, input)` changes a copy, and `check(value)` judges each new value once. Each returns the name of a
/// rule that it saw broken, or an empty string. The search gives up when it has found more than `limit` values.
template <class Value, class Input, class Step, class Check, class Hash>
Exploration<Input> explore(const Value& start, const std::vector<Input>& inputs, Step step, Check check, Hash hash,
                           std::size_t limit = (std::numeric_limits<std::size_t>::max)()) {
    struct Node {
        const Value* value;
        std::size_t from;
        std::size_t input;
    };
    std::unordered_set<Value, Hash> seen(0, hash);
    std::vector<Node> nodes{{&*seen.insert(start).first, 0, 0}};

    // Nodes are taken in the order that they were found, so no way to one is shorter.
    const auto broken = [&](std::string rule, Node last) {
        Exploration<Input> result{std::move(rule), {inputs[last.input]}, nodes.size()};
        for (std::size_t at = last.from; at != 0; at = nodes[at].from) result.inputs.push_back(inputs[nodes[at].input]);
        std::reverse(result.inputs.begin(), result.inputs.end());
        return result;
    };

    if (const auto rule = check(start); !rule.empty()) return {std::string(rule), {}, 1};
    for (std::size_t from = 0; from < nodes.size(); ++from) {
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            Value next = *nodes[from].value;
            if (const auto rule = step(next, inputs[input]); !rule.empty())
                return broken(std::string(rule), {nullptr, from, input});
            const auto [where, is_new] = seen.insert(std::move(next));
            if (!is_new) continue;
            nodes.push_back({&*where, from, input});
            if (const auto rule = check(*where); !rule.empty()) return broken(std::string(rule), nodes.back());
            if (nodes.size() > limit) return {{}, {}, nodes.size()};
        }
    }
    return {{}, {}, nodes.size(), true};
}

/// Mixes whole numbers into one, for the `hash` of a search.
template <class... Numbers>
constexpr std::size_t hash_of(Numbers... numbers) {
    std::size_t hash = 0;
    ((hash = (hash ^ static_cast<std::size_t>(numbers)) * 0x01000193U + 1), ...);
    return hash;
}

}  // namespace fsm
