// An enemy as a value, and what anyone may read from him.
#pragma once

#include "game/enemies/kinds.hpp"
#include "game/tuning.hpp"
#include "game/world/body.hpp"

namespace dusk {

/// One machine for each EnemyKind, in the same order.
using Brain = std::variant<fsm::Machine<dummy::Chart>, fsm::Machine<behaviour::SwordsmanChart>,
                           fsm::Machine<behaviour::CrossbowmanChart>, fsm::Machine<behaviour::BruteChart>,
                           fsm::Machine<behaviour::ChiefChart>>;

struct EnemyData {
    static EnemyData at_post(const EnemyPost& post, const Tuning& tuning);

    EnemyPost post;
    Brain brain;
    Body body;
    int health = 0;
    Move move{};  // the attack that he is making, or made last
    bool second_phase = false;

    Vec last_seen;  // her feet, at the height of the floor that she last stood on
    int unseen_for = 0;
    int turning_for = 0;
    int attack_cooldown = 0;
    int poise = 0;
    int alert = 0;

    bool blow_spent = false;      // his attack has met her
    bool met_this_swing = false;  // her swing has met him

    EnemyKind kind() const { return post.kind; }

    template <class... States>
    bool is() const {
        return std::visit([](const auto& machine) { return machine.template is<States...>(); }, brain);
    }
    bool is_dead() const { return health == 0; }
    bool has_shield() const { return kind() == EnemyKind::brute; }
    std::string_view leaf_name() const;
    std::string path() const;
    /// Ticks in the active leaf, where it counts them.
    int age() const;

    /// His weapon, in a tick in which it can hit.
    std::optional<Box> weapon(const Tuning& tuning) const;
    /// Whether a blow from this side meets a shield; 1 is his right.
    bool is_shielded_from(int side) const;

    bool operator==(const EnemyData&) const = default;
};

fsm::ChartInfo describe(EnemyKind kind);

}  // namespace dusk
