// The order in which the picture is painted, and which parts move when.
#include "view/view.hpp"
#include "screens/game.hpp"
#include "view/camera.hpp"
#include "view/effects/effects.hpp"
#include "view/effects/item_view.hpp"
#include "view/enemies/enemy_view.hpp"
#include "view/hero/hero_view.hpp"
#include "view/inspector/inspector.hpp"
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
    return dead != nullptr ? std::max(dead->age + fade_ticks + 2 - tuning.hero.death, 0) : 0;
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

    void check(const Content& content);
    void cut_to(const Moment& moment);
    void cover_jumps(const Moment& moment);
    void draw_world(const Moment& moment, const Viewpoint& viewpoint);

    Painter painter;
    Gallery gallery;
    Kit kit;
    Camera camera{};
    SceneryView scenery{gallery};
    EnemyView enemies{gallery};
    HeroView hero{gallery};
    ItemView items{gallery};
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

void View::set_text(Text text) { parts_->kit.text = std::move(text); }

void View::reset(const Moment& moment) {
    parts_->cut_to(moment);
    parts_->menus.reset(moment);
}

void View::advance(const Moment& moment) {
    Parts& parts = *parts_;
    if (!parts.latest) parts.cut_to(moment);
    Moment told = moment;
    told.world_moved = moment.game.world.level_ticks != parts.latest->level_ticks;
    parts.cover_jumps(told);

    parts.scenery.advance(told);
    parts.enemies.advance(told);
    parts.menus.advance(told);
    if (parts.is_still) return;
    parts.camera.follow(subject_of(moment.game.world, moment.content));
    if (moment.game.preferences.is_on(Preference::shake)) {
        for (const Cue& cue : moment.journal.cues()) parts.camera.jolt(jolt_of(cue));
    }
    parts.hero.advance(told);
    parts.effects.advance(told);
    parts.notices.advance(told);
    parts.hud.advance(told);
}

void View::draw(const Moment& moment, float blend, int bottom) {
    Parts& parts = *parts_;
    if (!parts.latest) reset(moment);
    const screens::Stack& stack = moment.game.stack;
    int dark = parts.opening;
    if (stack.get_if<screens::Title>(0) != nullptr) {
        parts.scenery.draw_title(parts.painter);
    } else if (stack.top_is<screens::Ending>()) {
        parts.scenery.draw_ending(parts.painter);
    } else {
        parts.draw_world(moment, viewpoint(blend));
    }
    if (is_playing(moment.game)) {
        parts.notices.draw(parts.painter, moment, viewpoint(blend));
        parts.hud.draw(parts.painter, moment, bottom);
        dark = std::max(dark, closing_ticks(moment.game.world, moment.content.tuning));
    }
    parts.menus.draw(parts.painter, moment, bottom);
    parts.painter.fill(whole_picture, colour::ink, dark * opaque / fade_ticks);
}

void View::Parts::check(const Content& content) {
    check_interface(kit, content);
    check_scenery(content, gallery);
}

void View::Parts::cut_to(const Moment& moment) {
    if (latest && latest->level != moment.game.world.level_index) gallery.free_textures();
    if (!latest) check(moment.content);
    camera.cut_to(subject_of(moment.game.world, moment.content));
    scenery.reset(moment);
    enemies.reset(moment);
    hero.reset(moment);
    effects.reset();
    notices.reset();
    hud.reset(moment);
    latest = Bookmark::of(moment.game);
    is_still = !is_playing(moment.game);
    opening = 0;
}

/// Whenever the game is suddenly somewhere else, the picture cuts there and comes up from black.
void View::Parts::cover_jumps(const Moment& moment) {
    const Bookmark now = Bookmark::of(moment.game);
    opening = std::max(opening - 1, 0);
    if (!latest->leads_to(now) || moment.journal.has(CueKind::respawn)) {
        cut_to(moment);
        opening = fade_ticks;
    } else if (moment.journal.has(CueKind::hazard) && moment.game.world.hero.health > 0) {
        // She is back on safe ground. The HUD is left alone, to show what it cost her.
        camera.cut_to(subject_of(moment.game.world, moment.content));
        opening = fade_ticks;
    }
    latest = now;
    is_still = !is_playing(moment.game);
}

void View::Parts::draw_world(const Moment& moment, const Viewpoint& viewpoint) {
    scenery.draw_distance(painter, moment, viewpoint);
    items.draw_smoke_behind(painter, moment, viewpoint);
    scenery.draw_ground(painter, moment, viewpoint);
    effects.draw(painter, moment, viewpoint, Effects::Layer::behind_fighters);
    items.draw_pickups(painter, moment, viewpoint);
    if (!is_still) notices.draw_sign(painter, moment, viewpoint);
    enemies.draw(painter, moment, viewpoint);
    hero.draw(painter, moment, viewpoint);
    items.draw_missiles(painter, moment, viewpoint);
    items.draw_smoke_in_front(painter, moment, viewpoint);
    effects.draw(painter, moment, viewpoint, Effects::Layer::before_fighters);
    scenery.draw_in_front(painter, moment, viewpoint);
}

Viewpoint View::viewpoint(float blend) const { return parts_->camera.viewpoint(parts_->is_still ? 1.0F : blend); }
Painter& View::painter() { return parts_->painter; }
Gallery& View::gallery() { return parts_->gallery; }

void View::check(const Content& content) const { parts_->check(content); }

void check_view_assets(const Content& content, const std::filesystem::path& assets) {
    const Offscreen picture;
    View view(picture.renderer(), assets);
    view.check(content);
    const Inspector inspector(view.gallery(), Text(assets / "data" / "text"));
    check_scenery_pictures(view.gallery());
    EnemyView(view.gallery()).load_every_kind();
}

}  // namespace dusk
