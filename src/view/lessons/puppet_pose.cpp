#include "view/lessons/puppet_pose.hpp"

#include <cstdlib>

namespace dusk {
namespace {

using lessons::Hands;

struct Motion {
    std::string name;
    Progress progress;

    Cel cel(const char* layer, const char* variant = "") const { return {layer + name + variant, progress}; }
};

Motion motion_of(const lessons::Yard& yard, int clock) {
    constexpr int top_speed = px_per_second(lessons::jump_speed);
    const lessons::Puppet& her = yard.her;
    const auto striding = [&](int stride) {
        return Progress{wrapped(her.facing * to_px(her.feet.x), 2 * stride), 2 * stride};
    };
    if (her.orders.is_dodging) return {"dodge", {yard.dodge_age, lessons::dodge_ticks}};
    if (her.is_airborne()) {
        const int speed = her.velocity.y;
        if (std::abs(speed) < top_speed / 3) return {"apex", {top_speed / 3 + speed, 2 * top_speed / 3}};
        return speed < 0 ? Motion{"rise", {top_speed + speed, 2 * top_speed / 3}} : Motion{"fall", {clock % 12, 12}};
    }
    if (her.velocity.x == 0) return {her.orders.is_low ? "squat" : "idle", {clock % two_breaths, two_breaths}};
    if (her.orders.is_low) return {"crawl", striding(24)};
    // By what she is asked to do, and not by her speed, so that a run at a crawl looks as wrong as it is.
    return her.pad.run ? Motion{"run", striding(38)} : Motion{"walk", striding(24)};
}

std::optional<Motion> gesture_of(const lessons::Yard& yard) {
    const Hands hands = yard.her.orders.hands;
    if (hands == Hands::free)
        return yard.her.orders.has_shield_up ? std::optional(Motion{"guard", {1, 1}}) : std::nullopt;
    const std::string_view name =
        hands == Hands::swing ? "first" : lessons::hands_names.at(static_cast<std::size_t>(hands));
    return Motion{std::string(name), {yard.hands_age, ticks_of(hands)}};
}

}  // namespace

HeroPose pose_of(const lessons::Yard& yard, int clock) {
    const Motion motion = motion_of(yard, clock);
    const std::optional<Motion> gesture = gesture_of(yard);
    if (!gesture) return {motion.cel("legs/"), motion.cel("upper/")};

    const Hands hands = yard.her.orders.hands;
    const bool is_low = yard.her.orders.is_low || yard.her.orders.is_dodging;
    const bool leads_the_legs = motion.name == "idle" || hands == Hands::thrust || hands == Hands::hurt;
    const char* variant = hands == Hands::shoot && motion.name == "run" ? "/running" : "";
    HeroPose pose{(leads_the_legs ? *gesture : motion).cel("legs/"), gesture->cel("upper/", is_low ? "/low" : variant)};

    const std::optional<Progress> arc = arc_during(gesture->progress);
    if ((hands == Hands::swing || hands == Hands::thrust) && arc)
        pose.arc = Motion{gesture->name, *arc}.cel("arc/", is_low ? "/low" : "");
    return pose;
}

}  // namespace dusk
