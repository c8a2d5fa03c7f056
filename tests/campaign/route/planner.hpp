// Where to go next: after whoever keeps a fight going; else to the exit, or to what opens the way there; and first to
// anything that is worth its detour.
#pragma once

#include <set>

#include "campaign/route/errands.hpp"
#include "campaign/route/guidebook.hpp"

namespace dusk {

class Planner {
public:
    explicit Planner(Guidebook& guidebook) : guidebook_(guidebook), ways_(Level{}) {}

    const Layout& layout() const { return layout_; }
    const Ways& ways() const { return ways_; }
    const Errand& errand() const { return errand_; }
    const Distances& to_errand() const { return to_errand_; }

    /// Thinks again, if anything has changed.
    void update(const Sight& sight, Spot here) {
        constexpr int thinking_pace = 8;
        const bool is_elsewhere = level_ != sight.world.level_index;
        if (!is_elsewhere && sight.game.ticks < thought_at_ + thinking_pace) return;
        thought_at_ = sight.game.ticks;
        if (is_elsewhere) enter_level(sight);
        visited_.insert(sight.world.checkpoint.object);

        const Layout layout = Layout::of(sight.world, sight.level);
        const bool has_moved = is_elsewhere || layout != layout_;
        if (has_moved) ways_ = guidebook_.ways_of(sight.world.level_index, layout_ = layout);
        std::vector<int> news = news_of(sight);
        if (!has_moved && news == news_ && to_errand_.contains(here)) return;
        news_ = std::move(news);
        errand_ = choose(sight, here);
        to_errand_ = ways_.to(errand_.spots);
    }

    /// She has tried for long enough. A key is tried again when nothing else is left.
    void give_up_errand() {
        given_up_.insert(errand_.id);
        news_.clear();
    }

private:
    static constexpr int detour_for_a_shrine = 10 * ticks_per_second;

    void enter_level(const Sight& sight) {
        level_ = sight.world.level_index;
        to_exit_ = guidebook_.open_ways_of(sight.world.level_index).to(exit_of(sight.level));
        visited_.clear();
        given_up_.clear();
    }

    static bool is_hurt(const Sight& sight) { return sight.her.health * 3 < sight.her.full_health(sight.tuning) * 2; }

    /// Changes whenever an errand may have been done, or a new one turned up.
    static std::vector<int> news_of(const Sight& sight) {
        const World& world = sight.world;
        std::vector<int> news{world.tally.deaths, world.checkpoint.object, sight.carried("thunder_bomb"),
                              is_hurt(sight) ? 1 : 0};
        for (const ObjectData& object : world.objects) {
            if (object.is<encounter::Waiting, secret::Hidden, lever::Off, keg::Whole>()) news.push_back(object.id);
            if (object.contents.count > 0) news.insert(news.end(), {object.id, object.body.feet.y / tile_size});
            if (object.is_wrecked || object.is<lever::On, encounter::Cleared>()) news.push_back(-object.id);
        }
        for (const EnemyData* enemy : sight.opponents()) {
            news.insert(news.end(), {enemy->body.feet.x / tile_size, sight.floor_of(enemy->body) / tile_size});
        }
        return news;
    }

    Errand choose(const Sight& sight, Spot here) {
        const Distances from_here = ways_.from(here);
        if (const ObjectData* fight = sight.fight()) return hunt(sight, *fight, from_here);
        const Errand goal = way_on(sight, from_here);
        const Distances to_goal = ways_.to(goal.spots);
        const auto within = [&](int detour) {
            return [&, detour](Spot spot) {
                const bool is_worth_it = from_here.at(spot) + to_goal.at(spot) - to_goal.at(here) <= detour;
                return is_worth_it && to_goal.contains(spot) ? from_here.at(spot) : Distances::no_way;
            };
        };
        Choice choice;
        for (const Errand& find : finds(sight, ways_, from_here)) weigh(choice, find, within(sight.skill.curiosity));
        for (const ObjectData& object : sight.world.objects) {
            const bool is_wanted = object.kind->is_checkpoint && (!visited_.contains(object.id) || is_hurt(sight));
            if (is_wanted && !object.body.box().overlaps(sight.her.body.box()))
                weigh(choice, errand_to_touch(ways_, object), within(detour_for_a_shrine));
        }
        return choice.is_made() ? choice.errand : goal;
    }

    Errand hunt(const Sight& sight, const ObjectData& fight, const Distances& from_here) {
        const auto nearness = [&](Spot spot) { return from_here.at(spot); };
        Choice choice;
        for (const EnemyData* enemy : sight.opponents()) {
            weigh(choice,
                  sight.skill.style == Style::sniper ? errand_to_snipe(sight, ways_, from_here, *enemy)
                                                     : errand_to_meet(sight, ways_, *enemy),
                  nearness);
        }
        for (const Berth& berth : layout_.berths) {
            if (choice.is_made() || !berth.is_at_start || !targets(placement_of(fight, sight.level), berth.lift->id))
                continue;
            const Box deck = berth.opposite().deck().moved({0, -1});
            weigh(choice, {"lift", 0, Errand::Deed::stay, deck, ways_.spots_in(deck)}, nearness);
        }
        if (choice.is_made() || sight.opponents().empty()) return choice.errand;
        for (const Errand& key : keys(sight, ways_, layout_, from_here)) weigh(choice, key, nearness);
        return choice.errand;
    }

    Errand way_on(const Sight& sight, const Distances& from_here) {
        const EnemyData* boss = sight.world.first_boss();
        const Box exit = exit_of(sight.level);
        Errand end = boss != nullptr && !boss->is_dead()
                         ? errand_to_meet(sight, ways_, *boss)
                         : Errand{"exit", 0, Errand::Deed::touch, exit, ways_.spots_in(exit)};
        if (is_among(end.spots, from_here)) return end;
        Choice choice;
        for (const Errand& key : keys(sight, ways_, layout_, from_here)) {
            constexpr int astray = 10 * 60 * ticks_per_second;
            weigh(choice, key, [&](Spot spot) { return from_here.at(spot) + std::min(to_exit_.at(spot), astray); });
        }
        if (!choice.is_made()) given_up_.clear();
        return choice.errand;
    }

    struct Choice {
        Errand errand;
        int cost = Distances::no_way;

        bool is_made() const { return cost < Distances::no_way; }
    };

    void weigh(Choice& choice, const Errand& errand, auto cost_at) const {
        if (errand.id != 0 && given_up_.contains(errand.id)) return;
        for (const Spot spot : errand.spots) {
            const int cost = cost_at(spot);
            if (cost >= choice.cost) continue;
            choice = {errand, cost};
            choice.errand.spots = {spot};
        }
    }

    Guidebook& guidebook_;
    std::optional<std::size_t> level_;
    Distances to_exit_;  // once everything is open
    std::set<int> visited_;
    std::set<int> given_up_;

    int thought_at_ = 0;
    Layout layout_;
    Ways ways_;
    std::vector<int> news_;
    Errand errand_;
    Distances to_errand_;
};

}  // namespace dusk
