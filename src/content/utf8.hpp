// Reads UTF-8 one character at a time.
#pragma once

#include <algorithm>
#include <bit>
#include <string_view>

#include "content/strings.hpp"

namespace dusk {

inline constexpr char32_t replacement_character = 0xfffd;

/// Takes a character off the front of `text`, which must not be empty. A file's name may hold bytes that are not
/// UTF-8, and those give the replacement character.
constexpr char32_t take_character(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(first);  // 0 for ASCII
    text.remove_prefix(1);
    if (length == 0) return first;
    if (length == 1 || length > 4) return replacement_character;

    char32_t character = first & (0x7fU >> static_cast<unsigned>(length));
    for (int taken = 1; taken < length; ++taken) {
        if (text.empty() || !continues_character(text.front())) return replacement_character;
        character = character << 6U | (static_cast<unsigned char>(text.front()) & 0x3fU);
        text.remove_prefix(1);
    }
    return character;
}

constexpr char32_t first_character(std::string_view text) { return take_character(text); }

constexpr bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80U; });
}

/// Chinese, Japanese and Korean characters and their punctuation, which each fill a square.
constexpr bool is_wide(char32_t character) {
    return (character >= 0x2e80 && character <= 0xd7af) || (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff60) || (character >= 0x20000 && character <= 0x3ffff);
}

constexpr bool has_wide_character(std::string_view text) {
    while (!text.empty()) {
        if (is_wide(take_character(text))) return true;
    }
    return false;
}

}  // namespace dusk
