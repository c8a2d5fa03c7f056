#include "game/hero/hero_data.hpp"

namespace dusk {
namespace {

const SwingTuning* current_swing(const HeroData& hero, const Tuning& tuning) {
    if (const auto* slash = hero.machines.get_if<action::Slash>()) return &tuning.slash(slash->hit);
    return hero.is<action::RunAttack>() ? &tuning.sword.thrust : nullptr;
}

}  // namespace

bool HeroData::is_untouchable(const Tuning& tuning) const {
    const auto* dodge = machines.get_if<movement::Dodge>();
    if (dodge != nullptr && dodge->age < tuning.dodge.untouchable) return true;
    return invulnerable_ticks > 0 || is<movement::Hurt, movement::Dead>();
}

std::optional<Blade> HeroData::blade(const Tuning& tuning) const {
    const SwingTuning* swing = current_swing(*this, tuning);
    if (swing == nullptr || !swing->is_active(machines.sub.age())) return std::nullopt;
    const bool is_thrust = is<action::RunAttack>();
    Box box = swing->box;
    if (is_low()) {
        box = is_thrust ? box.moved({0, standing_size.y - low_size.y}) : tuning.sword.low_box;
    } else if (is<movement::InAir>() && !is_thrust) {
        box = tuning.sword.air_box;
    }
    return Blade{box.placed(body.feet, body.facing), swing, is_thrust};
}

int HeroData::swing_step(const Tuning& tuning) const {
    const SwingTuning* swing = current_swing(*this, tuning);
    return swing != nullptr && machines.sub.age() < swing->wind_up + swing->active ? swing->step : 0;
}

}  // namespace dusk
