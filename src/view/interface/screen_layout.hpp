// What each screen wants round its own picture: the bars at the top and the bottom, and its place among the others.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "view/interface/kit.hpp"
#include "view/snapshot.hpp"

namespace dusk {

struct ScreenLayout {
    /// How far right the bag is moved while no other panel is open beside it.
    static constexpr int lone_bag_centring = 177;

    bool is_overlay = false;                             // it dims the backdrop, and has the trail above it
    bool hides_menus_beneath = false;                    // it is a whole page
    std::vector<std::string> trail;                      // its part of the stack in words, such as "Bag", "Herb"
    std::optional<std::vector<std::string_view>> hints;  // text keys for the bottom bar; without them there is no bar
    std::string_view note;                               // a text key for the left end of that bar
    std::optional<int> centring;  // how far right the open panels are moved, to keep them in the middle together
};

/// One for each screen of the stack, from the bottom up.
std::vector<ScreenLayout> layouts_of(const InterfaceKit& kit, const Snapshot& snapshot);

}  // namespace dusk
