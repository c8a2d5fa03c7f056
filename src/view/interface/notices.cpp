#include "view/interface/notices.hpp"

#include "screens/game.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

constexpr int toast_ticks = 80;
constexpr int sign_opens_in = 6;
constexpr Vec sign_reach{px(64), px(80)};  // at a run, that is two thirds of a second
constexpr int sign_height = 78;            // of the panel's foot: above her, and above a toast
constexpr int below_hud = 46;

std::optional<std::size_t> nearest_sign(const Level& level, Vec feet) {
    std::optional<std::size_t> nearest;
    int least = sign_reach.x;
    for (std::size_t index = 0; index < level.signs.size(); ++index) {
        const Vec apart = level.signs[index].feet - feet;
        if (std::abs(apart.x) > least || apart.y > sign_reach.y || apart.y < -tile_size) continue;
        least = std::abs(apart.x);
        nearest = index;
    }
    return nearest;
}

/// As narrow as it can be on the same number of lines, so that no last word is left alone.
Prompt evenly_wrapped(const InterfaceKit& kit, const std::string& words) {
    Prompt best(kit, words, sign_room);
    while (true) {
        Prompt narrower(kit, words, best.size().x - 1);
        if (narrower.size().y > best.size().y || narrower.size().x >= best.size().x) return best;
        best = std::move(narrower);
    }
}

/// Most refusals explain themselves, as she is plainly busy. These do not.
bool needs_words(Reason reason) {
    return reason == Reason::full_health || reason == Reason::no_item || reason == Reason::no_bullets;
}

}  // namespace

void Notices::reset() {
    toasts_.clear();
    sign_.reset();
    sign_open_ = 0;
    cleared_age_ = long_ago;
}

void Notices::advance(const Snapshot& snapshot) {
    for (Toast& each : toasts_) ++each.age;
    std::erase_if(toasts_, [](const Toast& each) { return each.age >= toast_ticks; });
    cleared_age_ = older(cleared_age_);
    for (const Cue& cue : snapshot.journal.cues()) announce(cue, snapshot);
    read_signs(snapshot);
}

void Notices::announce(const Cue& cue, const Snapshot& snapshot) {
    const Blank count{"count", std::to_string(cue.amount)};
    if (cue.kind == CueKind::pick_up) {
        const Blank item{"item", kit_.name_of_item(snapshot.content.items[cue.item])};
        toast(kit_.words("hud.gained", {count, item}), colour::yellow, snapshot);
    }
    if (cue.kind == CueKind::heal) toast(kit_.words("hud.healed", {count}), colour::lime, snapshot);
    if (cue.kind == CueKind::bag_full) toast(kit_.words("hud.bag_full"), colour::peach, snapshot);
    if (!cue.notice.empty())
        toast(kit_.words(std::string(cue.notice)), cue.kind == CueKind::checkpoint ? colour::gold : colour::white,
              snapshot);
    if (cue.kind == CueKind::discovery && cue.amount > 0)
        toast(kit_.words("hud.more_health", {count}), colour::lime, snapshot);
    if (cue.kind == CueKind::encounter_cleared) cleared_age_ = 0;
    if (cue.kind == CueKind::refused && needs_words(cue.reason)) {
        std::string why = kit_.explain(cue.reason);
        std::erase_if(toasts_, [&](const Toast& each) { return each.words == why; });  // mashing does not pile them up
        toast(std::move(why), colour::peach, snapshot);
    }
}

void Notices::toast(std::string words, Colour colour, const Snapshot& snapshot) {
    const Vec at = snapshot.game.world.hero.body.feet;
    for (Toast& older : toasts_) {
        if (is_within(older.at, at, px(90))) ++older.row;
    }
    toasts_.push_back({std::move(words), colour, at});
}

void Notices::read_signs(const Snapshot& snapshot) {
    const World& world = snapshot.game.world;
    const auto near = nearest_sign(world.level(snapshot.content), world.hero.body.feet);
    if (sign_open_ == 0) sign_ = near;
    sign_open_ = approach(sign_open_, sign_ && sign_ == near ? sign_opens_in : 0, 1);
}

void Notices::draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    draw_level_name(painter, snapshot);
    draw_cleared(painter);
    const int toast_height = kit_.font.line_height() + 1;
    const int above_words = (toast_height - kit_.font.capital_height()) / 2;
    for (const Toast& each : toasts_) {
        const int rise = 66 - still_to_slide(8, each.age, 16) + each.row * toast_height;
        const int half = std::min(kit_.font.width(each.words), picture_width) / 2;
        const int alpha = std::min(opaque, (toast_ticks - each.age) * opaque / 10);
        Vec at = viewpoint.place(each.at) - Vec{0, rise};
        at.x = std::clamp(at.x, half, picture_width - half);
        painter.fill(Box{-half - 3, -above_words, half + 4, toast_height - above_words}.moved(at), colour::ink,
                     alpha * 3 / 4);
        kit_.font.draw(painter, each.words, at, {.colour = each.colour, .align = Align::centre, .alpha = alpha});
    }
}

