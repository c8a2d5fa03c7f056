#pragma once

#include <array>
#include <cstdint>

#include "game/input.hpp"

namespace dusk {

/// Presses that wait for her: through hit-stop, or for a few ticks after a refusal.
class PressBuffer {
public:
    void press(Button button, int retries) {
        fresh_.add(button);
        tries_left(button) = static_cast<std::uint8_t>(retries + 1);
    }

    /// Whether it has not been offered to her yet.
    bool is_fresh(Button button) const { return fresh_.has(button); }

    /// Uses up one try; false if there was none.
    bool take_try(Button button) {
        fresh_.remove(button);
        if (tries_left(button) == 0) return false;
        --tries_left(button);
        return true;
    }

    void consume(Button button) { tries_left(button) = 0; }

    bool operator==(const PressBuffer&) const = default;

private:
    std::uint8_t& tries_left(Button button) { return tries_left_.at(static_cast<std::size_t>(button)); }

    std::array<std::uint8_t, button_names.size()> tries_left_{};
    Buttons fresh_;
};

}  // namespace dusk
