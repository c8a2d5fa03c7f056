#include "view/interface/key_prompts.hpp"

#include "game/objects/key_prompt.hpp"
#include "screens/game.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

constexpr int prompt_opens_in = 8;
constexpr int prompt_above_bottom = 62;  // under the floor, where it covers no fighter and no other words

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

    const Placement& placed = shown->placement_in(world.level(snapshot.content));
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
    const std::string wanted = wanted_words(snapshot);
    if (open_for_ == 0) words_ = wanted;
    open_for_ = approach(open_for_, !wanted.empty() && wanted == words_ ? prompt_opens_in : 0, 1);
}

void KeyPrompts::draw(Painter& painter, int bottom) const {
    if (open_for_ == 0) return;
    const Prompt prompt(kit_, words_);
    const Vec size = prompt.size() + Vec{20, 16};
    const int top = bottom - prompt_above_bottom + still_to_slide(10, open_for_, prompt_opens_in);
    const Box plate = box_at({(picture_width - size.x) / 2, top}, size);
    painter.fade(opaque * open_for_ / prompt_opens_in);
    painter.nine_slice(kit_.art.sprite("speech"), plate, 4);
    prompt.draw(painter, {plate.left + 10, plate.top + 8}, {colour::yellow});
    painter.fade();
}

}  // namespace dusk