void Notices::draw_sign(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    if (!sign_ || sign_open_ == 0) return;
    const Sign& sign = snapshot.game.world.level(snapshot.content).signs.at(*sign_);
    const Prompt prompt = evenly_wrapped(kit_, kit_.words(sign.text));
    const Vec post = viewpoint.place(sign.feet);
    const Vec size = prompt.size() + Vec{20, 18};
    const Box panel = box_at({std::max(std::min(post.x - size.x / 2, picture_width - size.x - 4), 4),
                              std::max(post.y - sign_height - size.y, below_hud)},
                             size);

    // It unrolls from the middle, like a scroll.
    const int rolled = still_to_slide(size.x / 2 - 6, sign_open_, sign_opens_in);
    const Box open{panel.left + rolled, panel.top, panel.right - rolled, panel.bottom};
    painter.nine_slice(kit_.art.sprite("speech"), open, 4);
    painter.sprite(kit_.art.sprite("speech_tail"),
                   {std::clamp(post.x, open.left + 6, open.right - 6), open.bottom + 1});
    if (open == panel) prompt.draw(painter, {panel.left + 10, panel.top + 9});
}

void Notices::draw_cleared(Painter& painter) const {
    constexpr int life = 110;
    if (cleared_age_ >= life) return;
    const std::string words = kit_.words("hud.encounter_cleared");
    const Vec middle{picture_width / 2, 60};
    const int alpha = fade_in_and_out(cleared_age_, life, 12);
    const int room = kit_.large_font.width(words) / 2 + 26;
    const int half = room - still_to_slide(room, cleared_age_, 16);

    // A ribbon that unrolls from the middle.
    const int half_height = kit_.large_font.line_height() / 2 + 3;
    const Box ribbon = Box{-half, -half_height, half, half_height}.moved(middle);
    painter.fill(ribbon, colour::ink, alpha * 4 / 5);
    for (const int y : {ribbon.top + 1, ribbon.bottom - 2})
        painter.fill({ribbon.left, y, ribbon.right, y + 1}, colour::wood[3], alpha);
    for (const int side : {-1, 1})
        painter.sprite(kit_.art.sprite("diamond"), middle + Vec{side * (half - 12), 0}, {.alpha = alpha});
    painter.clip({ribbon.left + 18, ribbon.top, ribbon.right - 18, ribbon.bottom});
    kit_.large_font.draw(painter, words, middle + Vec{0, -8},
                         {colour::yellow, Align::centre, colour::cinnabar[1], false, alpha});
    painter.clip();
}

void Notices::draw_level_name(Painter& painter, const Snapshot& snapshot) const {
    constexpr int delay = 20;
    constexpr int life = 250;
    const World& world = snapshot.game.world;
    const int age = world.level_ticks - delay;
    const std::string key = "levels." + world.level(snapshot.content).name;
    const auto* play = snapshot.game.stack.get_if<screens::Play>(0);
    if (world.boss_fight || (play != nullptr && play->is_boss_alone(snapshot.content))) return;
    if (age < 0 || age >= life || !kit_.text.has(key)) return;

    const Vec middle{picture_width / 2, 84};
    const Sprite stroke = kit_.art.sprite("brush_stroke");
    const int alpha = std::min(opaque, (life - age) * opaque / 24);
    Box painted = stroke.bounds().moved(middle);
    painted.right -= still_to_slide(size_of(painted).x, age, 20);
    painter.clip(painted);
    painter.sprite(stroke, middle, {.alpha = alpha});
    kit_.large_font.draw(painter, kit_.words(key), middle + Vec{0, -10},
                         {colour::cream, Align::centre, colour::cinnabar[1], false, alpha});
    painter.fill(box_at(middle + Vec{-60, 13}, {120, 1}), colour::wood[2], alpha);
    painter.sprite(kit_.art.sprite("diamond"), middle + Vec{0, 13}, {.alpha = alpha});
    painter.clip();

    const std::string caption = "captions." + world.level(snapshot.content).name;
    if (!kit_.text.has(caption) || world.checkpoint.object != 0) return;
    const int shown = std::min(alpha, std::max(age - 20, 0) * opaque / 20);
    const int half = kit_.font.width(kit_.words(caption)) / 2 + 8;
    painter.fill(Box{-half, 27, half, 43}.moved(middle), colour::ink, shown * 3 / 4);
    kit_.font.draw(painter, kit_.words(caption), middle + Vec{0, 31},
                   {.colour = colour::cream, .align = Align::centre, .alpha = shown});
}

}  // namespace dusk
