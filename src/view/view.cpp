// The order in which the picture is painted, and which parts move when.
#include "view/view.hpp"

#include "screens/game.hpp"
#include "view/camera.hpp"
#include "view/effects/belongings.hpp"
#include "view/effects/effects.hpp"
#include "view/enemies/enemy_view.hpp"
#include "view/hero/hero_view.hpp"
#include "view/interface/check.hpp"
#include "view/interface/hud.hpp"
#include "view/interface/menus.hpp"
#include "view/interface/notices.hpp"
#include "view/paint/offscreen.hpp"
#include "view/scenery/scenery_view.hpp"

namespace dusk {
namespace {

constexpr int fade_ticks = 18;

bool is_playing(const Game& game) { return game.stack.top_is<screens::Play>(); }

/// How many ticks into a fade to black the world is, as she dies or leaves.
int closing_ticks(const World& world, const Tuning& tuning) {
    if (world.leaving > 0) return world.leaving * fade_ticks / std::max(tuning.world.leave_level, 1);
    const auto* dead = world.hero.machines.get_if<movement::Dead>();
    return dead != nullptr ? std::max(dead->ticks + fade_ticks + 2 - tuning.hero.death, 0) : 0;
}

}  // namespace

/// What is compared from one tick to the next, to tell a step in time from a jump.
struct Bookmark {
    static Bookmark of(const Game& game) {
        return {game.stack.name_at(0), game.world.level_index, game.world.level_ticks};
    }
    bool leads_to(const Bookmark& next) const {
        return screen == next.screen && level == next.level && level_ticks <= next.level_ticks;
    }

    std::string_view screen;
    std::size_t level = 0;
    int level_ticks = 0;
};

struct View::Parts {
    Parts(SDL_Renderer* renderer, const std::filesystem::path& assets)
        : painter(renderer), gallery(renderer, assets), kit(gallery, Text(assets / "data" / "text")) {}

    void draw_world(const Moment& moment, const Viewpoint& viewpoint);

    Painter painter;
    Gallery gallery;
    Kit kit;
    Camera camera{};
    SceneryView scenery{gallery};
    EnemyView enemies{gallery};
    HeroView hero{gallery};
    Belongings belongings{gallery};
    Effects effects{gallery};
    Notices notices{kit};
    Hud hud{kit};
    Menus menus{kit};

    std::optional<Bookmark> latest{};
    bool is_still = false;  // under a menu, where there is nothing to draw between two ticks
    int opening = 0;        // ticks left of a fade from black
};

View::View(SDL_Renderer* renderer, const std::filesystem::path& assets)
    : parts_(std::make_unique<Parts>(renderer, assets)) {}

View::~View() = default;

void View::set_key_names(KeyNames names) { parts_->kit.keys = std::move(names); }

void View::reset(const Moment& moment) {
    Parts& parts = *parts_;
    if (!parts.latest) check(moment.content);
    parts.camera.cut_to(subject_of(moment.game.world, moment.content));
    parts.scenery.reset(moment);
    parts.enemies.reset(moment);
    parts.hero.reset(moment);
    parts.effects.reset();
    parts.notices.reset();
    parts.hud.reset(moment);
    parts.menus.reset(moment);
    parts.latest = Bookmark::of(moment.game);
    parts.is_still = !is_playing(moment.game);
    parts.opening = 0;
}

void View::advance(const Moment& moment) {
    Parts& parts = *parts_;
    const World& world = moment.game.world;
    const Bookmark now = Bookmark::of(moment.game);
    if (!parts.latest) reset(moment);
    Moment told = moment;
    told.world_moved = now.level_ticks != parts.latest->level_ticks;

    if (!parts.latest->leads_to(now) || moment.journal.has(CueKind::respawn)) {
        reset(moment);
        parts.opening = fade_ticks;
    } else if (moment.journal.has(CueKind::hazard) && world.hero.health > 0) {
        // She is back on safe ground. The HUD is left alone, to show what it cost her.
        parts.camera.cut_to(subject_of(world, moment.content));
        parts.opening = fade_ticks;
    } else {
        parts.opening = std::max(parts.opening - 1, 0);
    }
    parts.latest = now;
    parts.is_still = !is_playing(moment.game);
    parts.scenery.advance(told);
    parts.enemies.advance(told);
    parts.menus.advance(told);
    if (parts.is_still) return;
    parts.camera.follow(subject_of(world, moment.content));
    for (const Cue& cue : moment.journal.cues()) parts.camera.jolt(jolt_of(cue));
    parts.hero.advance(told);
    parts.effects.advance(told);
    parts.notices.advance(told);
    parts.hud.advance(told);
}

void View::draw(const Moment& moment, float blend) {
    Parts& parts = *parts_;
    if (!parts.latest) reset(moment);
    const screens::Stack& stack = moment.game.stack;
    int dark = parts.opening;
    if (stack.top_is<screens::Title>()) {
        parts.scenery.draw_title(parts.painter);
    } else if (stack.top_is<screens::Ending>()) {
        parts.scenery.draw_ending(parts.painter);
    } else {
        parts.draw_world(moment, viewpoint(blend));
        dark = std::max(dark, closing_ticks(moment.game.world, moment.content.tuning));
    }
    parts.painter.fill(whole_picture, colour::ink, dark * opaque / fade_ticks);
    parts.menus.draw(parts.painter, moment);
}

void View::Parts::draw_world(const Moment& moment, const Viewpoint& viewpoint) {
    scenery.draw_behind(painter, moment, viewpoint);
    belongings.draw_behind_fighters(painter, moment, viewpoint);
    enemies.draw(painter, moment, viewpoint);
    hero.draw(painter, moment, viewpoint);
    belongings.draw_before_fighters(painter, moment, viewpoint);
    effects.draw(painter, moment, viewpoint);
    scenery.draw_in_front(painter, moment, viewpoint);
    if (!is_playing(moment.game)) return;
    notices.draw(painter, moment, viewpoint);
    hud.draw(painter, moment);
}

Viewpoint View::viewpoint(float blend) const { return parts_->camera.viewpoint(parts_->is_still ? 1.0F : blend); }
Painter& View::painter() { return parts_->painter; }
Gallery& View::gallery() { return parts_->gallery; }

void View::check(const Content& content) const {
    check_interface(parts_->kit, content);
    check_scenery(content, parts_->gallery);
}

void check_view_assets(const Content& content, const std::filesystem::path& assets) {
    const Offscreen picture;
    View view(picture.renderer(), assets);
    view.check(content);
    check_scenery_pictures(view.gallery());
}

}  // namespace dusk
