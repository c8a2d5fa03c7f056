#include "view/interface/menus.hpp"

#include "view/interface/menu_canvas.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

constexpr Colour paused_glass{0x4c3888};  // turns any level's light to the violet of dusk
constexpr int bar_height = 26;
constexpr int bar_margin = 32;
constexpr int slide_ticks = 9;
constexpr std::array refusal_shake{3, 3, -3, -3, 2, 2, -1, -1};

bool is_layered(const screens::Stack& stack) { return stack.size() > 1; }

/// Options and Keys are whole pages, and hide the menus that they were opened from.
std::size_t lowest_shown(const screens::Stack& stack) {
    std::size_t level = stack.size() - 1;
    while (level > 0 && stack.get_if<screens::Options>(level) == nullptr &&
           stack.get_if<screens::Keys>(level) == nullptr)
        --level;
    return level;
}

/// The stack in words: "Bag", "Herb", "Craft", "Water".
std::vector<std::string> trail_of(const Kit& kit, const Snapshot& snapshot) {
    const screens::Stack& stack = snapshot.game.stack;
    const World& world = snapshot.game.world;
    const std::string place = "levels." + world.level(snapshot.content).name;
    std::vector<std::string> steps;
    for (std::size_t level = 1; level < stack.size(); ++level) {
        if (stack.get_if<screens::Pause>(level) != nullptr && kit.text.has(place)) steps.push_back(kit.words(place));
        if (stack.get_if<screens::Options>(level) != nullptr) steps.push_back(kit.words("title.options"));
        if (stack.get_if<screens::Keys>(level) != nullptr) steps.push_back(kit.words("options.keys"));
        if (stack.get_if<screens::Confirm>(level) != nullptr) steps.push_back(kit.words("title.new_game"));
        if (const auto* panel = stack.get_if<screens::ItemPanel>(level)) {
            steps.push_back(kit.words(stack.get_if<screens::Bag>(level) != nullptr ? "bag.name" : "actions.craft"));
            if (const auto item = panel->item(world)) steps.push_back(kit.name_of_item(snapshot.content.items[*item]));
        }
    }
    return steps;
}

int centring_for(const screens::Stack& stack) {
    if (stack.top_is<screens::Craft>()) return 12;
    if (stack.top_is<screens::Actions>()) return 119;
    return 177;
}

std::vector<std::string_view> hints_for(const screens::Stack& stack) {
    if (stack.top_is<screens::ItemPanel>()) return {"hints.move", "hints.confirm", "hints.back", "hints.close"};
    if (stack.top_is<screens::Actions>()) return {"hints.choose", "hints.confirm", "hints.back", "hints.close"};
    if (stack.top_is<screens::Capture>()) return {};
    if (stack.top_is<screens::Keys>()) return {"hints.move", "hints.confirm", "hints.back"};
    if (const auto* options = stack.top_if<screens::Options>()) {
        return {"hints.choose", options->preference() ? "hints.change" : "hints.confirm", "hints.back"};
    }
    if (stack.top_is<screens::Submenu>()) return {"hints.choose", "hints.confirm", "hints.back"};
    return {"hints.choose", "hints.confirm"};
}

}  // namespace

void Menus::reset(const Snapshot& snapshot) {
    const screens::Stack& stack = snapshot.game.stack;
    opened_.clear();
    for (std::size_t level = 0; level < stack.size(); ++level) opened_.push_back({stack.name_at(level), long_ago});
    dimness_ = is_layered(stack) ? opaque : 0;
    centring_ = centring_for(stack);
    refusal_age_ = crafted_age_ = long_ago;
}

void Menus::advance(const Snapshot& snapshot) {
    const screens::Stack& stack = snapshot.game.stack;
    ++clock_;
    opened_.resize(stack.size());
    for (std::size_t level = 0; level < stack.size(); ++level) {
        Opened& opened = opened_[level];
        opened = {stack.name_at(level), opened.screen == stack.name_at(level) ? older(opened.age) : 0};
    }
    dimness_ = approach(dimness_, is_layered(stack) ? opaque : 0, opaque / 3);
    centring_ = approach(centring_, centring_for(stack), ceil_div(std::abs(centring_for(stack) - centring_) * 2, 5));

    const bool shakes =
        snapshot.journal.has(CueKind::menu_refuse) && snapshot.game.preferences.is_on(Preference::shake);
    refusal_age_ = shakes ? 0 : older(refusal_age_);
    crafted_age_ = stack.top_is<screens::Bag>() ? older(crafted_age_) : long_ago;
    for (const Cue& cue : snapshot.journal.cues()) {
        if (cue.kind != CueKind::craft) continue;
        crafted_ = cue;
        crafted_age_ = 0;
    }
}

