#pragma once

#include <string_view>

namespace dusk {

/// The files assets/sounds/effects/NAME_1.ogg and so on. The simulation only passes it on, in a cue.
struct Sound {
    /// There is no default, so a kind or a move that leaves one out does not compile.
    constexpr Sound(const char* file, int how_many = 1) : name(file), takes(how_many) {}

    std::string_view name;
    int takes;  // what is heard often has several, so that it does not wear
};

}  // namespace dusk
