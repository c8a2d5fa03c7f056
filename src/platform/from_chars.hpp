#pragma once

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <string>

namespace dusk::platform {

/// std::from_chars, which the libc++ of Emscripten and of macOS has for whole numbers only.
template <class Number>
std::from_chars_result from_chars(const char* first, const char* last, Number& number) {
    if constexpr (requires { std::from_chars(first, last, number); }) {
        return std::from_chars(first, last, number);
    } else {
        // strtod would also take spaces, a plus sign and hexadecimal. The game never leaves the "C" locale.
        std::string text(first, last);
        text.erase(std::min(text.find_first_not_of("0123456789.eE+-"), text.size()));
        char* end = text.data();
        errno = 0;
        if (!text.starts_with('+')) number = std::strtod(text.c_str(), &end);
        if (end == text.data()) return {first, std::errc::invalid_argument};
        return {first + (end - text.data()), errno == ERANGE ? std::errc::result_out_of_range : std::errc{}};
    }
}

}  // namespace dusk::platform
