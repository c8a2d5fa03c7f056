#include "view/interface/menus.hpp"

#include "view/interface/menu_canvas.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

constexpr Colour paused_glass{0x4c3888};  // turns any level's light to the violet of dusk
constexpr int bar_height = 26;
constexpr int bar_margin = 32;
constexpr int slide_ticks = 9;
constexpr int crafted_card_life = 150;
constexpr std::array refusal_shake{3, 3, -3, -3, 2, 2, -1, -1};

std::size_t lowest_shown(std::span<const ScreenLayout> layouts) {
    std::size_t level = layouts.size() - 1;
    while (level > 0 && !layouts[level].hides_menus_beneath) --level;
    return level;
}

/// The stack in words: "Bag", "Herb", "Craft", "Water".
std::vector<std::string> trail_of(std::span<const ScreenLayout> layouts) {
    std::vector<std::string> steps;
    for (const ScreenLayout& layout : layouts) steps.insert(steps.end(), layout.trail.begin(), layout.trail.end());
    return steps;
}

bool has_opened_a_screen(const Journal& journal) {
    return std::ranges::any_of(journal.entries(), [](const Journal::Entry& entry) {
        return entry.report.kind == fsm::Report::Kind::entered && entry.report.machine == screens::Chart::name;
    });
}

int dimness_for(const ScreenLayout& top) { return top.is_overlay ? opaque : 0; }
int centring_for(const ScreenLayout& top) { return top.centring.value_or(ScreenLayout::lone_bag_centring); }

}  // namespace

void Menus::reset(const Snapshot& snapshot) {
    const ScreenLayout top = layouts_of(kit_, snapshot).back();
    ages_.assign(snapshot.game.stack.size(), long_ago);
    dimness_ = dimness_for(top);
    centring_ = centring_for(top);
    refusal_age_ = crafted_age_ = long_ago;
}

void Menus::advance(const Snapshot& snapshot) {
    const screens::Stack& stack = snapshot.game.stack;
    ++clock_;
    for (int& age : ages_) age = older(age);
    ages_.resize(stack.size());
    if (has_opened_a_screen(snapshot.journal)) ages_.back() = 0;

    const ScreenLayout top = layouts_of(kit_, snapshot).back();
    is_gliding_ = dimness_ != dimness_for(top) || centring_ != centring_for(top);
    dimness_ = approach(dimness_, dimness_for(top), opaque / 3);
    centring_ = approach(centring_, centring_for(top), ceil_div(std::abs(centring_for(top) - centring_) * 2, 5));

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

bool Menus::have_moved() const {
    const auto has_new_frame = [this](const char* name) {
        const Animation animation = kit_.art.animation(name);
        return animation.looped(clock_).index != animation.looped(std::max(clock_ - 1, 0)).index;
    };
    return is_gliding_ || std::ranges::min(ages_) <= slide_ticks || refusal_age_ <= std::ssize(refusal_shake) ||
           crafted_age_ <= crafted_card_life || has_new_frame("pointer") || has_new_frame("cursor");
}

Hotspots Menus::draw(Painter& painter, const Snapshot& snapshot, int bottom) const {
    const std::vector<ScreenLayout> layouts = layouts_of(kit_, snapshot);
    painter.tint(whole_picture, paused_glass, dimness_);
    draw_hints(painter, layouts.back());
    if (layouts.back().is_overlay) draw_trail(painter, snapshot, trail_of(layouts));
    Hotspots hotspots = draw_screens(painter, snapshot, layouts, bottom);
    draw_crafted(painter, snapshot);
    return hotspots;
}

Hotspots Menus::draw_screens(Painter& painter, const Snapshot& snapshot, std::span<const ScreenLayout> layouts,
                             int bottom) const {
    const screens::Stack& stack = snapshot.game.stack;
    Hotspots hotspots;
    for (std::size_t level = lowest_shown(layouts); level < stack.size(); ++level) {
        hotspots = {};  // only the top screen's count
        const int age = level < ages_.size() ? ages_[level] : long_ago;
        MenuCanvas canvas{.painter = painter,
                          .kit = kit_,
                          .content = snapshot.content,
                          .game = snapshot.game,
                          .hotspots = hotspots,
                          .on_top = level + 1 == stack.size(),
                          .age = age,
                          .clock = clock_,
                          .bottom = bottom};
        // The first menu rises, and each one after it comes out from the side of the last.
        const int slide = still_to_slide(20, age, slide_ticks);
        canvas.shift = level > 1 ? Vec{-slide * 4, 0} : Vec{0, slide};
        if (layouts.back().centring) canvas.shift.x += centring_;
        if (canvas.on_top && refusal_age_ < std::ssize(refusal_shake)) canvas.shift.x += refusal_shake.at(refusal_age_);
        stack.visit(level, [&](const auto& screen) { draw_screen(canvas, screen); });
    }
    return hotspots;
}

void Menus::draw_trail(Painter& painter, const Snapshot& snapshot, std::span<const std::string> steps) const {
    painter.fill({0, 0, picture_width, bar_height}, colour::ink);
    painter.fill({0, bar_height, picture_width, bar_height + 1}, colour::wood[1]);

    const World& world = snapshot.game.world;
    Vec at{bar_margin, 10};
    for (const std::string& step : steps) {
        const bool is_last = &step == &steps.back();
        at.x = kit_.font.draw(painter, step, at, {is_last ? colour::yellow : colour::rose}) + 6;
        if (!is_last) at.x = kit_.font.draw(painter, ">", at, {colour::wood[3]}) + 6;
    }
    if (snapshot.game.backdrop() != screens::Backdrop::world) return;
    // The HUD is hidden, and she needs this to choose between a herb and an elixir.
    const std::string health =
        kit_.words("hud.health", {{"health", std::to_string(world.hero.health)},
                                  {"full", std::to_string(world.hero.full_health(snapshot.content.tuning))}});
    kit_.font.draw(painter, health, {picture_width - bar_margin, at.y}, {colour::rose, Align::right});
}

void Menus::draw_hints(Painter& painter, const ScreenLayout& layout) const {
    if (!layout.hints) return;
    constexpr int top = picture_height - bar_height;
    painter.fill({0, top, picture_width, picture_height}, colour::ink);
    painter.fill({0, top - 1, picture_width, top}, colour::wood[1]);
    if (!layout.note.empty()) {
        Prompt(kit_, kit_.words(layout.note)).draw(painter, {bar_margin, top + 9}, {colour::gold});
    }
    Vec at{picture_width - bar_margin, top + 9};
    for (auto hint = layout.hints->rbegin(); hint != layout.hints->rend(); ++hint) {
        const Prompt prompt(kit_, kit_.words(*hint));
        prompt.draw(painter, at, {colour::peach, Align::right});
        at.x -= prompt.size().x + 14;
    }
}

/// A card beside the bag, since the selection stays where it was and would not show what she made.
void Menus::draw_crafted(Painter& painter, const Snapshot& snapshot) const {
    if (crafted_age_ >= crafted_card_life) return;
    const Items& items = snapshot.content.items;
    const int slide = still_to_slide(60, crafted_age_, 14) + still_to_slide(200, crafted_card_life - crafted_age_, 10);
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
