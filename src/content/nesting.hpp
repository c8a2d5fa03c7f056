// Limits on the shape of a TOML or JSON file. They are checked before it is parsed, because the parsers and their
// trees use the stack for each level, and about a hundred bytes for each value.
#pragma once

#include <filesystem>
#include <string_view>

namespace dusk {

inline constexpr std::size_t max_nesting = 32;  // of brackets, and of the parts of a dotted key
inline constexpr int max_keys_in_braces = 10'000;
inline constexpr int max_values = 200'000;

/// Throws a FileError at the line where a limit is passed. Bad syntax is left to the parser.
void check_nesting(std::string_view text, const std::filesystem::path& file);

}  // namespace dusk
