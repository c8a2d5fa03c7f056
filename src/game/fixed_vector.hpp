#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <stdexcept>

namespace dusk {

/// A vector with its room built in, so that a tick never allocates. Room that is not in use is never touched, so a
/// copy costs only what it holds.
template <class T, std::size_t capacity>
class FixedVector {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    FixedVector() {}
    FixedVector(const FixedVector& other) { *this = other; }
    FixedVector& operator=(const FixedVector& other) {
        if (this != &other) std::uninitialized_copy(other.begin(), other.end(), begin());
        size_ = other.size_;
        return *this;
    }
    ~FixedVector() = default;

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == capacity; }

    T* begin() { return items_; }
    T* end() { return items_ + size_; }
    const T* begin() const { return items_; }
    const T* end() const { return items_ + size_; }
    T& operator[](std::size_t index) { return items_[checked(index, size_)]; }
    const T& operator[](std::size_t index) const { return items_[checked(index, size_)]; }

    /// Throws when full: ask first.
    void push_back(const T& item) {
        std::construct_at(items_ + checked(size_, capacity), item);
        ++size_;
    }
    void clear() { size_ = 0; }

    /// Calls `is_done` once on each item, in order; it may change the item. Those that remain keep their order.
    template <class Predicate>
    void erase_if(Predicate is_done) {
        T* kept = begin();
        for (T& item : *this) {
            if (!is_done(item)) *kept++ = item;
        }
        size_ = static_cast<std::size_t>(kept - begin());
    }

    bool operator==(const FixedVector& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    static std::size_t checked(std::size_t index, std::size_t bound) {
        if (index >= bound) throw std::out_of_range("FixedVector");
        return index;
    }

    std::size_t size_ = 0;
    union {  // a union's member is not constructed until it is asked to be
        T items_[capacity];
    };
};

}  // namespace dusk
