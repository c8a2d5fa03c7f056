#include "lessons/trial.hpp"

#include "lessons/fields.hpp"

namespace dusk::lessons {
namespace {

constexpr int stock = 20;  // of each item

Intent limited_to(Buttons buttons, Intent intent) {
    return {.direction = intent.direction,
            .down = intent.down && buttons.has(Button::down),
            .run = intent.run && buttons.has(Button::run),
            .defend = intent.defend && buttons.has(Button::defend)};
}

std::optional<Key> menu_key_in(Buttons pressed) {
    if (pressed.has(Button::bag)) return Key::bag;
    if (pressed.has(Button::cancel)) return Key::cancel;
    if (pressed.has(Button::confirm)) return Key::confirm;
    return std::nullopt;
}

}  // namespace

Trial::Trial(const Lesson::Step& step) : version(step.version), yard(step) {
    for (const ItemId item : step.items) pouch.bag.add(item, stock);
}

void Trial::tick(const Lesson::Step& step, const Items& items, Intent intent, Buttons presses, Journal& journal) {
    pressed = presses & (step.buttons | Buttons{Button::left, Button::right});
    reports = {};
    work_menus(items, journal);
    yard.begin_tick(limited_to(step.buttons, intent), pressed);
    if (pouch.depth == 0) version->command(yard.her, reports);
    yard.end_tick(journal);
    for (const fsm::Report report : reports.memos) {
        if (report.kind == fsm::Report::Kind::refused) journal.cue({CueKind::refused, yard.her.feet});
    }
}

void Trial::work_menus(const Items& items, Journal& journal) {
    pouch.closed = 0;
    pouch.made.reset();
    pouch.refusal.reset();
    const int step = direction_in(pressed);
    if (step != 0 && (pouch.is_on_top(Panel::bag) || pouch.is_on_top(Panel::craft))) {
        int& selected = pouch.is_on_top(Panel::bag) ? pouch.first : pouch.second;
        selected = std::clamp(selected + step, 0, PouchData::slots - 1);
        journal.cue({CueKind::menu_move});
    }
    const std::optional<Key> key = menu_key_in(pressed);
    if (!key) return;

    Pouch context{pouch, items};
    const int before = std::exchange(pouch.depth, version->press(*key, context, reports));
    pouch.closed = std::max(before - pouch.depth, 0);
    if (pouch.refusal) journal.cue({CueKind::menu_refuse});
    if (pouch.made) journal.cue({.kind = CueKind::pick_up, .at = yard.her.feet, .amount = 1, .item = *pouch.made});
    if (pouch.depth != before) journal.cue({pouch.depth > before ? CueKind::menu_open : CueKind::menu_close});
}

bool Trial::meets(const Lesson::Goal& goal, int& held_for) const {
    const auto holds = [this](const Condition& condition) {
        return condition.holds_for(read_field(*this, condition.field));
    };
    held_for = std::ranges::all_of(goal.conditions, holds) ? held_for + 1 : 0;
    return held_for >= goal.ticks;
}

}  // namespace dusk::lessons
