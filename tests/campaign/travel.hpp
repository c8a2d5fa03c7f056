// A test player's legs: they follow the ways to her errand, and rehearse each jump from where she really is.
#pragma once

#include <set>

#include "campaign/errands.hpp"

namespace dusk {

/// The ways of each level as it begins. Finding them is the slow part, so players share them.
class Guidebook {
public:
    explicit Guidebook(const Content& content) : content_(content) {}

    const Ways& ways_of(std::size_t level) {
        return ways_.try_emplace(level, content_, content_.levels.at(level)).first->second;
    }

private:
    const Content& content_;
    std::map<std::size_t, Ways> ways_;
};

class Travel {
public:
    Travel(Guidebook& guidebook, Random random) : guidebook_(guidebook), random_(random) {}

    /// The rest of a jump or a drop, which nothing but a wound interrupts.
    std::optional<Input> carry_on(const Sight& sight) {
        if (!leap_) return std::nullopt;
        const bool is_down = sight.her.body.on_ground && leap_tick_ > leap_->manoeuvre.jump_at;
        const bool has_landed = is_down && (leap_->manoeuvre.jumps() || spot_of(sight) != leap_->from);
        if (has_landed || leap_tick_ >= Manoeuvre::longest || sight.her.is<movement::Hurt, movement::Dead>()) {
            leap_.reset();
            return std::nullopt;
        }
        return leap_->manoeuvre.input(leap_tick_++);
    }

    Input go_on(const Sight& sight) {
        if (sight.world.boss_fight || is_reading(sight)) return {};
        const Spot here = spot_of(sight);
        plan(sight, here);
        if (!to_errand_.contains(here)) return {};
        if (to_errand_.at(here) == 0) return arrive(sight);

        const auto onward = ways_onward(here);
        if (const Way& best = onward.begin()->second; best.is_along_the_floor()) {
            waited_ = 0;
            return best.manoeuvre.input(0) | (sight.skill.runs ? hold({Button::run}) : Input{});
        }
        if (++waited_ <= sight.skill.sizing_up) return {};
        for (const auto& [ticks, way] : onward) {
            if (!way.is_along_the_floor() && gains_ground(sight, way)) return take_off(sight, way);
        }
        return towards(sight.side_of(here.feet()));  // the ways were found from the middle of the tile
    }

private:
    static Spot spot_of(const Sight& sight) { return Spot::under(sight.her.body, sight.terrain); }

    bool is_reading(const Sight& sight) {
        for (const Sign& sign : sight.level.signs) {
            const bool is_near = is_within(sign.feet, sight.her.body.feet, tile_size);
            if (is_near && signs_read_.insert(&sign).second) reading_ = sight.skill.reading;
        }
        count_down(reading_);
        return reading_ > 0;
    }

    void plan(const Sight& sight, Spot here) {
        const auto news = errand_news(sight);
        if (news == news_ && to_errand_.contains(here)) return;
        news_ = news;
        const auto tiles = std::pair(sight.world.level_index, sight.world.terrain_changes.broken.size());
        if (std::exchange(tiles_, tiles) != tiles) {
            ways_ = guidebook_.ways_of(sight.world.level_index);
            ways_->revise(sight.content, sight.level, sight.world.terrain_changes);
            to_exit_ = ways_->to(exit_of(sight.level));
        }
        errand_ = choose_errand(sight, *ways_, to_exit_, here);
        to_errand_ = ways_->to(errand_.area);
    }

    Input arrive(const Sight& sight) const {
        if (errand_.bomb_side == 0) return towards(sight.side_of(errand_.area.centre()));
        return sight.her.body.facing == errand_.bomb_side ? sight.use("thunder_bomb") : towards(errand_.bomb_side);
    }

    bool is_nearer(Spot spot, Spot than) const {
        return to_errand_.contains(spot) && to_errand_.at(spot) < to_errand_.at(than);
    }

    /// By the ticks that the whole journey would take.
    std::multimap<int, Way> ways_onward(Spot here) const {
        std::multimap<int, Way> onward;
        for (const Way& way : ways_->out_of(here)) {
            if (is_nearer(way.to, here)) onward.emplace(way.ticks + to_errand_.at(way.to), way);
        }
        return onward;
    }

    /// She waits a while for an enemy to leave her landing place, and then risks it.
    bool gains_ground(const Sight& sight, const Way& way) const {
        std::vector<Box> in_her_way;
        for (const EnemyData& enemy : sight.world.enemies) {
            if (!enemy.is_dead() && waited_ < 2 * ticks_per_second) in_her_way.push_back(enemy.body.box());
        }
        const auto landing = Rehearsal(sight.content, sight.terrain, in_her_way).attempt(sight.her, way.manoeuvre);
        return landing && is_nearer(landing->spot, way.from);
    }

    Input take_off(const Sight& sight, Way way) {
        constexpr int fumbled_hold = 8;
        if (random_.below(100) < sight.skill.fumbles)
            way.manoeuvre.jump_for = std::min(way.manoeuvre.jump_for, fumbled_hold);
        leap_ = way;
        leap_tick_ = waited_ = 0;
        return way.manoeuvre.input(leap_tick_++);
    }

    Guidebook& guidebook_;
    Random random_;

    std::optional<std::pair<std::size_t, std::size_t>> tiles_;  // the level, and how much of its rock is broken
    std::optional<Ways> ways_;
    Distances to_exit_;

    decltype(errand_news(std::declval<Sight>())) news_;
    Errand errand_;
    Distances to_errand_;

    std::optional<Way> leap_;
    int leap_tick_ = 0;
    int waited_ = 0;

    std::set<const Sign*> signs_read_;
    int reading_ = 0;
};

}  // namespace dusk
