// From her state to her picture. Nothing here remembers or draws, so a rewind or a new tuning just works.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content.hpp"
#include "view/hero/recent.hpp"

namespace dusk {

/// All that a pose is chosen from.
struct PoseClues {
    const HeroData& hero;
    const Content& content;
    const Recent& recent;
    int x;  // where she is drawn, which may be between two ticks
};

/// How far through an animation she is. Its frames share `length` equally, however many there are.
struct Progress {
    int done = 0;
    int length = 1;
};

/// One layer of her picture.
struct Cel {
    std::string tag;
    Progress progress;
};

/// Her idle loop, in ticks. It is only for show, so it is not in the tuning.
inline constexpr int two_breaths = 192;

/// The arc of a swing lasts through its last two thirds: the active ticks, and the recovery.
constexpr std::optional<Progress> arc_during(Progress swing) {
    const int third = swing.length / 3;
    if (swing.done < third) return std::nullopt;
    return Progress{swing.done - third, 2 * third};
}

struct HeroPose {
    Cel legs;
    Cel upper;
    std::optional<Cel> arc;
};

HeroPose pose_of(const PoseClues& clues);

/// Whether the tables choose this leaf state's animations. One that they leave out loops an animation of its own name.
bool has_pose_row(std::string_view state);
/// Every tag that the tables can name.
std::vector<std::string> pose_tags();

}  // namespace dusk
