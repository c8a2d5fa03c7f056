#include "content/nesting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "content/file_error.hpp"

namespace dusk {
namespace {

/// The place after the string that starts at `start`. JSON's strings are one of TOML's four kinds.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string_view triple = quote == '"' ? R"(""")" : "'''";
    const std::string_view mark = triple.substr(0, text.substr(start).starts_with(triple) ? 3 : 1);
    std::size_t at = start + mark.size();
    while (at < text.size() && (text[at] != quote || !text.substr(at).starts_with(mark)))
        at += quote == '"' && text[at] == '\\' ? 2 : 1;
    // The text between triple quotes may itself end in quotes.
    return mark.size() == 1 ? at + 1 : text.find_first_not_of(quote, at);
}

/// The place of the next character after `at` that is not in a string or a comment.
std::size_t next_place(std::string_view text, std::size_t at) {
    if (text[at] == '"' || text[at] == '\'') return end_of_string(text, at);
    return text[at] == '#' ? text.find('\n', at) : at + 1;
}

}  // namespace

void check_nesting(std::string_view text, const std::filesystem::path& file) {
    std::vector<int> keys;  // how many there are so far within each open bracket
    std::size_t key_parts = 1;
    int values = 0;
    for (std::size_t at = 0; at < text.size(); at = next_place(text, at)) {
        const auto is_one_of = [&](auto... marks) { return ((text[at] == marks) || ...); };
        const auto refuse = [&](std::string_view excess, auto most) {
            throw FileError(file, 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                            fmt::format("this has too many {}; the most is {}", excess, most));
        };
        if (!is_one_of('[', ']', '{', '}', '=', ':', ',', '.', '\n')) continue;
        if (is_one_of('[', '{')) keys.push_back(0);
        if (is_one_of(']', '}') && !keys.empty()) keys.pop_back();
        key_parts = is_one_of('.') ? key_parts + 1 : 1;

        if (keys.size() > max_nesting) refuse("brackets inside one another", max_nesting);
        if (key_parts > max_nesting) refuse("parts in one dotted key", max_nesting);
        if (is_one_of('=', ':') && !keys.empty() && ++keys.back() > max_keys_in_braces)
            refuse("keys in one pair of braces", max_keys_in_braces);
        if (is_one_of('[', '{', '=', ',', '.') && ++values > max_values) refuse("values", max_values);
    }
}

}  // namespace dusk
