// The small world in which the hero's proof plays a tick from any state.
#pragma once

#include <fmt/format.h>

#include "game/world/world.hpp"
#include "scenario/drawn_map.hpp"
#include "support/core_rules.hpp"
#include "support/shipped.hpp"

namespace dusk {

/// The smallest numbers that keep every phase, and no input buffer.
inline Content smallest_content() {
    Content content{shipped().content.tuning, shipped().content.items};
    Tuning& tuning = content.tuning;
    const SwingTuning swing{{1, 1, 1}, 1, 0, 0, 1, {0, -1, 1, 0}};
    SwingTuning thrust = swing;
    thrust.step = 4;
    tuning.hero = {
        .health = 2, .input_buffer = 0, .hurt = 2, .mercy = 1, .knockback = 2, .hazard_damage = 1, .death = 1};
    tuning.ground = {.walk_speed = 2,
                     .run_speed = 3,
                     .crawl_speed = 1,
                     .speed_up = 1,
                     .slow_down = 1,
                     .walk_stride = px(9),
                     .run_stride = px(9)};
    tuning.air = {.jump_speed = px(3),
                  .released_speed = px(1),
                  .gravity = px(2),
                  .apex_speed = 0,
                  .fall_speed = px(2),
                  .air_control = 200,
                  .coyote = 1,
                  .corner_correction = 0};
    tuning.dodge = {.distance = 8, .duration = 2, .untouchable = 1, .cooldown = 1};
    tuning.shield = {.parry = 1, .rearm = 2, .hit_stop = 0};
    tuning.sword = {.draw = 1, .sheathe = 2, .sheathe_hold = 1, .combo = {swing, swing, swing}, .thrust = thrust};
    // With no range a bullet is spent in the tick of its shot, and so is not left in the world for the next turn.
    tuning.gun = {.barrels = 2, .shoot = 2, .reload = 2, .bullet_speed = 1, .range = 0};
    tuning.items = {.use = 2, .effect_at = 2};
    return content;
}

/// What the world does to her in one tick.
enum class Around : std::uint8_t { rock, plank, low_ceiling, floor_vanishes, spikes, wall, empty_bag };
inline constexpr std::array<std::string_view, 7> around_names{
    "on rock", "on a plank",     "under a low ceiling", "the floor vanishes",
    "spikes",  "against a wall", "her bag is empty"};

struct Turn {
    Intent held;
    std::optional<Button> press;
    Around around = Around::rock;
    std::optional<StagedBlow> blow;
};

inline std::string to_string(const Turn& turn) {
    const Intent& held = turn.held;
    const std::string blow = turn.blow ? fmt::format(", a blow of {} from {}", turn.blow->damage,
                                                     turn.blow->from_front ? "the front" : "behind")
                                       : "";
    return fmt::format("hold [{}{}{}{}{}{} ], press [{}], {}{}", held.direction < 0 ? " left" : "",
                       held.direction > 0 ? " right" : "", held.down ? " down" : "", held.run ? " run" : "",
                       held.jump ? " jump" : "", held.defend ? " defend" : "", turn.press ? name_of(*turn.press) : "",
                       around_names.at(static_cast<std::size_t>(turn.around)), blow);
}

/// A cell of an endless corridor: after each tick she is put back in its middle.
class Cell {
public:
    static constexpr Vec middle{2 * tile_size - standing_size.x / 2, 4 * tile_size};

    explicit Cell(Content content = smallest_content())
        : content_(with_levels(std::move(content))), world_(World::begin(content_, 0)) {
        stocked_.add(content_.items.ammo, 2);
        stocked_.add(item_called("potion"));
        world_.tick(content_, {}, journal);  // a level's first tick does extra work, such as saving the checkpoint
        while_alive_ = world_;
        world_.tick(content_, {}, journal, StagedBlow{.damage = content_.tuning.hero.health});
        while_dead_ = world_;
    }

    HeroData fresh_hero() const {
        HeroData hero = while_alive_.hero;
        recentre(hero);
        return hero;
    }

    /// A ceiling comes down only on a body that fits under it, and a floor goes only from under her feet.
    static bool can_happen(Around around, const HeroData& hero) {
        const bool is_on_floor = hero.body.feet.y == middle.y;
        if (around == Around::low_ceiling) return is_on_floor && hero.is_low();
        return is_on_floor || (around != Around::floor_vanishes && around != Around::spikes);
    }

    /// Plays one tick of the real world with this hero in it, and returns the rule that it broke, if any.
    std::string_view play(HeroData& hero, const Turn& turn) {
        if (turn.around == Around::floor_vanishes) hero.body.feet.y -= px(3);
        const Bag& bag = turn.around == Around::empty_bag ? empty_ : stocked_;
        set_up_world(hero, bag, turn.around);
        if (turn.press) world_.hero.presses.press(*turn.press, content_.tuning.hero.input_buffer);
        journal.clear();

        world_.tick(content_, turn.held, journal, turn.blow);

        const int bullets_spent = bag.count(content_.items.ammo) - world_.bag.count(content_.items.ammo);
        const std::string_view broken =
            Judge({hero, world_.hero, journal, content_.tuning, world_.terrain(content_), bullets_spent}).broken_rule();
        has_seen_death_ = hero.is<movement::Dead>() || world_.hero.is<movement::Dead>();
        hero = world_.hero;
        recentre(hero);
        return broken;
    }

    Journal journal;

private:
    /// Has a level for each Around, in that order.
    static Content with_levels(Content content) {
        for (const Around around : every<Around, around_names.size()>()) content.levels.push_back(level_for(around));
        return content;
    }

    static Level level_for(Around around) {
        if (around == Around::plank) return drawn({"...", "...", "...", "...", "==="});
        if (around == Around::low_ceiling) return drawn({"###", "###", "...", "...", "###"});
        if (around == Around::spikes) return drawn({"...", "...", "...", "^^^", "###"});
        if (around == Around::wall) return drawn({"..#", "..#", "..#", "..#", "###"});
        return drawn({"...", "...", "...", "...", "###"});
    }

    static Level drawn(std::initializer_list<std::string_view> rows) {
        Level level;
        for (const std::string_view row : rows) add_map_row(level, row);
        level.start = middle;
        return level;
    }

    void set_up_world(const HeroData& hero, const Bag& bag, Around around) {
        // The rest of the world may react to her death. So around one, start from a world that got there by real play.
        if (hero.is<movement::Dead>()) {
            world_ = while_dead_;
        } else if (has_seen_death_) {
            world_ = while_alive_;
        }
        world_.hero = hero;
        world_.bag = bag;
        world_.level_index = static_cast<std::size_t>(around);
        world_.checkpoint.ammo = hero.ammo;  // so that she is seen to respawn with every number of rounds
    }

    static void recentre(HeroData& hero) {
        // Once through a plank, she is above the next floor.
        if (hero.body.feet.y > middle.y) hero.body.feet.y = middle.y - px(1);
        hero.body.feet.x = middle.x;
        hero.body.was = hero.safe_ground = middle;
    }

    Content content_;
    Bag stocked_;
    Bag empty_;
    World world_;
    World while_alive_;
    World while_dead_;
    bool has_seen_death_ = true;  // in the last tick of `world_`
};

}  // namespace dusk
