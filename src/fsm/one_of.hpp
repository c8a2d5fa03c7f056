// Room for one object of any of several types, or for none. It stands in for std::variant, whose compile time grows
// with the square of the number of types.
#pragma once

#include <cstdint>
#include <new>

#include "fsm/types.hpp"

namespace fsm::detail {

template <std::size_t... sizes>
constexpr std::size_t largest() {
    std::size_t most = 0;
    ((most = sizes > most ? sizes : most), ...);
    return most;
}

/// For types that are copied byte by byte, as most states are.
template <class... Types>
class PlainOneOf {
public:
    using Index = std::conditional_t<(sizeof...(Types) < 256), std::uint8_t, std::uint16_t>;
    template <class T>
    static constexpr auto index_for = static_cast<Index>(index_of<T>(List<Types...>{}));
    /// The first type is a member of the union below, where a const field would forbid assignment.
    static constexpr bool is_plain =
        (std::is_trivially_copyable_v<Types> && ...) && std::is_move_assignable_v<First<List<Types...>>>;

    constexpr PlainOneOf() : bytes_{} {}
    /// Holds the first type.
    constexpr explicit PlainOneOf(std::in_place_t /*first*/) : first_{}, index_(0) {}

    Index index() const { return index_; }
    bool is_empty() const { return index_ == none; }
    template <class... Some>
    bool holds_any(List<Some...> /*some*/) const {
        return ((index_ == index_for<Some>) || ...);
    }

    /// Only for the type that it holds. `launder` tells the compiler that an object was built in these bytes.
    template <class T>
    T& get() {
        return *std::launder(reinterpret_cast<T*>(bytes_));
    }
    template <class T>
    const T& get() const {
        return *std::launder(reinterpret_cast<const T*>(bytes_));
    }

    template <class T>
    T& put(T object) noexcept {
        clear();
        index_ = index_for<T>;
        return *::new (static_cast<void*>(bytes_)) T(std::move(object));
    }

    void clear() {
        if constexpr (!is_plain) visit([]<class T>(T& object) { object.~T(); });
        index_ = none;
    }

    /// Calls `visitor` with the object, if its type is among `Some`. The fold reads "if it is this type, visit it
    /// and stop" for each of them, and compiles to a plain switch.
    template <class... Some, class Visitor>
    void visit(List<Some...> /*some*/, [[maybe_unused]] Visitor&& visitor) {
        (void)((index_ == index_for<Some> && (static_cast<void>(visitor(get<Some>())), true)) || ...);
    }
    template <class... Some, class Visitor>
    void visit(List<Some...> /*some*/, [[maybe_unused]] Visitor&& visitor) const {
        (void)((index_ == index_for<Some> && (static_cast<void>(visitor(get<Some>())), true)) || ...);
    }
    void visit(auto&& visitor) { visit(List<Types...>{}, visitor); }
    void visit(auto&& visitor) const { visit(List<Types...>{}, visitor); }

    bool operator==(const PlainOneOf& other) const {
        bool is_equal = index_ == other.index_;
        if (is_equal) visit([&]<class T>(const T& object) { is_equal = object == other.get<T>(); });
        return is_equal;
    }

private:
    static constexpr Index none = sizeof...(Types);

    union {
        alignas(Types...) unsigned char bytes_[largest<sizeof(Types)...>()];
        // A constant expression cannot build an object in bytes. This lets a new machine be a constant.
        std::conditional_t<is_plain, First<List<Types...>>, Nothing> first_;
    };
    Index index_ = none;
};

/// For types that own something, and so must be copied, moved and destroyed by their own code.
template <class... Types>
class OwningOneOf : public PlainOneOf<Types...> {
public:
    OwningOneOf() = default;
    explicit OwningOneOf(std::in_place_t /*first*/) { this->put(First<List<Types...>>{}); }
    OwningOneOf(const OwningOneOf& other)
        requires(std::is_copy_constructible_v<Types> && ...)
        : PlainOneOf<Types...>() {
        other.visit([this](const auto& object) { this->put(object); });
    }
    OwningOneOf(OwningOneOf&& other) noexcept { take(other); }
    OwningOneOf& operator=(const OwningOneOf& other)
        requires(std::is_copy_constructible_v<Types> && ...)
    {
        return *this = OwningOneOf(other);
    }
    OwningOneOf& operator=(OwningOneOf&& other) noexcept {
        if (this != &other) take(other);
        return *this;
    }
    ~OwningOneOf() { this->clear(); }

private:
    /// Leaves `other` empty, so that no hook ever meets a state whose data has been moved away.
    void take(OwningOneOf& other) {
        this->clear();
        other.visit([this](auto& object) { this->put(std::move(object)); });
        other.clear();
    }
};

/// Never defined: it turns a list into the class that suits its types.
template <class... Types>
Tag<std::conditional_t<PlainOneOf<Types...>::is_plain, PlainOneOf<Types...>, OwningOneOf<Types...>>> one_of(
    List<Types...>);
template <class Types>
using OneOf = typename decltype(one_of(Types{}))::type;

}  // namespace fsm::detail
