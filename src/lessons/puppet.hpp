// The body that a lesson's small hero commands. It has no rules of its own: it does whatever it is told, however
// senseless, so that a fault in the hero's code can be seen.
#pragma once

#include <array>
#include <string_view>

#include "fsm/answer.hpp"
#include "game/geometry.hpp"

namespace dusk::lessons {

// In px a second.
inline constexpr int crawl_speed = 50;
inline constexpr int walk_speed = 110;
inline constexpr int run_speed = 190;
inline constexpr int jump_speed = 426;

// In ticks. They are slower than the real hero's, so that there is time to do something in the middle of one.
inline constexpr int draw_ticks = 8;
inline constexpr int swing_ticks = 30;
inline constexpr int thrust_ticks = 24;
inline constexpr int sheathe_ticks = 16;
inline constexpr int shoot_ticks = 24;
inline constexpr int drink_ticks = 45;
inline constexpr int hurt_ticks = 30;
inline constexpr int dodge_ticks = 24;

enum class Hands : std::uint8_t { free, draw, swing, thrust, sheathe, shoot, drink, hurt };
inline constexpr std::array<std::string_view, 8> hands_names{"free",    "draw",  "swing", "thrust",
                                                             "sheathe", "shoot", "drink", "hurt"};

/// How long it takes if nothing interrupts it.
constexpr int ticks_of(Hands hands) {
    constexpr std::array ticks{1,           draw_ticks,  swing_ticks, thrust_ticks, sheathe_ticks,
                               shoot_ticks, drink_ticks, hurt_ticks};
    return ticks.at(static_cast<std::size_t>(hands));
}

/// What happens to her in this tick.
struct Pad {
    // Held.
    int direction = 0;
    bool run = false;
    bool down = false;  // or there is no room to stand
    bool defend = false;
    // Just pressed.
    bool jump = false;
    bool attack = false;
    bool shoot = false;
    bool dodge = false;
    bool potion = false;

    bool has_steered = false;  // direction, run or down has changed
    bool was_hit = false;

    bool operator==(const Pad&) const = default;
};

struct Puppet {
    // These last one tick. Each answers `handled`, so that a handler that only gives an order is one line.
    fsm::Outcome move(int speed) { return order(&Orders::speed, pad.direction * speed); }
    fsm::Outcome squat() { return order(&Orders::is_low, true); }
    fsm::Outcome crawl() {
        squat();
        return move(crawl_speed);
    }
    fsm::Outcome hold_shield() { return order(&Orders::has_shield_up, true); }
    fsm::Outcome dodge() { return order(&Orders::is_dodging, true); }
    /// Only the movement: it cuts nothing.
    fsm::Outcome show(Hands hands) { return order(&Orders::hands, hands); }
    fsm::Outcome swing() { return cut(Hands::swing); }
    fsm::Outcome thrust() { return cut(Hands::thrust); }
    /// At a walk or a run, as the player asks.
    fsm::Outcome steer() { return move(pad.run ? run_speed : walk_speed); }

    // These run their course.
    void jump() { velocity.y = -px_per_second(jump_speed); }
    void fire() {
        if (recoil == 0) recoil = shoot_ticks;
    }

    bool is_airborne() const { return feet.y < floor || velocity.y < 0; }
    bool operator==(const Puppet&) const = default;

    Pad pad;
    bool hit_box = false;  // while it is on, whatever is in front of her is cut
    bool has_headroom = true;

    // The rest is the yard's business.
    static constexpr int floor = px(296);
    struct Orders {
        int speed = 0;
        bool is_low = false;
        bool has_shield_up = false;
        bool is_dodging = false;
        bool cuts = false;
        Hands hands = Hands::free;

        bool operator==(const Orders&) const = default;
    };
    Orders orders;
    Vec feet;
    Vec velocity;
    int facing = 1;
    int recoil = 0;

private:
    template <class Value>
    fsm::Outcome order(Value Orders::* field, Value value) {
        orders.*field = value;
        return fsm::handled;
    }
    fsm::Outcome cut(Hands hands) {
        orders.cuts = true;
        return show(hands);
    }
};

}  // namespace dusk::lessons
