// A test player's legs: they follow the ways to her errand, and rehearse each jump from where she really is.
#pragma once

#include "campaign/route/planner.hpp"

namespace dusk {

class Travel {
public:
    Travel(Guidebook& guidebook, Random random) : planner_(guidebook), random_(random) {}

    const Errand& errand() const { return planner_.errand(); }

    /// The rest of a jump or a drop, which nothing but a wound interrupts.
    std::optional<Input> carry_on(const Sight& sight) {
        if (!leap_) return std::nullopt;
        const bool is_down = sight.her.body.on_ground && leap_tick_ > leap_->manoeuvre.jump_at;
        const bool has_landed = is_down && (leap_->manoeuvre.jumps() || spot_of(sight) != leap_->from);
        const bool is_held_up = is_down && leap_tick_ > tile_px && sight.her.body.velocity.x == 0;
        if (has_landed || is_held_up || leap_tick_ >= Manoeuvre::longest ||
            sight.her.is<movement::Hurt, movement::Dead>()) {
            leap_.reset();
            return std::nullopt;
        }
        return leap_->manoeuvre.input(leap_tick_++);
    }

    Input go_on(const Sight& sight) {
        const ObjectData* floor = sight.floor_object();
        if ((floor != nullptr && floor->is<lift::Moving>()) || is_reading(sight)) return {};
        const Spot here = spot_of(sight);
        planner_.update(sight, here);
        if (!planner_.to_errand().contains(here)) return {};
        if (planner_.to_errand().at(here) == 0) return arrive(sight);

        const auto onward = ways_onward(here);
        const Way& best = *onward.begin()->second;
        if (best.by == Way::By::ride) return ride(sight, here);
        if (best.by == Way::By::fall) return floor != nullptr ? edge_towards(sight, floor->body.feet) : Input{};
        if (!is_there_to_stand_on(sight, best) || (floor == nullptr && is_fuse_ahead(sight, best))) return {};
        const bool is_in_a_hurry = floor != nullptr && floor->is<crumbling::Shaking>();
        if (best.by == Way::By::step) {
            waited_ = 0;
            return best.manoeuvre.input(0) | (sight.skill.runs || is_in_a_hurry ? hold({Button::run}) : Input{});
        }
        if (++waited_ <= sight.skill.sizing_up && !is_in_a_hurry) return {};
        if (sight.is_under_fire() && waited_ < ticks_per_second && !is_in_a_hurry) return {};
        for (const auto& [ticks, way] : onward) {
            if (way->by == Way::By::leap && gains_ground(sight, *way)) return take_off(sight, *way);
        }
        return towards(sight.side_of(here.feet()));  // the ways were found from the middle of the tile
    }

private:
    static Spot spot_of(const Sight& sight) { return Spot::under(sight.her.body, sight.terrain); }

    static Input edge_towards(const Sight& sight, Vec point) {
        return sight.distance_to(point) > px(4) ? towards(sight.side_of(point)) : Input{};
    }

    bool is_reading(const Sight& sight) {
        for (const Sign& sign : sight.level.signs) {
            const bool is_near = is_within(sign.feet, sight.her.body.feet, tile_size);
            if (is_near && signs_read_.insert(&sign).second) reading_ = sight.skill.reading;
        }
        count_down(reading_);
        return reading_ > 0;
    }

    Input arrive(const Sight& sight) {
        const Errand& errand = planner_.errand();
        if (errand.deed == Errand::Deed::stay) return {};
        if (std::exchange(lingers_over_, errand.id) != errand.id) lingered_ = 0;
        if (++lingered_ > 3 * ticks_per_second) {
            lingered_ = 0;
            planner_.give_up_errand();
        }
        const int side = sight.side_of(errand.target.centre());
        if (errand.deed == Errand::Deed::strike) return strike(sight, errand.target);
        if (errand.deed == Errand::Deed::bomb)
            return sight.her.body.facing == side ? sight.use("thunder_bomb") : towards(side);
        return sight.has_floor_for(side * tile_size * 3 / 4) ? towards(side)
                                                             : edge_towards(sight, spot_of(sight).feet());
    }

