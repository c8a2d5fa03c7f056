#include "view/inspector/field.hpp"

namespace dusk {
namespace {

constexpr int tag_height = 20;
constexpr int tag_lift = 26;  // clear of his health bar, and of the marks that warn of an attack

/// Moves `box` as far back as its owner is in a frame between two ticks.
Box in_picture(Box box, Vec was, Vec now, const Viewpoint& viewpoint) {
    return viewpoint.place(box.moved(viewpoint.between(was, now) - now));
}

Box in_picture(Box box, const Body& owner, const Viewpoint& viewpoint) {
    return in_picture(box, owner.was, owner.feet, viewpoint);
}

bool is_worth_a_tag(const EnemyData& enemy, Box body) {
    return body.overlaps(whole_picture) && (!enemy.is_dead() || enemy.age() < ticks_per_second);
}

Colour colour_of_mood(const EnemyData& enemy) {
    if (enemy.is<behaviour::Attacking>()) return colour::orange;
    return enemy.is<behaviour::Unaware>() || enemy.is_dead() ? colour::steel[3] : colour::cream;
}

/// "Attacking" for "Alive/Engaged/Attacking/Strike".
std::string innermost_parent(std::string path) {
    const std::size_t slash = path.rfind('/');
    path.erase(slash == std::string::npos ? 0 : slash);
    return path.substr(path.rfind('/') + 1);
}

void shade_box(const Overlay& overlay, Box area, Colour colour, int strength) {
    overlay.fill(area, colour, strength);
    overlay.painter.outline(inset(area, -1), colour::ink);
    overlay.painter.outline(area, colour);
}

}  // namespace

std::vector<Box> fighters_in(const World& world, const Viewpoint& viewpoint) {
    std::vector fighters{viewpoint.place(world.hero.body.box())};
    for (const EnemyData& enemy : world.enemies) {
        if (!enemy.is<behaviour::Alive>() || enemy.is<behaviour::Unaware>()) continue;
        fighters.push_back(viewpoint.place(enemy.body.box()));
    }
    return fighters;
}

std::vector<StateTag> place_tags(const Overlay& overlay, const World& world, const Viewpoint& viewpoint) {
    std::vector<StateTag> tags;
    for (const EnemyData& enemy : world.enemies) {
        const Box body = in_picture(enemy.body.box(), enemy.body, viewpoint);
        if (!is_worth_a_tag(enemy, body)) continue;
        StateTag tag{innermost_parent(enemy.path()), enemy.leaf_name(), {}, colour_of_mood(enemy)};
        const int width = std::max(overlay.small_font.width(tag.parent), overlay.kit.font.width(tag.leaf)) + 8;
        const int left = std::clamp(body.centre().x - width / 2, 0, picture_width - width);
        tag.area = box_at({left, std::max(body.top - tag_lift - tag_height, 0)}, {width, tag_height});
        if (tag.parent.empty()) tag.area.top += overlay.small_font.line_height();
        while (std::ranges::any_of(tags, [&](const StateTag& other) { return other.area.overlaps(tag.area); })) {
            tag.area = tag.area.moved({0, -tag_height - 3});
        }
        tags.push_back(std::move(tag));
    }
    return tags;
}

void draw_tag(const Overlay& overlay, const StateTag& tag) {
    const int middle = tag.area.centre().x;
    overlay.tile(tag.area, tag.colour, colour::night);
    for (int row = 0; row < 3; ++row)
        overlay.fill(box_at({middle - 2 + row, tag.area.bottom + row}, {5 - 2 * row, 1}), tag.colour);
    overlay.jot(tag.parent, {middle, tag.area.top + 3}, colour::rose, Align::centre);
    overlay.write(tag.leaf, {middle, tag.area.bottom - 10}, tag.colour, Align::centre);
}

void draw_boxes(const Overlay& overlay, const World& world, const Tuning& tuning, const Viewpoint& viewpoint) {
    constexpr int body_strength = 30;
    constexpr int blow_strength = 60;
    for (const EnemyData& enemy : world.enemies) {
        if (enemy.is_dead()) continue;
        shade_box(overlay, in_picture(enemy.body.box(), enemy.body, viewpoint), colour::lime, body_strength);
        if (const auto weapon = enemy.weapon(tuning)) {
            shade_box(overlay, in_picture(*weapon, enemy.body, viewpoint), colour::red, blow_strength);
        }
    }
    const HeroData& hero = world.hero;
    shade_box(overlay, in_picture(hero.body.box(), hero.body, viewpoint),
              hero.is_untouchable(tuning) ? colour::white : colour::lime, body_strength);
    if (const auto blade = hero.blade(tuning)) {
        shade_box(overlay, in_picture(blade->box, hero.body, viewpoint), colour::red, blow_strength);
    }
    for (const Missile& missile : world.missiles) {
        shade_box(overlay, in_picture(missile.box(), missile.was, missile.at, viewpoint), colour::red, blow_strength);
    }
}

}  // namespace dusk
