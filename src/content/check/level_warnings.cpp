#include "content/check/level_warnings.hpp"

#include <fmt/format.h>

#include "content/warning.hpp"
#include "game/objects/arena.hpp"
#include "game/ways/mechanisms.hpp"
#include "game/ways/reach.hpp"
#include "game/world/world.hpp"

namespace dusk {
namespace {

// A kind is known here by what it can do, so a new kind that is like one of these gets the same warnings.
bool is_gate_like(const ObjectKind& kind) {
    return kind.is_moving_solid && kind.shape == ObjectKind::Shape::rectangle && !kind.gives_way;
}
bool is_only_a_switch(const ObjectKind& kind) { return kind.can_be_knocked && kind.sends_signals && !kind.explodes; }

/// Where a body that is let go first meets a floor, spikes or the pit.
Box dropped(Box body, const Terrain& terrain) {
    while (!terrain.supports(body) && !terrain.has_spikes(body) && !terrain.is_in_pit(body)) {
        body = body.moved({0, px(1)});
    }
    return body;
}

class LevelCheck {
public:
    LevelCheck(const Content& content, std::size_t index)
        : content_(content),
          index_(index),
          level_(content.levels.at(index)),
          at_start_(World::begin(content, index).terrain_changes),
          found_(level_.warnings) {}

    std::vector<std::string> run() {
        const bool can_start = check_footing("start", level_.start, level_.start_line, terrain());
        for (const EnemyPost& post : level_.enemies) {
            check_enemy(post);
            check_cue(post);
        }
        for (const Placement& placed : level_.objects) {
            const ObjectKind& kind = *placed.kind;
            // A deck or a crumbling floor may have gone by the time that she comes back.
            if (kind.is_checkpoint) check_footing(kind.name, placed.feet(), placed.line, Terrain(level_));
            if (is_gate_like(kind)) check_gate(placed);
            if (kind.is_arena) check_arena(placed);
            if (const Setting* next = placed.next_level()) check_exit(placed, *next);
            check_wiring(placed);
        }
        if (can_start) check_goals();
        return found_;
    }

private:
    void warn(int line, const std::string& problem) { found_.push_back(warning_at(level_.file, line, problem)); }
    Terrain terrain() const { return {level_, at_start_}; }

    /// She is put here after each death, so a hazard here hurts her again and again.
    bool check_footing(std::string_view name, Vec feet, int line, const Terrain& ground) {
        const Box body = dropped(Box::standing_at(feet, standing_size), ground);
        const bool is_on_spikes = ground.has_spikes(body);
        if (!is_on_spikes && !ground.is_in_pit(body)) return true;
        warn(line, fmt::format("the {} is {}, and she is put there after a death; move it onto safe ground", name,
                               is_on_spikes ? "on spikes" : "over a pit"));
        return false;
    }

    void check_enemy(const EnemyPost& post) {
        const Vec size = content_.tuning.of(*post.kind).size;
        if (!Terrain(level_).has_rock(Box::standing_at(post.feet, size))) return;
        warn(post.line, fmt::format("the {} is stuck in rock; he needs {}x{} px clear", post.kind->name, to_px(size.x),
                                    to_px(size.y)));
    }

    /// What brings him on, or what he runs to.
    void check_cue(const EnemyPost& post) {
        const auto has_object = [&](auto suits) { return std::ranges::any_of(level_.objects, suits); };
        const auto is_his_encounter = [&](const Placement& placed) {
            return placed.kind->brings_waves && placed.area.contains_feet(post.feet);
        };
        const auto is_his_bell = [&](const Placement& placed) {
            return placed.kind->alarm_reach != nullptr &&
                   is_within(placed.feet(), post.feet, px(placed["reach"].number) + (post.is_called ? 0 : post.patrol));
        };
        const std::string_view name = post.kind->name;
        if (post.wave > 0 && !post.is_called && !has_object(is_his_encounter)) {
            warn(post.line, fmt::format("the {} has a wave but is in no encounter, so he never enters; "
                                        "move him into an encounter's rectangle",
                                        name));
        }
        if ((post.is_called || post.is_lookout) && !has_object(is_his_bell)) {
            warn(post.line, fmt::format("the {} is {}, but no bell is within reach; move him nearer to one, "
                                        "or raise its `reach`",
                                        name, post.is_called ? "called" : "a lookout"));
        }
    }

