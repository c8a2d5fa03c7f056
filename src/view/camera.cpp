#include "view/camera.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/world/world.hpp"

namespace dusk {
namespace {

constexpr Vec view_size{px(picture_width), px(picture_height)};
constexpr int dead_zone = px(16);
constexpr int look_ahead = px(78);
constexpr int jump_room = px(84);  // she can rise this far before the camera does
constexpr int fall_look = px(140);
constexpr int peer_look = px(72);
constexpr int peer_delay = 30;  // so that ducking a bolt does not move the picture
constexpr int wall_room = 2 * tile_size;
constexpr Vec lag{8, 11};            // each tick closes one part in this many of the way to the goal
constexpr int fastest_push = px(9);  // faster than she ever moves
constexpr std::array shake_percent{100, 80, -70, -50, 45, 30, -25, -15};

/// The nearest start for a window of `size` within `least` to `most`. One that is too large is centred.
int fit(int start, int size, int least, int most) {
    return most - least < size ? (least + most - size) / 2 : std::clamp(start, least, most - size);
}

Vec within(Vec corner, Vec size, Box limits) {
    return {fit(corner.x, size.x, limits.left, limits.right),
            std::min(std::max(corner.y, limits.top), limits.bottom - size.y)};
}

/// The nearest corner that shows all of the vital box that anyone can stand in.
Vec showing_vital(Vec corner, const Subject& subject) {
    const Box vital = subject.vital.moved(subject.feet);
    const Box& limits = subject.limits;
    corner.x = std::min(corner.x, std::max(vital.left, limits.left));
    corner.x = std::max(corner.x, std::min(vital.right, limits.right) - view_size.x);
    corner.y = std::min(corner.y, vital.top);
    corner.y = std::max(corner.y, std::min(vital.bottom, limits.bottom) - view_size.y);
    return corner;
}

/// Rounds away from zero, so that it arrives.
int eased(int from, int to, int parts) { return from + sign(to - from) * ceil_div(std::abs(to - from), parts); }

}  // namespace

Subject subject_of(const World& world, const Content& content) {
    const Level& level = world.level(content);
    const Body& hero = world.hero.body;
    Box limits{0, 0, level.width(), level.height()};
    if (world.boss_fight) {
        limits.left = std::max(world.boss_fight->left - wall_room, 0);
        limits.right = std::min(world.boss_fight->right + wall_room, limits.right);
    }

    Vec largest;
    for (const EnemyStats& kind : content.tuning.kinds) {
        largest = {std::max(largest.x, kind.size.x), std::max(largest.y, kind.size.y)};
    }
    const auto& enemies = content.tuning.enemies;
    const int side = enemies.reach_x + largest.x / 2;
    const bool peering_down = world.hero.is<movement::Squat>() && hero.velocity.x == 0;
    return {hero.feet,    hero.facing, hero.on_ground,
            peering_down, limits,      {-side, -enemies.reach_above - largest.y, side, enemies.reach_below}};
}

void Camera::cut_to(const Subject& subject) {
    *this = {};
    anchor_ = feet_was_ = subject.feet;
    lead_.x = subject.facing * look_ahead / 2;
    limits_ = subject.limits;
    was_ = corner_ = showing_vital(goal(subject), subject);
}

void Camera::follow(const Subject& subject) {
    track_sideways(subject);
    track_height(subject);
    const Vec target = goal(subject);
    Vec next{eased(corner_.x, target.x, lag.x), eased(corner_.y, target.y, lag.y)};

    // Once it keeps pace with her, it stays a whole number of pixels away. Otherwise the two positions would
    // round differently, and she would tremble against the picture.
    const int her_step = subject.feet.x - feet_was_.x;
    if (std::abs(next.x - corner_.x - her_step) < std::min(std::abs(her_step), px(1)) / 3) {
        next.x = subject.feet.x - px(to_px(subject.feet.x - next.x + px(1) / 2));
    }

    const Vec safe = showing_vital(next, subject);
    was_ = corner_;
    corner_ = {approach(next.x, safe.x, fastest_push), approach(next.y, safe.y, fastest_push)};
    feet_was_ = subject.feet;
    limits_ = subject.limits;
    ++jolt_age_;
}

void Camera::track_sideways(const Subject& subject) {
    const int pushed = std::clamp(anchor_.x, subject.feet.x - dead_zone, subject.feet.x + dead_zone) - anchor_.x;
    anchor_.x += pushed;
    lead_.x = std::clamp(lead_.x + pushed * 2 / 3, -look_ahead, look_ahead);
}

void Camera::track_height(const Subject& subject) {
    peered_ = subject.peering_down ? peered_ + 1 : 0;
    if (subject.on_ground) {
        anchor_.y = subject.feet.y;
        lead_.y = peered_ > peer_delay ? peer_look : 0;
        return;
    }
    const int pushed = std::clamp(anchor_.y, subject.feet.y, subject.feet.y + jump_room) - anchor_.y;
    anchor_.y += pushed;
    lead_.y = std::clamp(lead_.y + pushed, 0, fall_look);
}

Vec Camera::goal(const Subject& subject) const {
    const Vec middle{subject.focus_x.value_or(anchor_.x + lead_.x), anchor_.y + lead_.y};
    return within(middle - Vec{view_size.x / 2, px(subject.floor_line)}, view_size, subject.limits);
}

void Camera::jolt(Vec pixels) {
    const auto strength = [](Vec offset) { return std::abs(offset.x) + std::abs(offset.y); };
    if (strength(pixels) < strength(shake())) return;
    jolt_ = pixels;
    jolt_age_ = 0;
}

Vec Camera::shake() const {
    if (jolt_age_ >= std::ssize(shake_percent)) return {};
    return {jolt_.x * shake_percent[jolt_age_] / 100, jolt_.y * shake_percent[jolt_age_] / 100};
}

Viewpoint Camera::viewpoint(float blend) const {
    const Viewpoint level{.blend = blend};
    const Vec still = level.place(was_, corner_);
    const Box limits = level.place(limits_);
    Vec offset = shake();
    // A shake never shows what lies beyond an edge of the level.
    if (still.x + offset.x < limits.left || still.x + offset.x + picture_width > limits.right) offset.x = 0;
    if (still.y + offset.y + picture_height > limits.bottom) offset.y = 0;
    return {still + offset, blend};
}

}  // namespace dusk
