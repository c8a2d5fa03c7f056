#include "view/inspector/picking.hpp"

#include "view/inspector/placing.hpp"

namespace dusk {
namespace {

constexpr int click_slack = 4;  // px: a picture is larger than its body, and a pickup is small

struct PickTarget {
    Pick pick;
    Box box;

    int pixels() const { return size_of(box).x * size_of(box).y; }
    /// An area that fills much of the picture is hit only at its edge, or there would be no empty place to click.
    bool is_hit_at(Vec point) const {
        const bool is_huge = pixels() > picture_width * picture_height / 4;
        return inset(box, -click_slack).contains(point) && !(is_huge && inset(box, click_slack).contains(point));
    }
};

std::vector<PickTarget> actors_in_view(const World& world, const Viewpoint& viewpoint) {
    std::vector<PickTarget> targets;
    for (const EnemyData& enemy : world.enemies) {
        if (!is_in_view(enemy, viewpoint)) continue;
        targets.push_back({Pick::actor(enemy.post.id, world.level_index), in_picture(enemy.body, viewpoint)});
    }
    for (const ObjectData& object : world.objects) {
        const Box box = in_picture(object.body, viewpoint);
        if (box.overlaps(whole_picture)) targets.push_back({Pick::actor(object.id, world.level_index), box});
    }
    return targets;
}

}  // namespace

Pick step_pick(const World& world, const Viewpoint& viewpoint, Pick current, int step) {
    std::vector<PickTarget> targets = actors_in_view(world, viewpoint);
    std::ranges::sort(targets, {}, [](const PickTarget& target) {
        return std::pair(cropped_to(whole_picture, target.box).centre().x, target.pick.id);
    });
    std::vector<Pick> ring{Pick{}};
    for (const PickTarget& target : targets) ring.push_back(target.pick);
    ring.push_back(Pick::level_flow());

    // From an actor that has left the picture, it goes on as from the hero.
    const auto found = std::ranges::find(ring, current);
    const int place = found != ring.end() ? static_cast<int>(found - ring.begin()) : 0;
    return ring[static_cast<std::size_t>(wrapped(place + step, static_cast<int>(ring.size())))];
}

Pick pick_at(const World& world, const Viewpoint& viewpoint, std::span<const StateTag> tags, Vec point) {
    if (!whole_picture.contains(point)) return {};
    for (const StateTag& tag : tags) {
        if (tag.area.contains(point)) return Pick::actor(tag.id, world.level_index);
    }

    std::vector<PickTarget> targets = actors_in_view(world, viewpoint);
    targets.push_back({Pick{}, in_picture(world.hero.body, viewpoint)});
    for (const Solid& solid : solids_in_view(world, viewpoint)) {
        targets.push_back({Pick::actor(solid.owner, world.level_index), solid.box});
    }
    std::erase_if(targets, [&](const PickTarget& target) { return !target.is_hit_at(point); });
    return targets.empty() ? Pick{} : std::ranges::min(targets, {}, &PickTarget::pixels).pick;
}

}  // namespace dusk
