#include "view/interface/hud.hpp"

#include "screens/game.hpp"
#include "view/enemies/enemy_marks.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

constexpr int weak_percent = 25;
constexpr int most_growth = 300;  // px; a longer health bar would crowd the quick item

/// A key and a word, on a plate that keeps them clear of the scenery.
void draw_reminder(Painter& painter, const InterfaceKit& kit, std::string_view key, Vec at, Align align) {
    const Prompt prompt(kit, kit.words(key));
    if (align == Align::right) at.x -= prompt.size().x;
    painter.nine_slice(kit.art.sprite("plate"), box_at(at + Vec{0, -3}, {prompt.size().x + 4, 14}), 2);
    prompt.draw(painter, at, {colour::peach});
}

/// A corner of the HUD grows thin while a bandit is behind it.
int alpha_over(Box corner, const World& world, const Viewpoint& viewpoint) {
    const bool hides_one = std::ranges::any_of(world.enemies, [&](const EnemyData& enemy) {
        return enemy.is_in_play() && viewpoint.place(enemy.body.box()).overlaps(corner);
    });
    return hides_one ? 110 : opaque;
}

int count_quick_items(const Bag& bag, const Items& items) {
    return static_cast<int>(std::ranges::count_if(bag.slots(), [&](Bag::Slot slot) { return items[slot.item].quick; }));
}

}  // namespace

void Hud::reset(const Snapshot& snapshot) {
    const EnemyData* boss = snapshot.game.world.boss();
    health_.reset(snapshot.game.world.hero.health);
    extra_health_ = snapshot.game.world.hero.extra_health;
    boss_health_.reset(boss != nullptr ? boss->health : 0);
    boss_age_ = boss != nullptr ? long_ago : 0;
    item_age_ = saved_age_ = long_ago;
    saved_ = snapshot.game.saved;
}

void Hud::advance(const Snapshot& snapshot) {
    const Tuning& tuning = snapshot.content.tuning;
    const EnemyData* boss = snapshot.game.world.boss();
    ++clock_;
    health_.advance(snapshot.game.world.hero.health, snapshot.game.world.hero.full_health(tuning));
    extra_health_ = approach(extra_health_, snapshot.game.world.hero.extra_health, 1);
    if (boss != nullptr) boss_health_.advance(boss->health, tuning.of(boss->kind()).health);
    boss_age_ = boss != nullptr ? boss_age_ + 1 : 0;
    item_age_ = snapshot.journal.has(CueKind::next_item) ? 0 : older(item_age_);
    saved_age_ = saved_ != snapshot.game.saved ? 0 : older(saved_age_);
    if (saved_age_ == 0) saved_ = snapshot.game.saved;
}

void Hud::draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint, int bottom) const {
    const int full = snapshot.game.world.hero.full_health(snapshot.content.tuning);
    const bool is_weak = snapshot.game.world.hero.health * 100 <= full * weak_percent;
    if (is_weak) draw_danger(painter, snapshot.game.preferences.is_on(Preference::flash));

    painter.fade(alpha_over({0, 0, 150, 46}, snapshot.game.world, viewpoint));
    draw_gun(painter, snapshot);
    draw_health(painter, snapshot.content.tuning);
    const bool winces = health_.was_just_hurt() || snapshot.game.world.hero.health == 0;
    const char* face = is_weak ? "portrait_weak" : "portrait";
    painter.sprite(kit_.art.animation(winces ? "portrait_hurt" : face).looped(clock_), {26, 25});
    painter.fade(alpha_over({576, 0, picture_width, 58}, snapshot.game.world, viewpoint));
    draw_quick_item(painter, snapshot);
    painter.fade();
    draw_boss(painter, snapshot, bottom);
    draw_saved_mark(painter, bottom);
}

void Hud::draw_health(Painter& painter, const Tuning& tuning) const {
    const int growth = kit_.art.sprite("health_full").width() * extra_health_ / tuning.hero.health;
    health_.draw(painter, kit_.art, "health", {46, 14}, tuning.hero.health + extra_health_,
                 std::min(growth, most_growth));
}

void Hud::draw_danger(Painter& painter, bool pulses) const {
    const int heartbeat = pulses ? 90 + still_to_slide(110, clock_ % ticks_per_second, 40) : 130;
    for (const int facing : {1, -1}) {
        const int x = facing > 0 ? 0 : picture_width;
        painter.sprite(kit_.art.sprite("danger_top"), {x, 0}, {.facing = facing, .alpha = heartbeat});
        painter.sprite(kit_.art.sprite("danger_bottom"), {x, picture_height}, {.facing = facing, .alpha = heartbeat});
    }
}

