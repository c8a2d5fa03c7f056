// A test player's guard: she picks the most pressing threat that she has noticed, and times her answer to it.
#pragma once

#include <bitset>

#include "campaign/threats.hpp"

namespace dusk {

class Defence {
public:
    explicit Defence(Random random) : random_(random) {}

    /// Nothing, if she is free to do something else.
    std::optional<Input> answer(const Sight& sight) {
        const std::optional<Threat> threat = most_pressing(sight);
        if (!threat || threat->ticks > (threat->answer == Answer::squat ? squat_lead : wariness)) return std::nullopt;
        if (threat->answer == Answer::squat) return hold({Button::down});

        const bool is_caught_out = sight.her.is_swinging() || sight.her.is<action::Shoot>();
        if (is_caught_out && threat->ticks <= dodge_lead) return dodge(*threat);
        const int ticks = threat->ticks - early_;
        const bool parries = threat->answer == Answer::parry && ticks <= sight.tuning.shield.parry / 2;
        if (parries || threat->answer == Answer::block) return sight.face(threat->side) | hold({Button::defend});
        if (threat->answer == Answer::jump && ticks <= jump_lead) return hold({Button::jump}) | tap(Button::jump);
        if (threat->answer == Answer::dodge && ticks <= dodge_lead) return dodge(*threat);
        return sight.face(threat->side);
    }

private:
    // Ticks before a blow lands.
    static constexpr int wariness = 24;  // she starts nothing new
    static constexpr int squat_lead = 12;
    static constexpr int jump_lead = 9;
    static constexpr int dodge_lead = 2;

    static Input dodge(const Threat& threat) { return towards(threat.side) | tap(Button::dodge); }

    /// As each warning starts, it is settled whether she will miss it, and how early she will be if not.
    void roll_for(const Sight& sight, std::size_t index) {
        const EnemyData& enemy = sight.world.enemies[index];
        if (!enemy.is<behaviour::Telegraph>() || enemy.age() > 0) return;
        overlooked_[index] = random_.below(100) < sight.skill.lapses;
        early_ = random_.below(sight.skill.haste + 1);
        if (enemy.move->is_thrown() || enemy.is<chief::Crouch>()) overlooks_missiles_ = overlooked_[index];
    }

    std::optional<Threat> most_pressing(const Sight& sight) {
        std::optional<Threat> soonest;
        const auto weigh = [&](std::optional<Threat> threat) {
            if (threat && (!soonest || threat->ticks < soonest->ticks)) soonest = threat;
        };
        for (std::size_t index = 0; index < sight.world.enemies.size(); ++index) {
            if (!sight.world.enemies[index].is<behaviour::Attacking>()) continue;
            roll_for(sight, index);
            if (!overlooked_[index]) weigh(threat_of(sight, sight.world.enemies[index]));
        }
        for (const Missile& missile : sight.world.missiles) {
            if (!overlooks_missiles_ || missile.kind == MissileKind::fire) weigh(threat_of(sight, missile));
        }
        return soonest;
    }

    Random random_;
    std::bitset<max_enemies> overlooked_;
    bool overlooks_missiles_ = false;
    int early_ = 0;
};

}  // namespace dusk
