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
#include "view/interface/key_prompts.hpp"
#include "view/interface/menus.hpp"
#include "view/interface/notices.hpp"
#include "view/lessons/lesson_view.hpp"
#include "view/objects/object_view.hpp"
#include "view/scenery/scenery_view.hpp"
#include "view/staging/name_card.hpp"
#include "view/staging/staging.hpp"
#include "view/still_world.hpp"
#include "view/story/people.hpp"
#include "view/story/story_check.hpp"

namespace dusk {
namespace {

constexpr int fade_ticks = 18;

// The first frame needs those of the first list. The second list is read after that frame.
constexpr std::array atlases_needed_soon{"hero", "effects", "scenery/decor", "scenery/fixtures", "story/people"};
constexpr std::array atlases_needed_later{"story/portraits", "story/cards"};

/// How many ticks into a fade to black the world is, as she dies or leaves.
int closing_ticks(const World& world, const Tuning& tuning) {
    if (const auto* leaving = world.flow.get_if<flow::Leaving>()) {
        return (leaving->age + 1) * fade_ticks / std::max(tuning.world.leave_level, 1);
    }
    const auto* dead = world.hero.machines.get_if<movement::Dead>();
    return dead != nullptr ? std::max(dead->age + fade_ticks + 2 - tuning.hero.death, 0) : 0;
}

/// Under a menu, where there is nothing to draw between two ticks.
bool is_at_rest(const Game& game) { return game.screen().covers_world && !game.screen().is_cutscene; }

}  // namespace

/// What is compared from one tick to the next, to tell a step in time from a jump.
struct Bookmark {
    static Bookmark of(const Game& game) {
        return {game.scene, game.backdrop(), game.world.level_index, game.world.level_ticks};
    }
    bool leads_to(const Bookmark& next) const {
        return scene == next.scene && backdrop == next.backdrop && level == next.level &&
               level_ticks <= next.level_ticks;
    }

    int scene = 0;
    screens::Backdrop backdrop{};
    std::size_t level = 0;
    int level_ticks = 0;
};

struct View::Parts {
    Parts(Canvas& canvas, Atlases all_atlases, Text text)
        : painter(canvas), atlases(std::move(all_atlases)), kit(atlases, std::move(text)) {}

    void check(const Content& content);
    void cut_to(const Snapshot& snapshot);
    void cover_jumps(const Snapshot& snapshot);
    void load_ahead(const Snapshot& snapshot);
    void draw_world(const Snapshot& snapshot, const Viewpoint& viewpoint);
    void paint_world(const Snapshot& snapshot, const Viewpoint& viewpoint);
    void draw_over_world(const Snapshot& snapshot, const Viewpoint& viewpoint, int bottom);
    /// A fade, or an enemy's flash, runs out under a menu.
    bool has_settled() const { return ticks_still > fade_ticks + 1; }
    Subject subject(const Snapshot& snapshot) const {
        return staging.direct(subject_of(snapshot.game.world, snapshot.content), snapshot);
    }

    Painter painter;
    Atlases atlases;
    InterfaceKit kit;
    Camera camera{};
    Staging staging{};
    Lighting lighting{};
    SceneryView scenery{atlases};
    EnemyView enemies{atlases};
    ObjectView objects{atlases};
    HeroView hero{atlases};
    ItemView items{atlases};
    Effects effects{atlases};
    Notices notices{kit};
    KeyPrompts prompts{kit};
    Hud hud{kit};
    Menus menus{kit};
    LessonView lesson{atlases, kit};
    StillWorld still_world{};

