// What the two proofs share, beside the library's search.
#pragma once

#include <fmt/format.h>

#include "fsm/coverage.hpp"
#include "fsm/explore.hpp"
#include "game/journal.hpp"

namespace dusk {

inline void tick_off(fsm::Coverage& coverage, const Journal& journal) {
    if (coverage.is_full()) return;
    for (const Journal::Entry& entry : journal.entries()) coverage.observe(entry.report);
}

/// Empty if no rule was broken. `to_string` of an input is one line.
template <class Input>
std::string counter_example(const fsm::Exploration<Input>& found) {
    if (found.broken_rule.empty()) return {};
    std::string text = fmt::format("'{}' is broken by this shortest input:\n", found.broken_rule);
    for (const Input& input : found.inputs) text += fmt::format("  {}\n", to_string(input));
    return text;
}

}  // namespace dusk
