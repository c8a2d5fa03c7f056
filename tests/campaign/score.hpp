// What happened on an outing, by level and by fight.
#pragma once

#include <map>
#include <set>

#include "campaign/route/ways.hpp"
#include "campaign/sight.hpp"

namespace dusk {

inline constexpr int ticks_per_minute = 60 * ticks_per_second;

/// The moves that the campaign is built to ask for.
inline constexpr std::array<std::string_view, 10> taught_moves{
    "defend",     "parry",        "squat",   "run attack", "shot on the run", "shot in a jump", "dodge in mid-swing",
    "smoke bomb", "thunder bomb", "crafting"};

struct Score {
    struct Tally {
        int ticks = 0;  // menus included
        int damage = 0;
        int deaths = 0;
    };
    struct Fight : Tally {
        int began_at = 0;  // the tick of the outing, the last time that it did
        bool is_won = false;
    };
    struct Wound {
        Spot spot;
        int checkpoint = 0;      // its id
        std::string_view cause;  // the name of a move, or "fall", "blast", "fire" or "missile"
        int damage = 0;
        bool is_fatal = false;
    };
    struct Level : Tally {
        std::optional<int> first_blow;  // the tick of play, without talks, on which either side first struck
        std::map<int, Fight> fights;    // by the id of the encounter or arena
        std::vector<Wound> wounds;
        std::map<Spot, std::set<Spot>> trodden;  // by the checkpoint that she would have gone back to
        Bag bag;                                 // as she left
    };

    std::map<std::size_t, Level> levels;
    std::map<std::string_view, int> moves;
    std::size_t talks = 0;

    /// After each tick.
    void note(const Content& content, const Game& game, const Journal& journal) {
        const World& world = game.world;
        Level& level = levels[world.level_index];
        const ObjectData* room = fight_in(world);
        Fight outside;
        Fight& fight = room != nullptr ? level.fights[room->id] : outside;
        ++level.ticks;
        ++fight.ticks;
        if (room != nullptr && room->machine.age() == 0 && !fight.is_won && !room->is<arena::Won>())
            fight.began_at = game.ticks;
        level.bag = world.bag;
        for (auto& [id, one] : level.fights) {
            const ObjectData* object = std::ranges::find(world.objects, id, &ObjectData::id);
            one.is_won = one.is_won || object->is<encounter::Cleared, arena::Won>();
        }
        const Spot spot = spot_under(world.hero.body.feet);
        if (world.hero.body.on_ground) level.trodden[spot_under(world.checkpoint.feet)].insert(spot);

        for (const Cue& cue : journal.cues()) {
            if (const auto move = move_shown_by(cue, content, world.hero)) ++moves[*move];
            const bool is_blow =
                cue.kind == CueKind::hit || cue.kind == CueKind::sneak_hit || cue.kind == CueKind::strike;
            if (is_blow && !level.first_blow) level.first_blow = world.level_ticks;
            if (cue.kind != CueKind::hurt && cue.kind != CueKind::death) continue;
            const bool is_fatal = cue.kind == CueKind::death;
            level.wounds.push_back(
                {spot, world.checkpoint.object, cause_of_wound(content, world, journal), cue.amount, is_fatal});
            for (Tally* tally : std::initializer_list<Tally*>{&level, &fight}) {
                tally->damage += cue.amount;
                tally->deaths += is_fatal ? 1 : 0;
            }
        }
        talks += journal.has(CueKind::talk_open) ? 1 : 0;
        if (is_ducking_a_missile(world)) ++moves["squat"];
    }

    /// On the way from any one checkpoint to the next.
    int most_deaths_in_one_place() const {
        int most = 0;
        for (const auto& [index, level] : levels) {
            std::map<int, int> deaths;
            for (const Wound& wound : level.wounds)
                most = std::max(most, deaths[wound.checkpoint] += wound.is_fatal ? 1 : 0);
        }
        return most;
    }

private:
    static std::optional<std::string_view> move_shown_by(const Cue& cue, const Content& content, const HeroData& her) {
        if (cue.kind == CueKind::block) return "defend";
        if (cue.kind == CueKind::parry) return "parry";
        if (cue.kind == CueKind::hit && her.is<action::RunAttack>()) return "run attack";
        if (cue.kind == CueKind::shot && her.is<movement::Run>()) return "shot on the run";
        if (cue.kind == CueKind::shot && her.is<movement::InAir>()) return "shot in a jump";
        if (cue.kind == CueKind::hit && her.is<movement::Dodge>() && her.is<action::Slash>())
            return "dodge in mid-swing";
        if (cue.kind == CueKind::smoke) return "smoke bomb";
        if (cue.kind == CueKind::throw_item && content.items[cue.item].effect == ItemEffect::bomb)
            return "thunder bomb";
        if (cue.kind == CueKind::craft) return "crafting";
        return std::nullopt;
    }

    /// True in the one tick in which it passes her middle.
    static bool is_ducking_a_missile(const World& world) {
        const Box standing = Box::standing_at(world.hero.body.feet, standing_size);
        const int x = world.hero.body.feet.x;
        return world.hero.is<movement::Squat>() && std::ranges::any_of(world.missiles, [&](const Missile& missile) {
                   return missile.kind == MissileKind::aimed && missile.box().overlaps(standing) &&
                          (missile.was.x < x) != (missile.at.x < x);
               });
    }

    static std::string_view cause_of_wound(const Content& content, const World& world, const Journal& journal) {
        if (journal.has(CueKind::hazard)) return "fall";
        if (journal.has(CueKind::explosion)) return "blast";
        for (const EnemyData& enemy : world.enemies) {
            const std::optional<Box> weapon = enemy.weapon(content.tuning);
            if (weapon && widened(*weapon, px(4)).overlaps(Box::standing_at(world.hero.body.feet, standing_size)))
                return enemy.move->name;
        }
        const auto is_on_her = [&](const Missile& missile) {
            return missile.kind == MissileKind::fire && missile.box().overlaps(world.hero.body.box());
        };
        return std::ranges::any_of(world.missiles, is_on_her) ? "fire" : "missile";
    }
};

}  // namespace dusk
