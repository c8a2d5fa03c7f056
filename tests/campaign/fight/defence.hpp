// A test player's guard: she picks the most pressing threat that she has noticed, and times her answer to it.
#pragma once

#include <bitset>

#include "campaign/fight/threats.hpp"

namespace dusk {

class Defence {
public:
    explicit Defence(Random random) : random_(random) {}

    /// Nothing, if she is free to do something else.
    std::optional<Input> answer(const Sight& sight) {
        const std::vector<Threat> threats = notice_threats(sight);
        if (threats.empty()) return std::nullopt;
        Threat threat = std::ranges::min(threats, {}, &Threat::ticks);
        if (is_too_much_for_a_shield(sight, threat, threats)) threat.answer = Answer::dodge;
        return answer(sight, threat);
    }

private:
    // Ticks before a blow lands.
    static constexpr int leave_lead = 32;
    static constexpr int wariness = 24;  // she starts nothing new
    static constexpr int squat_lead = 12;
    static constexpr int jump_lead = 9;
    static constexpr int dodge_lead = 2;

    std::optional<Input> answer(const Sight& sight, const Threat& threat) const {
        if (threat.answer == Answer::leave && threat.ticks <= leave_lead)
            return towards(threat.side, true) | (threat.ticks <= dodge_lead ? dodge(sight, threat.side) : Input{});
        if (threat.ticks > (threat.answer == Answer::squat ? squat_lead : wariness)) return std::nullopt;
        if (threat.answer == Answer::squat && !sight.her.is<action::RunAttack>()) return hold({Button::down});

        const bool is_too_late_to_jump = threat.answer == Answer::jump && threat.ticks <= dodge_lead;
        const bool is_caught_out = sight.her.is_swinging() || sight.her.is<action::Shoot>() || is_too_late_to_jump;
        if (is_caught_out && threat.ticks <= dodge_lead) return dodge(sight, threat.side);
        const int ticks = threat.ticks - early_;
        const bool parries = threat.answer == Answer::parry && ticks <= sight.tuning.shield.parry / 2;
        if (parries || threat.answer == Answer::block) return sight.face(threat.side) | hold({Button::defend});
        if (threat.answer == Answer::jump && ticks <= jump_lead) return jump();
        if (threat.answer == Answer::dodge && ticks <= dodge_lead) return dodge(sight, threat.side);
        return sight.face(threat.side);
    }

    static Input jump() { return hold({Button::jump}) | tap(Button::jump); }

    static Input dodge(const Sight& sight, int side) {
        for (const int way : {side, -side}) {
            if (sight.can_dodge(way)) return towards(way) | tap(Button::dodge);
        }
        return jump();
    }

    /// Two blows at once, of which it would stop only one. The runner and the sniper never raise it.
    static bool is_too_much_for_a_shield(const Sight& sight, const Threat& first, const std::vector<Threat>& threats) {
        if (first.answer != Answer::parry && first.answer != Answer::block) return false;
        return sight.skill.style != Style::all_round || std::ranges::any_of(threats, [&](const Threat& other) {
                   return other.ticks < first.ticks + 4 && (other.side != first.side || other.answer == Answer::dodge);
               });
    }

    /// As each warning starts, it is settled whether she will miss it, and how early she will be if not.
    void roll_for(const Sight& sight, std::size_t index) {
        const EnemyData& enemy = sight.world.enemies[index];
        if (!enemy.is<behaviour::Telegraph>() || enemy.age() > 0) return;
        overlooked_[index] = random_.below(100) < sight.skill.lapses;
        early_ = random_.below(sight.skill.haste + 1);
        if (enemy.move->is_thrown() || enemy.is<chief::Crouch>()) overlooks_missiles_ = overlooked_[index];
    }

    std::vector<Threat> notice_threats(const Sight& sight) {
        std::vector<Threat> threats;
        const auto add = [&](std::optional<Threat> threat) {
            if (threat) threats.push_back(*threat);
        };
        for (std::size_t index = 0; index < sight.world.enemies.size(); ++index) {
            if (!sight.world.enemies[index].is<behaviour::Attacking>()) continue;
            roll_for(sight, index);
            if (!overlooked_[index]) add(threat_of(sight, sight.world.enemies[index]));
        }
        for (const Missile& missile : sight.world.missiles) {
            if (!overlooks_missiles_ || missile.kind == MissileKind::fire) add(threat_of(sight, missile));
        }
        for (const ObjectData& object : sight.world.objects) {
            const auto* fuse = object.kind->explodes ? object.machine.get_if<keg::Lit>() : nullptr;
            if (fuse == nullptr) continue;
            if (object.met_this_swing) keg_she_lit_ = object.id;
            if (fuse->age >= sight.skill.reaction || object.id == keg_she_lit_)
                add(threat_of(sight, *fuse, object.body.centre()));
        }
        return threats;
    }

    Random random_;
    std::bitset<max_enemies> overlooked_;
    bool overlooks_missiles_ = false;
    int keg_she_lit_ = 0;
    int early_ = 0;
};

}  // namespace dusk
