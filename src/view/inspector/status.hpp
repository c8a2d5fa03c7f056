#pragma once

#include <string>

#include "view/inspector/pick.hpp"

namespace dusk {

/// How the game is being looked at. None of it is part of the game, or can change it.
struct Status {
    bool inspecting = false;
    bool showing_boxes = false;
    bool frozen = false;
    bool slow = false;
    bool rewinding = false;
    Pick pick;

    std::string notice;  // news that soon goes, such as where a run was saved
    std::string fault;   // a bad edit or a failed expectation, which stays while it is true

    bool operator==(const Status&) const = default;
};

}  // namespace dusk
