#include "view/enemies/enemy_marks.hpp"

#include <algorithm>

namespace dusk {

EnemyMarks::EnemyMarks(const Atlas& atlas)
    : notice_(atlas.animation("notice")),
      search_(atlas.animation("search")),
      stagger_(atlas.animation("stagger")),
      broken_(atlas.animation("broken")),
      blockable_(atlas.animation("blockable")),
      unblockable_(atlas.animation("unblockable")) {}

void EnemyMarks::draw(Painter& painter, const EnemyData& enemy, const Tuning& tuning, const Places& places) const {
    const int age = enemy.age();
    const MoveTuning attack = enemy.move != nullptr ? tuning.of(*enemy.move) : MoveTuning{};
    if (enemy.is<behaviour::Notice>()) {
        painter.sprite(notice_.once(age), places.overhead - Vec{0, 2});
    } else if (enemy.is<behaviour::Search>()) {
        painter.sprite(search_.looped(age), places.overhead - Vec{0, 2});
    } else if (enemy.is<behaviour::Broken>()) {
        painter.sprite(broken_.looped(age), places.overhead - Vec{0, 4});
    } else if (enemy.leaf_name() == fsm::name_of<behaviour::Staggered>) {  // by name, since a kind may have its own
        painter.sprite(stagger_.looped(age), places.head);
    } else if (enemy.is<behaviour::Telegraph>() && attack.blockable) {
        painter.sprite(blockable_.over(age, attack.wind_up), places.weapon);
    } else if (enemy.is<behaviour::Telegraph>()) {
        painter.sprite(unblockable_.over(age, attack.wind_up), places.head + Vec{enemy.body.facing * 16, -16});
    }
}

void draw_health_bar(Painter& painter, Vec centre, int width, HealthShown health) {
    const Box bar = box_at(centre - Vec{width / 2, 1}, {width, 2});
    const auto share = [&](int amount, int rows) {
        return box_at({bar.left, bar.top}, {std::min(width, ceil_div(width * amount, health.full)), rows});
    };
    painter.fill(inset(bar, -1), colour::ink);
    painter.fill(bar, colour::slate);
    painter.fill(share(health.lately, 2), colour::cream);
    painter.fill(share(health.now, 2), colour::cinnabar[2]);
    painter.fill(share(health.now, 1), colour::red);
}

void draw_posture_bar(Painter& painter, Box area, const EnemyData& enemy, const Tuning& tuning) {
    const int posture = tuning.of(enemy.kind()).posture;
    if (posture == 0) return;
    // Once he is Broken, the bar shows the time that she has left to strike.
    const bool is_broken = enemy.is<behaviour::Broken>();
    const int half = size_of(area).x / 2;
    const int gap = is_broken ? half * enemy.age() / std::max(tuning.posture.broken, 1)
                              : half * (posture - enemy.posture_damage) / posture;
    const Box filled{area.left + gap, area.top, area.right - gap, area.bottom};
    const bool is_nearly_broken = 3 * enemy.posture_damage >= 2 * posture;
    painter.fill(inset(area, -1), colour::ink);
    painter.fill(area, colour::dusk[3]);
    if (enemy.posture_damage == 0) return;
    painter.fill(filled, is_broken ? colour::cream : is_nearly_broken ? colour::orange : colour::gold);
    painter.fill({filled.left, filled.top, filled.right, filled.top + 1}, is_broken ? colour::white : colour::yellow);
}

}  // namespace dusk