    void check_gate(const Placement& gate) {
        constexpr int slip = px(3);  // a rectangle that is drawn by eye may be out by this much
        const Box& area = gate.area;
        const Box inside{std::max(area.left + slip, 0), std::max(area.top + slip, 0),
                         std::min(area.right - slip, level_.width()), std::min(area.bottom - slip, level_.height())};
        if (!Terrain(level_).has_rock(inside)) return;
        warn(gate.line, fmt::format("the {} is in rock, which stays when it opens; erase the tiles under its rectangle",
                                    gate.kind->name));
    }

    void check_wiring(const Placement& placed) {
        const std::string_view name = placed.kind->name;
        if (is_only_a_switch(*placed.kind) && placed.targets.empty()) {
            warn(placed.line, fmt::format("the {} is wired to nothing; give it an object property `target`", name));
        }
        const auto targets_it = [&](const Placement& other) {
            return std::ranges::count(other.targets, placed.id) > 0;
        };
        if (waits_for_a_call(placed) && std::ranges::none_of(level_.objects, targets_it)) {
            warn(placed.line,
                 fmt::format("the {} is called, but nothing targets it, so it never moves; wire a lever to it", name));
        }
    }

    void check_arena(const Placement& placed) {
        const std::string never = fmt::format("the {} can never shut: ", placed.kind->name);
        const EnemyPost* boss = level_.boss();
        if (boss == nullptr) return warn(placed.line, never + "the level has no boss; place one in it");
        const Box middle = arena::clear_of_walls(placed.area);
        if (middle.right - middle.left <= -standing_size.x) {
            return warn(placed.line, never + "it is too narrow; she must stand 3 tiles from both its sides");
        }
        const Box body = dropped(Box::standing_at(boss->feet, content_.tuning.of(*boss->kind).size), terrain());
        if (!placed.area.overlaps(body)) {
            return warn(placed.line, fmt::format("{}the {} stands outside it, unless she lures him in; move him inside",
                                                 never, boss->kind->name));
        }
        add_goal({middle, true}, placed, never + "she cannot reach a floor in it that is 3 tiles from both its sides");
    }

    void check_exit(const Placement& placed, const Setting& next) {
        const std::string_view name = placed.kind->name;
        if (next.is_from_tile && !next.text.empty() && !content_.find_level(next.text)) {
            warn(next.line,
                 fmt::format("the {}'s tile leads to '{}', which is no level, so it ends the game", name, next.text));
        }
        add_goal({placed.area}, placed,
                 fmt::format("the {} cannot be reached from the start; look for a wall too high, a gap too wide or a "
                             "gate that she cannot open",
                             name));
    }

    void add_goal(const Goal& goal, const Placement& placed, std::string if_out_of_reach) {
        goals_.push_back(goal);
        complaints_.push_back({&placed, std::move(if_out_of_reach)});
    }

    void check_goals() {
        const std::vector<Reach> answers = search_reach(content_, index_, goals_);
        for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
            const auto& [placed, complaint] = complaints_[goal];
            if (answers[goal] == Reach::out_of_reach) warn(placed->line, complaint);
            if (answers[goal] != Reach::unknown) continue;
            warn(placed->line,
                 fmt::format("no way to reach the {} was found, but the level is too large to search whole",
                             placed->kind->name));
        }
    }

    struct Complaint {
        const Placement* placed = nullptr;
        std::string problem;
    };

    const Content& content_;
    std::size_t index_;
    const Level& level_;
    TerrainChanges at_start_;
    std::vector<std::string> found_;
    std::vector<Goal> goals_;
    std::vector<Complaint> complaints_;  // one for each goal
};

}  // namespace

std::vector<std::string> level_warnings(const Content& content, std::size_t level) {
    return LevelCheck(content, level).run();
}

}  // namespace dusk
