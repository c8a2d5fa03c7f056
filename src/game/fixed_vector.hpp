#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace dusk {

/// A vector with its room built in, so that a tick never allocates and a copy of the game is one block.
template <class T, std::size_t capacity>
class FixedVector {
public:
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == capacity; }

    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }
    T& operator[](std::size_t index) { return items_.at(index); }
    const T& operator[](std::size_t index) const { return items_.at(index); }

    /// Throws when full: ask first.
    void push_back(const T& item) {
        items_.at(size_) = item;
        ++size_;
    }
    void clear() { size_ = 0; }

    /// Calls `is_done` once on each item, in order; it may change the item. Those that remain keep their order.
    template <class Predicate>
    void erase_if(Predicate is_done) {
        std::size_t kept = 0;
        for (T& item : *this) {
            if (!is_done(item)) items_.at(kept++) = item;
        }
        size_ = kept;
    }

    bool operator==(const FixedVector& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    std::array<T, capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace dusk
