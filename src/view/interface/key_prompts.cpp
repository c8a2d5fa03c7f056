#include "view/interface/key_prompts.hpp"

#include "game/objects/key_prompt.hpp"
#include "screens/game.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

constexpr int prompt_opens_in = 8;
constexpr int prompt_height = 92;  // above her head, and above a toast

}  // namespace

void KeyPrompts::reset() {
    words_.clear();
    open_for_ = 0;
}

std::string KeyPrompts::wanted_words(const Snapshot& snapshot) const {
    const World& world = snapshot.game.world;
    const Items& items = snapshot.content.items;
    const ObjectData* shown = std::ranges::find_if(world.objects, &ObjectData::is<key_prompt::Shown>);
    if (shown == world.objects.end()) return "";

    const Placement& placed = world.level(snapshot.content).objects.at(static_cast<std::size_t>(shown->placement));
    const ItemId item = placed["item"].number;
    const auto name = [&](ItemId id) { return kit_.name_of_item(items[id]); };
    if (item != Property::no_item && world.bag.count(item) == 0) {
        const Recipe* step = world.bag.first_step_towards(items, item);
        if (step == nullptr) return "";
        return kit_.words(
            "prompts.craft",
            {{"first", name(step->first)}, {"second", name(step->second)}, {"result", name(step->result)}});
    }
    if (item != Property::no_item && placed["action"].text.empty()) return "";  // she has just made it, in the bag
    if (item != Property::no_item && world.bag.quick_item(items) != item)
        return kit_.words("prompts.choose", {{"result", name(item)}});
    return kit_.words(placed["text"].text);
}

void KeyPrompts::advance(const Snapshot& snapshot) {
    const Body& hero = snapshot.game.world.hero.body;
    const std::string wanted = wanted_words(snapshot);
    if (open_for_ == 0) {
        words_ = wanted;
        floor_ = hero.feet.y;
    }
    open_for_ = approach(open_for_, !wanted.empty() && wanted == words_ ? prompt_opens_in : 0, 1);
    if (hero.on_ground) floor_ = approach(floor_, hero.feet.y, px(3));
}

void KeyPrompts::draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    if (open_for_ == 0) return;
    const Body& hero = snapshot.game.world.hero.body;
    const Prompt prompt(kit_, words_);
    const Vec under = viewpoint.place(Vec{viewpoint.between(hero.was, hero.feet).x, floor_});
    const Vec size = prompt.size() + Vec{12, 12};
    const Box plate = box_at({std::max(std::min(under.x - size.x / 2, picture_width - size.x - 4), 4),
                              std::max(under.y - prompt_height - size.y / 2, 48)},
                             size);

    const int rolled = still_to_slide(size.x / 2 - 3, open_for_, prompt_opens_in);
    const Box open{plate.left + rolled, plate.top, plate.right - rolled, plate.bottom};
    painter.fill(open, colour::ink, 190);
    painter.fill({open.left, open.bottom, open.right, open.bottom + 1}, colour::gold);
    painter.clip(open);
    prompt.draw(painter, {plate.left + 6, plate.top + 6});
    painter.clip();
}

}  // namespace dusk
