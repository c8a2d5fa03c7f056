// Where a lesson is played: a flat floor, a few props, and what comes of the puppet's orders.
#pragma once

#include "game/fixed_vector.hpp"
#include "game/journal.hpp"
#include "game/lesson.hpp"
#include "lessons/puppet.hpp"

namespace dusk::lessons {

/// Its places are sub-pixels of the picture.
struct Yard {
    // In px.
    static constexpr int left_end = 96;
    static constexpr int right_end = 616;
    static constexpr int hand_height = 30;
    static constexpr int throw_every = 80;  // ticks

    struct Prop : Lesson::Prop {
        static constexpr int mend_ticks = 120;  // so that no goal is ever out of reach
        int broken_for = 0;                     // 0 while it is whole

        Box box() const;
        bool operator==(const Prop&) const = default;
    };
    /// Her bullet, or the thrower's ball.
    struct Missile {
        Vec at;
        int speed = 0;
        int ticks_left = 0;
        bool is_hers = false;

        bool operator==(const Missile&) const = default;
    };

    explicit Yard(const Lesson::Step& step);

    /// Tells her what is pressed, and forgets her last orders.
    void begin_tick(Intent intent, Buttons pressed);
    /// Carries out her new ones.
    void end_tick(Journal& journal);

    Box body() const;
    /// What her sword cuts, while `is_cutting`.
    Box reach() const;
    bool is_cutting() const;

    bool operator==(const Yard&) const = default;

    Puppet her;
    Vec was;  // her feet, a tick ago
    Puppet::Orders last_orders;
    int hands_age = 0;  // how far through their movement her hands are
    int dodge_age = 0;
    int thrower_age = 0;
    bool is_hit = false;  // she hears of it in the next tick
    FixedVector<Prop, Lesson::Prop::most> props;
    FixedVector<Missile, 2 * Lesson::Prop::most> missiles;

    // In this tick.
    std::optional<Prop::Kind> broke;
    std::optional<Hands> interrupted;
    bool has_blocked = false;

private:
    void move_hands(Journal& journal);
    void move_feet(Journal& journal);
    void work_props(Journal& journal);
    /// True once it is spent.
    bool fly(Missile& missile, Journal& journal);
    void strike(Prop& prop, bool is_thrust, Journal& journal);
    bool is_under_a_beam(Vec feet) const;
    void cue(Journal& journal, CueKind kind) const { journal.cue({kind, her.feet, her.facing}); }
};

}  // namespace dusk::lessons