    Hotspots hotspots{};
    std::optional<Bookmark> latest{};
    int ticks_since_cut = 0;
    int ticks_still = 0;
    int cutscene_ticks = 0;
    bool is_still = false;
    int opening = 0;  // ticks left of a fade from black
};

Atlases read_atlases_ahead(const AssetFolders& assets) {
    Atlases atlases(assets);
    for (const char* name : atlases_needed_soon) atlases.preload(name);
    return atlases;
}

View::View(Canvas& canvas, Atlases atlases, Text text)
    : parts_(std::make_unique<Parts>(canvas, std::move(atlases), std::move(text))) {}

View::View(Canvas& canvas, const AssetFolders& assets)
    : View(canvas, read_atlases_ahead(assets), Text(assets / "data" / "text")) {}

View::~View() = default;

void View::set_offers_quit(bool offers_quit) { parts_->kit.offers_quit = offers_quit; }

void View::set_key_names(KeyNames names) { parts_->kit.keys = std::move(names); }

void View::set_text(Text text) { parts_->kit.set_text(std::move(text)); }

void View::reset(const Snapshot& snapshot) {
    parts_->cut_to(snapshot);
    parts_->menus.reset(snapshot);
}

void View::advance(const Snapshot& snapshot) {
    Parts& parts = *parts_;
    if (!parts.latest) parts.cut_to(snapshot);
    Snapshot told = snapshot;
    told.world_moved = snapshot.game.world.level_ticks != parts.latest->level_ticks;
    parts.cover_jumps(told);
    parts.load_ahead(told);
    told.cutscene_ticks = parts.cutscene_ticks += snapshot.game.screen().is_cutscene ? 1 : 0;

    parts.scenery.advance(told);
    parts.enemies.advance(told);
    parts.menus.advance(told);
    const bool is_world_still = parts.is_still && snapshot.game.backdrop() == screens::Backdrop::world;
    parts.ticks_still = is_world_still ? older(parts.ticks_still) : 0;
    if (!parts.has_settled()) parts.still_world.forget();
    if (snapshot.game.lesson) return parts.lesson.advance(told);
    if (parts.is_still) return;
    parts.staging.advance(told);
    parts.camera.follow(parts.subject(snapshot));
    if (snapshot.game.preferences.is_on(Preference::shake)) {
        for (const Cue& cue : snapshot.journal.cues()) parts.camera.jolt(camera_shake_for(cue));
        if (parts.staging.age_of(CueKind::boss_entrance) == entrance_accent) parts.camera.jolt({0, 5});
    }
    parts.hero.advance(told);
    parts.effects.advance(told);
    parts.lighting.advance(told);
    parts.notices.advance(told);
    parts.prompts.advance(told);
    parts.hud.advance(told);
}

void View::draw(const Snapshot& shown, float blend, int bottom) {
    Parts& parts = *parts_;
    if (!parts.latest) reset(shown);
    Snapshot snapshot = shown;
    snapshot.cutscene_ticks = parts.cutscene_ticks;
    int dark = parts.opening;
    switch (snapshot.game.backdrop()) {
        case screens::Backdrop::title: parts.scenery.draw_title(parts.painter); break;
        case screens::Backdrop::ending: parts.scenery.draw_ending(parts.painter); break;
        case screens::Backdrop::lesson: parts.lesson.draw(parts.painter, snapshot, blend); break;
        case screens::Backdrop::beneath:  // only the world is beneath the lowest screen
        case screens::Backdrop::world: parts.draw_world(snapshot, viewpoint(blend)); break;
    }
    if (!parts.is_still && !snapshot.game.lesson) parts.draw_over_world(snapshot, viewpoint(blend), bottom);
    if (!snapshot.game.screen().covers_world)
        dark = std::max(dark, closing_ticks(snapshot.game.world, snapshot.content.tuning));
    parts.hotspots = parts.menus.draw(parts.painter, snapshot, bottom);
    parts.painter.fill(whole_picture, colour::ink, dark * opaque / fade_ticks);
}

void View::Parts::check(const Content& content) {
    check_interface(kit, content);
    check_scenery(content, atlases);
    objects.check();
}

void View::Parts::cut_to(const Snapshot& snapshot) {
    if (!latest) check(snapshot.content);
    if (latest && latest->level != snapshot.game.world.level_index) enemies.forget_absent_kinds(snapshot);
    staging.reset(snapshot);
    camera.cut_to(subject(snapshot));
    scenery.reset(snapshot);
    enemies.reset(snapshot);
    enemies.preload(snapshot, camera.viewpoint(1.0F));
    hero.reset(snapshot);
    effects.reset();
    lighting.reset();
    notices.reset();
    prompts.reset();
    hud.reset(snapshot);
    lesson.reset(snapshot);
    latest = Bookmark::of(snapshot.game);
    is_still = is_at_rest(snapshot.game);
    opening = ticks_since_cut = ticks_still = cutscene_ticks = 0;
}

/// Whenever the game is suddenly somewhere else, the picture cuts there and comes up from black.
void View::Parts::cover_jumps(const Snapshot& snapshot) {
    const Bookmark now = Bookmark::of(snapshot.game);
    opening = std::max(opening - 1, 0);
    if (!latest->leads_to(now) || snapshot.journal.has(CueKind::respawn)) {
        cut_to(snapshot);
        opening = fade_ticks;
    } else if (snapshot.journal.has(CueKind::hazard) && snapshot.game.world.hero.health > 0) {
        // She is back on safe ground. The HUD is left alone, to show what it cost her.
        camera.cut_to(subject_of(snapshot.game.world, snapshot.content));
        opening = fade_ticks;
    } else if (snapshot.journal.has(CueKind::hero_moved)) {
        hero.reset(snapshot);
        effects.reset();
        opening = fade_ticks;
    }
    latest = now;
    is_still = is_at_rest(snapshot.game);
}

// Reading is done while the first frames of a place are shown, and is checked before any fight can need it.
void View::Parts::load_ahead(const Snapshot& snapshot) {
    ticks_since_cut = older(ticks_since_cut);
    if (ticks_since_cut == 2) {
        enemies.preload(snapshot);
        for (const char* name : atlases_needed_later) atlases.preload(name);
    }
    if (ticks_since_cut == 2 * ticks_per_second) enemies.check(snapshot);
}

void View::Parts::draw_world(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (!has_settled()) return paint_world(snapshot, viewpoint);
    still_world.draw(painter, snapshot.game, [&] { paint_world(snapshot, viewpoint); });
}

// Once it has settled, this must depend only on the world and the options, which is all that `StillWorld` compares.
void View::Parts::paint_world(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    painter.paint_layers([&] {
        scenery.draw_distance(painter, snapshot, viewpoint);
        items.draw_smoke_behind(painter, snapshot, viewpoint);
        objects.draw(painter, snapshot, viewpoint, ObjectLook::Layer::behind_rock);
        scenery.draw_ground(painter, snapshot, viewpoint);
    });
    objects.draw(painter, snapshot, viewpoint, ObjectLook::Layer::fixtures);
    objects.draw(painter, snapshot, viewpoint, ObjectLook::Layer::items);
    scenery.draw_veils(painter, snapshot, viewpoint);
    if (!snapshot.game.screen().covers_world) notices.draw_sign(painter, snapshot, viewpoint);
    const bool is_washed = !is_still && staging.has_wash();
    if (is_washed) {
        scenery.draw_in_front(painter, snapshot, viewpoint);  // only the fighters stand out of a wash
        staging.draw_wash(painter);
    }
    effects.draw(painter, snapshot, viewpoint, Effects::Layer::behind_fighters);
    lighting.light_up(snapshot, viewpoint, scenery.lamps(snapshot), !is_still && staging.shows_silhouettes());
    draw_people(painter, atlases, snapshot, viewpoint, lighting);
    enemies.draw(painter, snapshot, viewpoint, lighting);
    hero.draw(painter, snapshot, viewpoint, lighting);
    items.draw_missiles(painter, snapshot, viewpoint);
    items.draw_smoke_in_front(painter, snapshot, viewpoint);
    effects.draw(painter, snapshot, viewpoint, Effects::Layer::before_fighters);
    if (!is_washed) scenery.draw_in_front(painter, snapshot, viewpoint);
}

void View::Parts::draw_over_world(const Snapshot& snapshot, const Viewpoint& viewpoint, int bottom) {
    const bool is_cutscene = snapshot.game.screen().is_cutscene;
    staging.draw_frame(painter, snapshot, viewpoint);
    if (const EnemyData* boss = snapshot.game.world.boss())
        draw_name_card(painter, kit, boss->kind(), staging.age_of(CueKind::boss_entrance), is_cutscene);
    if (is_cutscene || staging.age_of(CueKind::boss_falls) < long_ago) return;
    notices.draw(painter, snapshot, viewpoint);
    prompts.draw(painter, bottom);
    hud.draw(painter, snapshot, viewpoint, bottom);
}

Viewpoint View::viewpoint(float blend) const {
    if (parts_->latest && parts_->latest->backdrop == screens::Backdrop::lesson) return {{}, blend};
    return parts_->camera.viewpoint(parts_->is_still ? 1.0F : blend);
}
int View::speed() const { return parts_->is_still ? 100 : parts_->staging.speed(); }
const Hotspots& View::hotspots() const { return parts_->hotspots; }
bool View::has_moved() const { return !parts_->has_settled() || parts_->menus.have_moved(); }

Painter& View::painter() { return parts_->painter; }
Atlases& View::atlases() { return parts_->atlases; }

void View::check(const Content& content) const { parts_->check(content); }

void check_view_assets(const Content& content, const AssetFolders& assets) {
    Canvas picture;
    View view(picture, assets);
    view.check(content);
    const Inspector inspector(view.atlases(), Text(assets / "data" / "text"));
    check_story_pictures(content.story, view.atlases());
    check_scenery_pictures(view.atlases());
    LessonView::check(view.atlases());
    EnemyView(view.atlases()).load_every_kind(content.tuning);
}

}  // namespace dusk
