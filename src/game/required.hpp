#pragma once

namespace dusk {

/// A field with no default, so that a row of a table does not compile if it leaves the field out.
template <class T>
class Required {
public:
    constexpr Required(T value) : value_(value) {}
    constexpr operator T() const { return value_; }

private:
    T value_;
};

}  // namespace dusk
