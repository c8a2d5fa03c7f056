// The names of states and events, read from the compiler so that no type needs a line to name itself.
#pragma once

#include <cstddef>
#include <string_view>
#include <variant>

namespace fsm {
namespace detail {

/// The compiler spells `T` out in this function's signature: GCC as "signature_of() [with T = game::Idle]", Clang
/// without the "with", and MSVC as "signature_of<struct game::Idle>(void)".
template <class T>
constexpr auto signature_of() {
#if defined(_MSC_VER) && !defined(__clang__)
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

/// The type in such a signature, without its scopes and spelled alike for every compiler:
/// "struct a::Holding<struct b::Sword>" becomes "Holding<Sword>".
class ShortName {
public:
    constexpr explicit ShortName(const char* signature) : next_(signature) {
        while (*next_ != '=' && *next_ != '<') ++next_;
        read_until(*next_++ == '<' ? '>' : ']');
    }
    constexpr std::string_view text() const { return {letters_, size_}; }

private:
    constexpr void read_until(char closer) {
        std::size_t word_start = size_;
        for (char letter = take(); letter != closer && letter != '\0'; letter = take()) {
            if (letter == ':') {  // what was read of this word is a scope
                size_ = word_start;
            } else if (letter == ' ') {
                if (size_ > word_start) word_start = end_word(word_start);
            } else if (letter == ',') {
                add(',');
                add(' ');
                word_start = size_;
            } else {
                const std::string_view word(letters_ + word_start, size_ - word_start);
                const bool is_operator = letter == '<' && (word == "operator" || word == "operator<");
                add(letter);
                if (!is_operator) read_group(letter);
            }
        }
    }

    /// Keeps a space only between two words, as in "unsigned int". Returns where the next word starts.
    constexpr std::size_t end_word(std::size_t start) {
        const std::string_view word = text().substr(start);
        if (word == "struct" || word == "class" || word == "enum" || word == "union") return size_ = start;
        const bool is_in_scope = word.ends_with(')');  // as in "Guard::patrol() const::Local"
        if (is_in_scope || *next_ == '>' || *next_ == '*' || *next_ == '&') return start;
        add(' ');
        return size_;
    }

    /// If `opener` begins brackets or quotes, reads to their end.
    constexpr void read_group(char opener) {
        char closer = opener;
        switch (opener) {
            case '<': closer = '>'; break;
            case '(': closer = ')'; break;
            case '[': closer = ']'; break;
            case '{': closer = '}'; break;
            case '`': closer = '\''; break;  // MSVC writes `anonymous namespace'
            case '\'':
            case '"': break;
            default: return;
        }
        closer == opener ? copy_until(closer) : read_until(closer);
        add(closer);
    }

    /// For a template argument in quotes, such as ':'.
    constexpr void copy_until(char quote) {
        for (char letter = take(); letter != quote && letter != '\0'; letter = take()) {
            add(letter);
            if (letter == '\\') add(take());
        }
    }

    constexpr char take() { return *next_ != '\0' ? *next_++ : '\0'; }

    /// A name that is too long is cut short.
    constexpr void add(char letter) {
        if (size_ < sizeof letters_) letters_[size_++] = letter;
    }

    const char* next_;
    char letters_[1024]{};
    std::size_t size_ = 0;
};

/// A name in just the room that it needs, so that nothing else is in the program. A zero follows it.
template <std::size_t size>
struct Letters {
    char text[size + 1]{};

    constexpr explicit Letters(std::string_view name) { name.copy(text, size); }
};

template <class T>
struct NameOf {
    static constexpr ShortName name{signature_of<T>()};
    static constexpr std::size_t size = name.text().size();
    static constexpr Letters<size> letters{name.text()};
};

}  // namespace detail

/// A state's or event's name without its namespaces.
template <class T>
inline constexpr std::string_view name_of{detail::NameOf<T>::letters.text, detail::NameOf<T>::size};

/// Stands where there is no state or event to name.
using Nothing = std::monostate;
template <>
inline constexpr std::string_view name_of<Nothing>{};

}  // namespace fsm