    static Input strike(const Sight& sight, const Box& target) {
        const int side = sight.side_of(target.centre());
        if (!can_strike(sight.tuning, sight.terrain, sight.her.body.feet, target))
            return towards(sight.side_of(spot_of(sight).feet()));
        return sight.face(side) | (sight.her.is<action::Ready>() ? tap(Button::attack) : Input{});
    }

    /// She waits for the lift to set out, or strikes its lever.
    Input ride(const Sight& sight, Spot here) const {
        const Berth* berth = planner_.layout().berth_at(here);
        if (berth == nullptr || !berth->needs_lever) return {};
        for (const ObjectData& lever : sight.world.objects) {
            if (lever.is<lever::Off, lever::On>() && targets(placement_of(lever, sight.level), berth->lift->id) &&
                is_within(lever.body.feet, sight.her.body.feet, 5 * tile_size))
                return strike(sight, lever.body.box());
        }
        return {};
    }

    /// A deck must be in its berth, and stay long enough. She starts over a crumbling floor only when it is all there.
    bool is_there_to_stand_on(const Sight& sight, const Way& way) const {
        const Berth* berth = planner_.layout().berth_at(way.to);
        if (berth != nullptr && !berth->holds(way.from) && berth->is_served) {
            const ObjectData& lift = *std::ranges::find(sight.world.objects, berth->lift->id, &ObjectData::id);
            const int wait = (*berth->lift)["wait"].number;
            const bool stays =
                waits_for_a_call(*berth->lift) || lift.machine.age() < std::max(wait - way.ticks, wait / 2);
            return stays && (berth->is_at_start ? lift.is<lift::AtStart>() : lift.is<lift::AtEnd>());
        }
        const auto lands_on = [&](const Placement* floor) {
            return floor->area.overlaps(way.to.squatting().moved({0, tile_size / 2}));
        };
        if (!footing_at(sight.terrain, way.to) && berth == nullptr) return false;
        if (sight.floor_object() != nullptr || std::ranges::none_of(planner_.layout().trapdoors, lands_on)) return true;
        return std::ranges::none_of(sight.world.objects, [&](const ObjectData& object) {
            const bool is_ahead = sight.side_of(object.body.feet) == sight.side_of(way.to.feet()) &&
                                  sight.distance_to(object.body.feet) < 40 * tile_size;
            return is_ahead && object.is<crumbling::Falling, crumbling::Gone>() &&
                   placement_of(object, sight.level)["returns"].number > 0;
        });
    }

    static bool is_fuse_ahead(const Sight& sight, const Way& way) {
        return std::ranges::any_of(sight.world.objects, [&](const ObjectData& object) {
            const Box blast = grown(object.body.box(), sight.tuning.items.keg_radius + tile_size);
            return object.kind->explodes && object.is<keg::Lit>() && blast.overlaps(way.to.squatting()) &&
                   sight.side_of(object.body.feet) == sight.side_of(way.to.feet());
        });
    }

    bool is_nearer(Spot spot, Spot than) const { return planner_.to_errand().at(spot) < planner_.to_errand().at(than); }

    /// By the ticks that the whole journey would take.
    std::multimap<int, const Way*> ways_onward(Spot here) const {
        std::multimap<int, const Way*> onward;
        for (const Way* way : planner_.ways().out_of(here)) {
            if (is_nearer(way->to, here)) onward.emplace(way->ticks + planner_.to_errand().at(way->to), way);
        }
        return onward;
    }

    /// She waits a while for an enemy to leave her landing place, and then risks it.
    bool gains_ground(const Sight& sight, const Way& way) const {
        std::vector<Box> in_her_way;
        for (const EnemyData& enemy : sight.world.enemies) {
            if (enemy.is_in_play() && waited_ < ticks_per_second) in_her_way.push_back(enemy.body.box());
        }
        const auto landing = MoveSimulator(sight.content, sight.terrain, in_her_way).attempt(sight.her, way.manoeuvre);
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

    Planner planner_;
    Random random_;

    std::optional<Way> leap_;
    int leap_tick_ = 0;
    int waited_ = 0;
    int lingers_over_ = 0;  // an errand's id
    int lingered_ = 0;

    std::set<const Sign*> signs_read_;
    int reading_ = 0;
};

}  // namespace dusk
