#include "view/inspector/field.hpp"

#include "view/inspector/placing.hpp"

namespace dusk {
namespace {

constexpr int tag_height = 20;
constexpr int enemy_tag_lift = 26;  // clear of his health bar, and of the marks that warn of an attack
constexpr int object_tag_lift = 8;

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

/// Over the object. A tall area reaches up behind the charts, so its tag is inside it, by its left edge.
Vec foot_of_object_tag(Box body) {
    constexpr Vec inside{28, 170};
    const bool is_behind_charts = body.top < inside.y / 2 && body.bottom > inside.y;
    if (is_behind_charts) return {std::min(body.left + inside.x, body.centre().x), inside.y};
    return {body.centre().x, body.top - object_tag_lift};
}

Box area_of_tag(const StateTag& tag, Vec foot, const Font& font, const Font& small_font) {
    const int width = std::max(small_font.width(tag.parent), font.width(tag.leaf)) + 8;
    const int left = std::clamp(foot.x - width / 2, 0, picture_width - width);
    Box area = box_at({left, std::max(foot.y - tag_height, 0)}, {width, tag_height});
    if (tag.parent.empty()) area.top += small_font.line_height();
    return area;
}

Box clear_of_tags(std::span<const StateTag> tags, Box area) {
    while (std::ranges::any_of(tags, [&](const StateTag& other) { return other.area.overlaps(area); })) {
        area = area.moved({0, -tag_height - 3});
    }
    return area;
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

std::vector<StateTag> place_tags(const Font& font, const Font& small_font, const World& world,
                                 const Viewpoint& viewpoint, Pick pick) {
    std::vector<StateTag> tags;
    const auto add = [&](StateTag tag, Vec foot) {
        tag.is_picked = pick == Pick::actor(tag.id, world.level_index);
        tag.area = clear_of_tags(tags, area_of_tag(tag, foot, font, small_font));
        tags.push_back(std::move(tag));
    };
    for (const EnemyData& enemy : world.enemies) {
        if (!is_in_view(enemy, viewpoint)) continue;
        const Box body = in_picture(enemy.body, viewpoint);
        add({innermost_parent(enemy.path()), enemy.leaf_name(), {}, colour_of_mood(enemy), enemy.post.id},
            {body.centre().x, body.top - enemy_tag_lift});
    }
    for (const ObjectData& object : world.objects) {
        const Box body = in_picture(object.body, viewpoint);
        const bool has_tag = is_area(object) || pick == Pick::actor(object.id, world.level_index);
        if (!has_tag || !body.overlaps(whole_picture)) continue;
        add({std::string(object.kind->name), object.machine.leaf_name(), {}, colour::steel[3], object.id},
            foot_of_object_tag(cropped_to(whole_picture, body)));
    }
    return tags;
}

void draw_tag(const Overlay& overlay, const StateTag& tag) {
    const int middle = tag.area.centre().x;
    const Colour edge = tag.is_picked ? picked_colour : tag.colour;
    if (tag.is_picked) overlay.rim(inset(tag.area, -1), colour::ink);
    overlay.tile(tag.area, edge, tag.is_picked ? picked_colour : colour::night);
    for (int row = 0; row < 3; ++row)
        overlay.fill(box_at({middle - 2 + row, tag.area.bottom + row}, {5 - 2 * row, 1}), edge);
    overlay.write_small(tag.parent, {middle, tag.area.top + 3}, tag.is_picked ? colour::wood[2] : colour::rose,
                        Align::centre);
    overlay.write(tag.leaf, {middle, tag.area.bottom - 10}, tag.is_picked ? colour::ink : tag.colour, Align::centre);
}

}  // namespace dusk
