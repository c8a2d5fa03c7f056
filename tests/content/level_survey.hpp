// Where the real hero can get to in a level, found by trying a few plain manoeuvres from every tile she reaches.
// Enemies are left out, and so is any manoeuvre that hurts her.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "game/hero/hero.hpp"

namespace dusk {

class LevelSurvey {
public:
    using Spot = std::pair<int, int>;  // the column of her centre, and the row of her floor
    enum class Cracks : std::uint8_t { whole, broken };

    LevelSurvey(const Content& content, const Level& level, Cracks cracks) : content_(content), level_(level) {
        for (int index = 0; cracks == Cracks::broken && index < std::ssize(level.tiles); ++index) {
            if (level.tiles[index] == Tile::cracked) changes_.broken.push_back(index);
        }
        HeroData her{.health = content.tuning.hero.health, .safe_ground = level.start};
        her.body.place(level.start);
        explore(her);
    }

    /// Whether she can stand on the tile under these feet.
    bool reaches(Vec feet) const { return arrivals_.contains(spot_of(feet)); }
    /// Whether she can stand in the area.
    bool reaches(const Box& area) const {
        return std::ranges::any_of(arrivals_, [&](const auto& at) { return at.second.body.box().overlaps(area); });
    }

    /// The spots that she can get to, but from which no way leads to `goal` without a drop of more than `rows`.
    std::set<Spot> cut_off_from(const Box& goal, int rows) const {
        std::set<Spot> cut_off;
        std::vector<Spot> open;
        for (const auto& [spot, her] : arrivals_) {
            if (her.body.box().overlaps(goal)) {
                open.push_back(spot);
            } else {
                cut_off.insert(spot);
            }
        }
        while (!open.empty()) {
            const Spot to = open.back();
            open.pop_back();
            for (const Spot& from : ways_to_.at(to)) {
                if (to.second - from.second <= rows && cut_off.erase(from) > 0) open.push_back(from);
            }
        }
        return cut_off;
    }

private:
    struct Manoeuvre {
        Intent held;
        int steer_from = 0;  // the tick on which she starts to hold the direction
    };

    static Spot spot_of(Vec feet) { return {feet.x / tile_size, feet.y / tile_size}; }
    static Spot spot_of(const HeroData& her) { return spot_of(her.body.feet); }

    static std::vector<Manoeuvre> manoeuvres() {
        std::vector<Manoeuvre> all{{{.jump = true}}, {{.down = true, .jump = true}}};
        for (const int side : {-1, 1}) {
            all.push_back({{.direction = side}});
            all.push_back({{.direction = side, .down = true}});
            all.push_back({{.direction = side, .jump = true}});
            all.push_back({{.direction = side, .jump = true}, 20});
            all.push_back({{.direction = side, .run = true, .jump = true}});
        }
        return all;
    }

    void explore(const HeroData& start) {
        std::vector<HeroData> open{start};
        arrivals_.emplace(spot_of(start), start);
        for (std::size_t next = 0; next < open.size(); ++next) {
            const HeroData her = open[next];
            for (const Manoeuvre& manoeuvre : manoeuvres()) {
                const auto after = attempt(her, manoeuvre);
                if (!after) continue;
                ways_to_[spot_of(*after)].insert(spot_of(her));
                if (arrivals_.emplace(spot_of(*after), *after).second) open.push_back(*after);
            }
        }
    }

    /// How she ends up, if it is on another spot and unhurt. She starts each from rest.
    std::optional<HeroData> attempt(HeroData her, const Manoeuvre& manoeuvre) {
        const Spot from = spot_of(her);
        const int run_up = manoeuvre.held.run ? content_.tuning.ground.speed_up : 0;
        her.body.velocity = {};
        for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
            Intent held = manoeuvre.held;
            if (tick < manoeuvre.steer_from) held.direction = 0;
            if (held.jump && tick == run_up) her.presses.press(Button::jump, content_.tuning.hero.input_buffer);
            Hero hero(her, bag_, content_, {level_, changes_}, held, journal_);
            hero.act();
            hero.steer();
            if (her.health < content_.tuning.hero.health) break;
            if (tick <= run_up || !her.body.on_ground) continue;
            if (spot_of(her) != from) return her;
            if (held.jump) break;
        }
        return std::nullopt;
    }

    const Content& content_;
    const Level& level_;
    TerrainChanges changes_;
    Bag bag_;
    Journal journal_ = Journal::muted();
    std::map<Spot, HeroData> arrivals_;
    std::map<Spot, std::set<Spot>> ways_to_;
};

}  // namespace dusk
