// How, and how well, a test player plays. Times are in ticks.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace dusk {

/// All but the first have one trick, which should not be enough.
enum class Style : std::uint8_t { all_round, runner, masher, turtle, sniper };

struct Skill {
    std::string_view name;
    Style style = Style::all_round;
    int reaction = 15;        // an attack goes unanswered until its warning has shown for this long
    int lapses = 0;           // per cent of attacks that she does not answer at all
    int haste = 2;            // she answers up to this much too early, which can turn a parry into a block
    int fumbles = 0;          // per cent of jumps in which she lets go of the button too soon
    int breather = 0;         // the pause after each combo
    int sizing_up = 0;        // the pause before each jump
    int key_pace = 8;         // from one press to the next, in a menu or on the item keys
    int reading = 0;          // the pause at each sign, and at each line of a talk
    int curiosity = 900;      // the longest detour that she makes for a pickup or a secret
    bool runs = true;         // otherwise only where a jump, a thrust or a danger needs it
    bool counts_hits = true;  // and so stops short of the one that a bandit would answer
};

inline constexpr Skill expert{.name = "expert"};

/// A guess at someone who plays for the first time, but does as the prompts say.
inline constexpr Skill newcomer{.name = "newcomer",
                                .reaction = 25,
                                .lapses = 25,
                                .haste = 10,
                                .fumbles = 10,
                                .breather = 50,
                                .sizing_up = 20,
                                .key_pace = 30,
                                .reading = 180,
                                .curiosity = 240,
                                .runs = false,
                                .counts_hits = false};

inline constexpr Skill runner{.name = "runner", .style = Style::runner, .curiosity = 0};
inline constexpr Skill masher{.name = "masher", .style = Style::masher};
inline constexpr Skill turtle{.name = "turtle", .style = Style::turtle};
inline constexpr Skill sniper{.name = "sniper", .style = Style::sniper};

inline constexpr std::array all_skills{expert, newcomer, runner, masher, turtle, sniper};

}  // namespace dusk
