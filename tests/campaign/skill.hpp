// How well a test player plays. Times are in ticks.
#pragma once

namespace dusk {

struct Skill {
    int reaction = 0;   // an attack goes unanswered until its warning has shown for this long
    int lapses = 0;     // per cent of attacks that she does not answer at all
    int haste = 0;      // she answers up to this much too early, which turns a parry into a block
    int fumbles = 0;    // per cent of jumps in which she lets go of the button too soon
    int breather = 0;   // the pause after each combo
    int sizing_up = 0;  // the pause before each jump
    int key_pace = 0;   // from one press to the next, in a menu or on the item keys
    int reading = 0;    // the pause at each sign
    int curiosity = 0;  // the longest detour that she makes for a pickup or a secret
    bool runs = false;  // otherwise only where a jump or a thrust needs it
};

inline constexpr Skill expert{.reaction = 15, .key_pace = 8, .curiosity = 900, .runs = true};

/// A guess at someone who plays for the first time, but does as the signs say.
inline constexpr Skill newcomer{.reaction = 25,
                                .lapses = 25,
                                .haste = 10,
                                .fumbles = 10,
                                .breather = 50,
                                .sizing_up = 20,
                                .key_pace = 30,
                                .reading = 180,
                                .curiosity = 240};

}  // namespace dusk
