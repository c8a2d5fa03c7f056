// Lists of types: the tool that the rest of the library is built with.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "fsm/names.hpp"

namespace fsm {

template <class... Types>
struct List {};

namespace detail {

/// Carries a type as a value, so that a function can receive or return it.
template <class T>
using Tag = std::type_identity<T>;

template <class... Types>
constexpr std::size_t length_of(List<Types...> /*types*/) {
    return sizeof...(Types);
}

/// The length of the list if `T` is not in it.
template <class T, class... Types>
constexpr std::size_t index_of(List<Types...> /*types*/) {
    const bool is_here[]{std::is_same_v<T, Types>..., true};
    std::size_t index = 0;
    while (!is_here[index]) ++index;
    return index;
}

template <class T, class... Types>
constexpr bool contains(List<Types...> /*types*/) {
    return (std::is_same_v<T, Types> || ...);
}

/// `__is_base_of` is std::is_base_of_v without the cost of a template. It is false for an event that is no class.
template <class T, class Base>
inline constexpr bool is_or_inherits = std::is_same_v<T, Base> || __is_base_of(Base, T);

template <class T, class Bases>
inline constexpr bool inherits_any = false;
template <class T, class... Bases>
inline constexpr bool inherits_any<T, List<Bases...>> = (is_or_inherits<T, Bases> || ...);

template <class... Types, class Visit>
constexpr void for_each(List<Types...> /*types*/, [[maybe_unused]] Visit visit) {
    (visit(Tag<Types>{}), ...);
}

/// Never defined. Inside `decltype`, `(List<>{} + ... + Keep<test<T>, T>{})` joins lists of one type or none, which
/// filters a pack without recursion.
template <class... Left, class... Right>
List<Left..., Right...> operator+(List<Left...>, List<Right...>);
template <bool keep, class T>
using Keep = std::conditional_t<keep, List<T>, List<>>;

/// A chart may name a list by inheriting it, as in `struct Events : List<Tick> {};`. This is the List itself.
template <class Types>
using AsList = decltype(List<>{} + Types{});

template <class Types>
concept NotEmpty = !std::is_same_v<Types, List<>>;

/// Never defined: it takes a list apart inside `decltype`.
template <class Head, class... Rest>
Tag<Head> first(List<Head, Rest...>);
template <class Types>
using First = typename decltype(first(Types{}))::type;

/// Of classes that inherit one another, the one that no other inherits.
template <class T, class... Others>
inline constexpr bool is_most_derived = ((!std::is_base_of_v<T, Others> || std::is_same_v<T, Others>) && ...);
template <class... Types>
auto most_derived(List<Types...>) -> decltype((List<>{} + ... + Keep<is_most_derived<Types, Types...>, Types>{}));
template <class Types>
using MostDerived = First<decltype(most_derived(Types{}))>;

}  // namespace detail
}  // namespace fsm
