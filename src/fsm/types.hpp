// Lists of types, and types' names: the two tools that the rest of the library is built with.
#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

namespace fsm {

template <class... Types>
struct List {};

namespace detail {

/// The compiler spells `T` out in the function's own signature, so a state needs no line to name itself.
template <class T>
constexpr auto spell() {
    std::string_view text = __PRETTY_FUNCTION__;  // "... [with T = game::Idle]"
    text.remove_suffix(1);
    return text.substr(text.find_last_of(": ") + 1);
}

/// Carries a type as a value, so that a generic lambda can receive it.
template <class T>
using Tag = std::type_identity<T>;

template <class T, class... Types>
constexpr bool contains(List<Types...> /*types*/) {
    return (std::is_same_v<T, Types> || ...);
}

template <class T, class... Bases>
constexpr bool inherits_any(List<Bases...> /*bases*/) {
    return (std::is_base_of_v<Bases, T> || ...);
}

template <class... Types, class Visit>
constexpr void for_each(List<Types...> /*types*/, [[maybe_unused]] Visit visit) {
    (visit(Tag<Types>{}), ...);
}

/// Never defined: `decltype((a + b + ...))` joins lists, which is how they are filtered.
template <class... Left, class... Right>
List<Left..., Right...> operator+(List<Left...>, List<Right...>);

template <bool keep, class T>
using Keep = std::conditional_t<keep, List<T>, List<>>;

/// Never defined: they take a list apart inside `decltype`.
template <class First, class... Rest>
Tag<First> first(List<First, Rest...>);
template <class... Types>
Tag<std::variant<Types...>> variant_of(List<Types...>);

/// Like std::visit, which doubles in cost above 11 alternatives. This fold compiles to a plain switch.
template <class Variant, class Visit>
constexpr void visit(Variant& variant, Visit visitor) {
    [&]<std::size_t... index>(std::index_sequence<index...>) {
        (void)((variant.index() == index && (visitor(*std::get_if<index>(&variant)), true)) || ...);
    }(std::make_index_sequence<std::variant_size_v<std::remove_const_t<Variant>>>{});
}

}  // namespace detail

/// A state's or event's name without its namespaces.
template <class T>
inline constexpr std::string_view name_of = detail::spell<T>();

/// Stands where there is no state or event to name.
using Nothing = std::monostate;
template <>
inline constexpr std::string_view name_of<Nothing>{};

}  // namespace fsm
