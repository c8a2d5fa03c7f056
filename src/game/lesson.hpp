// A lesson, as assets/data/lessons.toml describes it. src/lessons plays it.
#pragma once

#include <string>
#include <vector>

#include "game/condition.hpp"
#include "game/geometry.hpp"
#include "game/input.hpp"
#include "game/items/items.hpp"

namespace dusk {

inline constexpr std::size_t max_lessons = 16;

struct Lesson {
    /// The designer's faces.
    static constexpr std::array<std::string_view, 4> moods{"calm", "eager", "shocked", "pleased"};

    /// A thing in the yard. All but the last two can be broken.
    struct Prop {
        enum class Kind : std::uint8_t { post, armour, vase, lantern, beam, thrower };
        static constexpr std::array<std::string_view, 6> names{"post", "armour", "vase", "lantern", "beam", "thrower"};
        static constexpr std::size_t most = 8;

        Kind kind{};
        int x = 0;  // in px

        bool operator==(const Prop&) const = default;
    };

    struct Goal {
        static constexpr std::size_t most = 4;

        std::string text;  // a key
        std::vector<Condition> conditions;
        int ticks = 1;  // for which they must all hold, without a break
    };

    /// A line of a version's source. A gap between two parts has no number.
    struct SourceLine {
        int number = 0;
        std::string text;
        bool is_marked = false;
    };

    struct Step {
        enum class Kind : std::uint8_t { say, play, read, summary };

        Kind kind{};
        std::string version;  // that is played or read, such as "flawed/enum"

        // Of a page.
        std::string text;  // a key
        std::string mood;
        std::vector<SourceLine> lines;

        // Of play.
        Buttons buttons;
        int start = 0;  // in px
        std::vector<Prop> props;
        std::vector<ItemId> items;
        std::vector<Goal> goals;  // met in order

        bool is_page() const { return kind != Kind::play; }
        /// Then its last goal is the fault, which counts whenever it happens.
        bool is_flawed() const { return version.starts_with("flawed/"); }
    };

    /// The key of one of its own texts, such as "title".
    std::string key(std::string_view text) const { return "lessons." + name + "." + std::string(text); }

    std::string name;
    std::string next_file;    // to read in the real game
    std::vector<Step> steps;  // the last is the summary
};

}  // namespace dusk
