#include "view/scenery/air.hpp"

#include <array>
#include <cmath>

#include "view/cosmetic_random.hpp"
#include "view/paint/painter.hpp"

namespace dusk {
namespace {

constexpr int offstage = 24;  // motes wrap round this far outside the picture
constexpr std::array flock{Vec{0, 0}, Vec{17, 8}, Vec{33, 18}, Vec{24, -9}, Vec{52, -14}};
constexpr Vec flock_start{330, 76};
constexpr int flock_round = 1100;  // px from one pass to the next
constexpr int flock_speed = 840;   // px a minute

int swing(int reach, int ticks, float period, float phase) {
    return static_cast<int>(std::lround(reach * std::sin(ticks / static_cast<double>(period) + phase)));
}

}  // namespace

void Air::draw_birds(Painter& painter, Vec travel, int ticks) const {
    const int flown = blown(flock_speed, ticks) + travel.x / 10;
    const Vec leader{wrapped(flock_start.x - flown + 100, flock_round) - 100, flock_start.y - travel.y / 10};
    CosmeticRandom random;
    for (const Vec place : flock) {
        const Vec bob{0, swing(2, ticks, 50, random.real(0, 6))};
        painter.sprite(bird_.looped(ticks + random.between(0, 60)), leader + place + bob);
    }
}

void Air::draw_motes(Painter& painter, Vec travel, int ticks) const {
    const Vec field = size_of(inset(whole_picture, -offstage));
    CosmeticRandom random;
    for (int mote = 0; mote < breeze_.count; ++mote) {
        const int nearness = random.between(60, 125);  // percent: the nearer, the faster it passes
        const auto along = [&](int extent, int speed, int camera) {
            const int start = random.between(0, extent);
            const float period = random.real(25, 70);
            const int wander = swing(breeze_.wander, ticks, period, random.real(0, 6));
            const int gone = blown(speed * 60 * nearness / 100, ticks) - floor_div(camera * nearness, 100);
            return wrapped(start + gone + wander, extent) - offstage;
        };
        const Vec at{along(field.x, breeze_.speed.x, travel.x), along(field.y, breeze_.speed.y, travel.y)};
        painter.sprite(mote_.looped(ticks + random.between(0, 600)), at);
    }
}

}  // namespace dusk
