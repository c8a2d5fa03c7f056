// The talks of assets/data/story.toml. Their words are in the text files, so a game plays alike in every language.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/geometry.hpp"

namespace dusk {

inline constexpr std::size_t max_answers = 64;
/// Those that she has given, by their place in `Story::answers`.
using Answers = std::bitset<max_answers>;

/// One step of a talk: someone speaks, she chooses an answer, or the boss makes his entrance.
struct Line {
    enum class Kind : std::uint8_t { speech, choice, entrance };

    struct Choice {
        std::size_t answer = 0;
        std::string text;
    };

    static constexpr int entrance_ticks = 5 * ticks_per_second / 2;

    Kind kind = Kind::speech;
    std::string speaker;
    std::string mood;
    std::string text;  // a key of the text files
    std::vector<Choice> choices;
    std::optional<std::size_t> needs;  // it is left out unless she has given this answer

    bool is_said_after(const Answers& given) const { return !needs || given.test(*needs); }
};

/// A list of lines has no jumps, so every talk comes to an end.
struct Talk {
    enum class Start : std::uint8_t { arrival, fight, victory };

    std::string name;
    Start start = Start::arrival;
    std::string person;   // who stands there, if anyone does
    bool leaves = false;  // he goes when it is over
    std::vector<Line> lines;
    std::string file;  // where it is written, for errors
    int line = 0;
};

struct Story {
    std::string hero;  // her name as a speaker
    std::vector<Talk> talks;
    std::vector<std::string> answers;
    std::vector<Line> epilogue;

    std::optional<std::size_t> find_talk(std::string_view name) const {
        const auto found = std::ranges::find(talks, name, &Talk::name);
        return found != talks.end() ? std::optional<std::size_t>(found - talks.begin()) : std::nullopt;
    }
    std::optional<std::size_t> find_answer(std::string_view name) const {
        const auto found = std::ranges::find(answers, name);
        return found != answers.end() ? std::optional<std::size_t>(found - answers.begin()) : std::nullopt;
    }
};

}  // namespace dusk
