// Searches the real hero code until no new state appears. docs/proof.md says what it shows and what it leaves out.
#include <gtest/gtest.h>

#include "proof/verdict.hpp"
#include "scenario/drawn_map.hpp"
#include "support/core_rules.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

/// The smallest numbers that keep every phase, and no input buffer.
Content smallest_content() {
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
    tuning.gun = {.barrels = 2, .shoot = 2, .reload = 2};
    tuning.items = {.use = 2, .effect_at = 2};
    return content;
}

/// What the world does to her in one tick.
enum class Around : std::uint8_t { rock, plank, low_ceiling, floor_vanishes, spikes, wall, empty_bag };
constexpr std::array<std::string_view, 7> around_names{
    "on rock", "on a plank",     "under a low ceiling", "the floor vanishes",
    "spikes",  "against a wall", "her bag is empty"};

struct Turn {
    Intent held;
    std::optional<Button> press;
    Around around = Around::rock;
    int blow_side = 0;
};

std::string to_string(const Turn& turn) {
    const Intent& held = turn.held;
    return fmt::format("hold [{}{}{}{}{}{} ], press [{}], {}{}{}", held.direction < 0 ? " left" : "",
                       held.direction > 0 ? " right" : "", held.down ? " down" : "", held.run ? " run" : "",
                       held.jump ? " jump" : "", held.defend ? " defend" : "", turn.press ? name_of(*turn.press) : "",
                       around_names.at(static_cast<std::size_t>(turn.around)),
                       turn.blow_side < 0 ? ", a blow from the left" : "",
                       turn.blow_side > 0 ? ", a blow from the right" : "");
}

