#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace dusk {

/// What the line of keys at the foot of the inspector offers, in its order. Each has a key, and can be clicked.
enum class InspectorControl : std::uint8_t { toggle, boxes, pick, freeze, back, forward, slow, rewind, save };
inline constexpr std::array<std::string_view, 9> inspector_control_names{"close",   "boxes", "pick",   "freeze", "back",
                                                                         "forward", "slow",  "rewind", "save"};

}  // namespace dusk