void Hud::draw_gun(Painter& painter, const Snapshot& snapshot) const {
    const World& world = snapshot.game.world;
    const auto& gun = snapshot.content.tuning.gun;
    const int bullets = world.bag.count(snapshot.content.items.ammo);
    const std::string spare = kit_.words("hud.bullets", {{"count", std::to_string(bullets)}});
    const Vec text{52 + gun.barrels * 9, 27};
    const Box plate{38, 24, text.x + kit_.font.width(spare) + 6, 38};

    painter.nine_slice(kit_.art.sprite("plate"), plate, 2);
    for (int barrel = 0; barrel < gun.barrels; ++barrel) {
        painter.sprite(kit_.art.sprite(barrel < world.hero.ammo ? "barrel_loaded" : "barrel_empty"),
                       {52 + barrel * 9, 30});
    }
    kit_.font.draw(painter, spare, text, {bullets > 0 ? colour::cream : colour::mauve});
    if (const auto* reload = world.hero.machines.get_if<action::Reload>()) {
        painter.fill(box_at({48, 35}, {(plate.right - 52) * reload->age / gun.reload, 1}), colour::yellow);
    } else if (world.hero.ammo == 0 && bullets > 0) {
        draw_reminder(painter, kit_, "hud.reload", {plate.right + 1, text.y}, Align::left);
    }
}

void Hud::draw_quick_item(Painter& painter, const Snapshot& snapshot) const {
    const Bag& bag = snapshot.game.world.bag;
    const Items& items = snapshot.content.items;
    const Vec slot{616, 23};
    painter.sprite(kit_.art.sprite("quick_slot"), slot);
    const std::string key = kit_.key_for(name_of(Button::item));
    draw_key_cap(painter, kit_, key, {slot.x - 17 - key_cap_width(kit_, key), slot.y - 4});

    const std::optional<ItemId> item = bag.quick_item(items);
    if (!item) return;
    painter.sprite(kit_.icons.sprite(items[*item].id), slot + Vec{0, -1 - still_to_slide(5, item_age_, 8)});
    const std::string count = std::to_string(bag.count(*item));
    const Box badge{slot.x + 11 - kit_.font.width(count), slot.y + 6, slot.x + 17, slot.y + 19};
    painter.nine_slice(kit_.art.sprite("badge"), badge, 2);
    kit_.font.draw(painter, count, {badge.left + 3, badge.top + 3}, {.shadow = std::nullopt});

    constexpr int name_ticks = 90;
    if (item_age_ < name_ticks) {
        kit_.font.draw(painter, kit_.name_of_item(items[*item]), {badge.right, 47},
                       {.align = Align::right, .outlined = true, .alpha = fade_in_and_out(item_age_, name_ticks, 6)});
    } else if (count_quick_items(bag, items) > 1) {
        draw_reminder(painter, kit_, "hud.next_item", {badge.right - 4, 47}, Align::right);
    }
}

void Hud::draw_saved_mark(Painter& painter, int bottom) const {
    constexpr int life = 100;
    if (saved_age_ >= life) return;
    const int alpha = fade_in_and_out(saved_age_, life, 12);
    const Vec at{picture_width - 20, bottom - 18};
    kit_.font.draw(painter, kit_.words("hud.saved"), at,
                   {.colour = colour::gold, .align = Align::right, .outlined = true, .alpha = alpha});
    painter.sprite(kit_.art.sprite("diamond"), at + Vec{7, 3}, {.alpha = alpha});
}

void Hud::draw_boss(Painter& painter, const Snapshot& snapshot, int bottom) const {
    const EnemyData* boss = snapshot.game.world.boss();
    if (boss == nullptr || boss->is_dead()) return;
    const int width = kit_.art.sprite("boss_full").width();
    const bool is_cramped = bottom < picture_height;
    const Vec at{(picture_width - width) / 2, bottom - (is_cramped ? 12 : 20) + still_to_slide(40, boss_age_, 24)};
    boss_health_.draw(painter, kit_.art, "boss", at, snapshot.content.tuning.of(boss->kind()).health);
    const Box posture = box_at(at + Vec{width / 4, is_cramped ? -8 : 11}, {width / 2, 3});
    if (snapshot.content.tuning.of(boss->kind()).posture > 0) painter.fill(inset(posture, -2), colour::wood[2]);
    draw_posture_bar(painter, posture, *boss, snapshot.content.tuning);
    if (is_cramped) return;
    kit_.font.draw(painter, kit_.name_of_boss(boss->kind()), {picture_width / 2, at.y - 14},
                   {.align = Align::centre, .outlined = true});
}

}  // namespace dusk