/// Any held buttons, with any one press or none. A press is of a button that is down.
std::vector<Turn> all_inputs() {
    std::vector<Turn> turns;
    for (unsigned bits = 0; bits < 16; ++bits) {
        for (const int direction : {0, 1, -1}) {
            const Intent held{direction, (bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
            turns.push_back({held});
            for (const Button button : all_buttons) {
                const bool is_up = (button == Button::jump && !held.jump) || (button == Button::defend && !held.defend);
                if (Hero::buttons.has(button) && !is_up) turns.push_back({held, button});
            }
        }
    }
    return turns;
}

struct HeroHash {
    std::size_t operator()(const HeroData& her) const {
        const auto* slash = her.machines.get_if<action::Slash>();
        const std::string_view legs = her.machines.main.leaf_name();
        const std::string_view hands = her.machines.sub.leaf_name();
        return fsm::hash_of(legs.front(), legs.back(), hands.front(), hands.back(), her.machines.main.age(),
                            her.machines.sub.age(), slash != nullptr ? slash->hit : 0, her.body.feet.y,
                            her.body.velocity.x, her.body.velocity.y, her.body.facing, her.health, her.ammo,
                            her.invulnerable_ticks, her.dodge_cooldown, her.parry_rearm);
    }
};

/// A cell of an endless corridor: after each tick she is put back in its middle.
class Cell {
public:
    static constexpr Vec middle{2 * tile_size - standing_size.x / 2, 4 * tile_size};

    Cell() {
        stocked_.add(content_.items.ammo, 2);
        stocked_.add(item_called("potion"));
    }

    static HeroData fresh_hero() {
        HeroData her{.health = 2, .ammo = 2, .safe_ground = middle};
        her.body.place(middle);
        return her;
    }

    /// A ceiling comes down only on a body that fits under it, and a floor goes only from under her feet.
    static bool can_happen(Around around, const HeroData& her) {
        const bool is_on_floor = her.body.feet.y == middle.y;
        if (around == Around::low_ceiling) return is_on_floor && her.is_low();
        return is_on_floor || (around != Around::floor_vanishes && around != Around::spikes);
    }

    /// Plays one tick of her, exactly as World::tick does, and returns the rule that it broke, if any.
    std::string_view play(HeroData& her, const Turn& turn) {
        if (turn.around == Around::floor_vanishes) her.body.feet.y -= px(3);
        const HeroData before = her;
        const Bag& bag_before = turn.around == Around::empty_bag ? empty_ : stocked_;
        Bag bag = bag_before;
        journal.clear();
        if (turn.press) her.presses.press(*turn.press, content_.tuning.hero.input_buffer);

        const Terrain terrain(level_for(turn.around), no_changes_);
        Hero hero(her, bag, content_, terrain, turn.held, journal);
        hero.act();
        // One side's blow takes health and the other's does not, so that she is seen hurt at both.
        if (turn.blow_side != 0) hero.take({turn.blow_side > 0 ? 1 : 0, turn.blow_side});
        hero.steer();
        if (her.is<movement::Dead>() && her.machines.main.age() >= content_.tuning.hero.death) hero.revive(middle);

        const int bullets_spent = bag_before.count(content_.items.ammo) - bag.count(content_.items.ammo);
        const std::string_view broken =
            Judge({before, her, journal, content_.tuning, terrain, bullets_spent}).broken_rule();
        recentre(her);
        return broken;
    }

    Journal journal;

private:
    static Level drawn(std::initializer_list<std::string_view> rows) {
        Level level;
        for (const std::string_view row : rows) add_map_row(level, row);
        return level;
    }

    const Level& level_for(Around around) const {
        if (around == Around::plank) return plank_;
        if (around == Around::spikes) return spikes_;
        if (around == Around::wall) return wall_;
        return around == Around::low_ceiling ? crawlway_ : open_;
    }

    static void recentre(HeroData& her) {
        if (her.body.feet.y > middle.y)
            her.body.feet.y = middle.y - px(1);  // through a plank, and above the next floor
        her.body.feet.x = middle.x;
        her.body.was = her.safe_ground = middle;
    }

    Content content_ = smallest_content();
    Bag stocked_;
    Bag empty_;
    TerrainChanges no_changes_;
    Level open_ = drawn({"...", "...", "...", "...", "###"});
    Level plank_ = drawn({"...", "...", "...", "...", "==="});
    Level crawlway_ = drawn({"###", "###", "...", "...", "###"});
    Level wall_ = drawn({"..#", "..#", "..#", "..#", "###"});
    Level spikes_ = drawn({"...", "...", "...", "^^^", "###"});
};

/// A shot must leave her legs as they would have been without it. In Sheathe it also ends the attack, which frees them.
bool shot_disturbs_hero(Cell& cell, const HeroData& before, const HeroData& after, Turn turn) {
    if (turn.press != Button::shoot || turn.blow_side != 0 || before.is<action::Attack>()) return false;
    HeroData without = before;
    turn.press.reset();
    cell.play(without, turn);
    return without.machines.main != after.machines.main || without.body != after.body;
}

bool comes_to_rest(Cell& cell, HeroData her) {
    for (int tick = 0; tick < 20 && !(her.is<movement::Idle>() && her.is<action::Ready>()); ++tick) cell.play(her, {});
    return her.is<movement::Idle>() && her.is<action::Ready>();
}

TEST(Proof, TheHeroKeepsTheCoreRulesInEveryReachableState) {
    constexpr std::array<std::pair<Around, int>, 11> clues{{{Around::rock, 0},
                                                            {Around::rock, 1},
                                                            {Around::rock, -1},
                                                            {Around::low_ceiling, 0},
                                                            {Around::low_ceiling, 1},
                                                            {Around::low_ceiling, -1},
                                                            {Around::plank, 0},
                                                            {Around::floor_vanishes, 0},
                                                            {Around::spikes, 0},
                                                            {Around::wall, 0},
                                                            {Around::empty_bag, 0}}};
    std::vector<Turn> turns;
    for (const auto& [around, blow_side] : clues) {
        for (const Turn& input : all_inputs()) turns.push_back({input.held, input.press, around, blow_side});
    }
    Cell cell;
    fsm::Coverage coverage({movement::Machine::describe(), action::Machine::describe()});
    std::size_t ticks = 0;

    const auto step = [&](HeroData& her, const Turn& turn) -> std::string_view {
        if (!Cell::can_happen(turn.around, her)) return {};
        ++ticks;
        const HeroData before = her;
        const std::string_view broken = cell.play(her, turn);
        tick_off(coverage, cell.journal);
        return broken.empty() && shot_disturbs_hero(cell, before, her, turn) ? "shoot_while_running_or_jumping"
                                                                             : broken;
    };
    const auto check = [&](const HeroData& her) -> std::string_view {
        return comes_to_rest(cell, her) ? "" : "she can always get back to Idle and Ready";
    };
    const auto found = fsm::explore(Cell::fresh_hero(), turns, step, check, HeroHash{});

    ASSERT_EQ(counter_example(found), "");
    EXPECT_EQ(coverage.list_unreached(), "") << "these were never reached";
    fmt::print("hero: {} states, {} ticks tried\n", found.values, ticks);
}

}  // namespace
}  // namespace dusk
