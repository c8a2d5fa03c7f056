// Taking a line apart, such as a scenario's.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "content/strings.hpp"
#include "content/suggest.hpp"
#include "platform/from_chars.hpp"

namespace dusk {

/// A fault in one line. Whoever reads the line adds the file and its number.
struct LineError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using Words = std::vector<std::string>;

inline void need_words(const Words& words, std::size_t least, std::size_t most, std::string_view usage) {
    if (words.size() < least || words.size() > most) throw LineError(fmt::format("write this as: {}", usage));
}

template <class Number>
Number parse_number(std::string_view word, Number least, Number most) {
    Number value{};
    const std::string_view digits = word.substr(word.starts_with('+') ? 1 : 0);
    const auto [end, error] = platform::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc{} && end == digits.data() + digits.size() && value >= least && value <= most) return value;
    throw LineError(fmt::format("'{}' should be a {}number from {} to {}", word,
                                std::is_integral_v<Number> ? "whole " : "", least, most));
}

/// Where `word` is among `names`, in any letter case.
template <class Names>
std::size_t choose(std::string_view word, const Names& names, std::string_view what) {
    const auto found = std::ranges::find(names, lower_case(word), [](const auto& name) { return lower_case(name); });
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw LineError(fmt::format("there is no {} '{}'{}; choose from {}", what, word, did_you_mean(word, names),
                                fmt::join(names, ", ")));
}

}  // namespace dusk