void Menus::draw(Painter& painter, const Snapshot& snapshot, int bottom) const {
    const screens::Stack& stack = snapshot.game.stack;
    painter.tint(whole_picture, paused_glass, dimness_);
    if (is_layered(stack) || stack.top_is<screens::Title>()) draw_hints(painter, snapshot);
    if (is_layered(stack)) draw_trail(painter, snapshot);
    draw_screens(painter, snapshot, bottom);
    draw_crafted(painter, snapshot);
}

void Menus::draw_screens(Painter& painter, const Snapshot& snapshot, int bottom) const {
    const screens::Stack& stack = snapshot.game.stack;
    const bool has_bag = is_layered(stack) && stack.get_if<screens::Bag>(1) != nullptr;
    for (std::size_t level = lowest_shown(stack); level < stack.size(); ++level) {
        const int age = level < opened_.size() ? opened_[level].age : long_ago;
        MenuCanvas canvas{.painter = painter,
                          .kit = kit_,
                          .content = snapshot.content,
                          .game = snapshot.game,
                          .on_top = level + 1 == stack.size(),
                          .age = age,
                          .clock = clock_,
                          .bottom = bottom};
        // The first menu rises, and each one after it comes out from the side of the last.
        const int slide = still_to_slide(20, age, slide_ticks);
        canvas.shift = level > 1 ? Vec{-slide * 4, 0} : Vec{0, slide};
        if (has_bag) canvas.shift.x += centring_;
        if (canvas.on_top && refusal_age_ < std::ssize(refusal_shake)) canvas.shift.x += refusal_shake.at(refusal_age_);
        stack.visit(level, [&]<class Screen>(const Screen& screen) {
            if constexpr (!std::is_same_v<Screen, screens::Play>) draw_menu(canvas, screen);
        });
    }
}

void Menus::draw_trail(Painter& painter, const Snapshot& snapshot) const {
    painter.fill({0, 0, picture_width, bar_height}, colour::ink);
    painter.fill({0, bar_height, picture_width, bar_height + 1}, colour::wood[1]);

    const World& world = snapshot.game.world;
    const std::vector<std::string> steps = trail_of(kit_, snapshot);
    Vec at{bar_margin, 10};
    for (const std::string& step : steps) {
        const bool is_last = &step == &steps.back();
        at.x = kit_.font.draw(painter, step, at, {is_last ? colour::yellow : colour::rose}) + 6;
        if (!is_last) at.x = kit_.font.draw(painter, ">", at, {colour::wood[3]}) + 6;
    }
    if (snapshot.game.stack.get_if<screens::Play>(0) == nullptr) return;
    // The HUD is hidden, and she needs this to choose between a herb and an elixir.
    const std::string health = kit_.words(
        "hud.health",
        {{"health", std::to_string(world.hero.health)}, {"full", std::to_string(snapshot.content.tuning.hero.health)}});
    kit_.font.draw(painter, health, {picture_width - bar_margin, at.y}, {colour::rose, Align::right});
}

void Menus::draw_hints(Painter& painter, const Snapshot& snapshot) const {
    constexpr int top = picture_height - bar_height;
    painter.fill({0, top, picture_width, picture_height}, colour::ink);
    painter.fill({0, top - 1, picture_width, top}, colour::wood[1]);
    if (snapshot.game.stack.top_is<screens::Title>()) {
        Prompt(kit_, kit_.words("title.inspector")).draw(painter, {bar_margin, top + 9}, {colour::gold});
    }
    Vec at{picture_width - bar_margin, top + 9};
    const std::vector<std::string_view> hints = hints_for(snapshot.game.stack);
    for (auto hint = hints.rbegin(); hint != hints.rend(); ++hint) {
        const Prompt prompt(kit_, kit_.words(*hint));
        prompt.draw(painter, at, {colour::peach, Align::right});
        at.x -= prompt.size().x + 14;
    }
}

/// A card beside the bag, since the selection stays where it was and would not show what she made.
void Menus::draw_crafted(Painter& painter, const Snapshot& snapshot) const {
    constexpr int life = 150;
    if (crafted_age_ >= life) return;
    const Items& items = snapshot.content.items;
    const int slide = still_to_slide(60, crafted_age_, 14) + still_to_slide(200, life - crafted_age_, 10);
    const Box card = box_at({448 + slide, 74}, {112, 92});
    draw_panel(painter, kit_, card, kit_.words("craft.made"), true);
    const Vec middle{card.centre().x, card.top + 48};
    painter.sprite(kit_.art.sprite("slot_selected"), middle - Vec{19, 19});
    const Sprite icon = kit_.icons.sprite(items[crafted_.item].id + "_large");
    painter.sprite(icon, middle);
    if (snapshot.game.preferences.is_on(Preference::flash)) {
        painter.sprite(icon, middle, {.flat = colour::white, .alpha = opaque - crafted_age_ * 12});
    }
    kit_.font.draw(painter, name_of_result(kit_, items, {.result = crafted_.item, .count = crafted_.amount}),
                   middle + Vec{0, 26}, {colour::yellow, Align::centre});
}

}  // namespace dusk
