#include "view/enemies/enemy_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/file_error.hpp"
#include "screens/game.hpp"
#include "view/enemies/boss_poses.hpp"
#include "view/scenery/veil.hpp"
#include "view/shadow.hpp"

namespace dusk {
namespace {

constexpr int hit_flash_ticks = 7;
constexpr int telegraph_flash_ticks = 8;
constexpr int steady_glow = 70;
constexpr int body_lies_for = 150;
constexpr int body_fades_in = 40;
constexpr int widest_reach = 128;  // px from his feet to the far end of any frame
// One who follows a slower fellow stops and starts every few ticks; his walk is kept up through such halts.
constexpr int briefest_halt = 5;

/// Throws now for what is missing, rather than in the middle of a fight.
const Atlas* checked_atlas(Atlases& atlases, const std::string& name, const EnemyKind& kind) {
    const Atlas& atlas = atlases.atlas(name);
    for (const std::string& tag : tags_needed_by(kind)) {
        const Animation frames = atlas.animation(tag);
        for (const std::string_view anchor : {"head", "glint"}) frames.require_anchor(anchor);
        if (!kind.is_fixed) frames[0].anchor("stride");
    }
    if (kind.entrance != nullptr) {
        for (const std::string_view tag : staged_tags) atlas.animation(tag).require_anchor("head");
    }
    return &atlas;
}

/// One who enters takes shape in his smoke. A boss stays on his knee; the others fade away.
int opacity_of(const EnemyData& enemy, const Tuning& tuning) {
    if (enemy.is_offstage()) return 0;
    if (enemy.is<behaviour::Entering>()) {
        const int ticks = std::max(tuning.enemies.entrance, 1);
        return std::clamp(opaque * (2 * enemy.age() - ticks / 2) / ticks, 0, opaque);
    }
    if (!enemy.is_dead() || enemy.kind().is_boss) return opaque;
    return std::clamp(opaque * (body_lies_for + body_fades_in - enemy.age()) / body_fades_in, 0, opaque);
}

/// From wall to wall, so that no part of one who has fallen, or of what he dropped, is drawn over the rock.
Box room_to_lie_in(const Body& body, const Terrain& terrain) {
    constexpr int reach = px(widest_reach);
    const auto wall = [&](int side) {
        int column = floor_div(body.feet.x, tile_size);
        const int row = floor_div(body.feet.y - px(4), tile_size);
        while (std::abs(column * tile_size - body.feet.x) < reach && !is_solid(terrain.at(column + side, row)))
            column += side;
        return (column + (side > 0 ? 1 : 0)) * tile_size;
    };
    return {wall(-1), body.feet.y - 2 * reach, wall(1), body.feet.y + reach};
}

/// Bright as the wind-up starts, and again just before the blow, which is the moment to answer it.
int telegraph_flash(int age, int wind_up) {
    const int from_either_end = std::min(age, wind_up - 1 - age);
    constexpr int dimmest = 24;
    constexpr int brightest = 130;
    return std::max(dimmest, brightest * (telegraph_flash_ticks - from_either_end) / telegraph_flash_ticks);
}

}  // namespace

EnemyView::EnemyView(Atlases& atlases) : atlases_(&atlases), marks_(atlases), missiles_(atlases) {}

const EnemyView::Sheets& EnemyView::sheets_of(const EnemyKind& kind) const {
    Sheets& sheets = sheets_[&kind];
    if (sheets.plain != nullptr) return sheets;
    const std::string second(look_of(kind).second_atlas);
    if (!second.empty()) sheets.second = checked_atlas(*atlases_, second, kind);
    sheets.plain = checked_atlas(*atlases_, std::string(kind.name), kind);
    return sheets;
}

void EnemyView::load_every_kind(const Tuning& tuning) const {
    for (const EnemyKind* kind : all_enemy_kinds()) {
        const Atlas& atlas = *sheets_of(*kind).plain;
        for (const std::string& tag : tags_shown_by(*kind, tuning)) atlas.animation(tag);
        for (const Move* move : kind->moves) missiles_.check(*move);
        if (const auto states = states_without_pose(*kind); !states.empty()) {
            throw FileError(atlas.file(), 1,
                            fmt::format("the state {0} has no pose; give it one in src/view/enemies/{1}.cpp",
                                        states.front(), kind->name));
        }
    }
}

void EnemyView::preload(const Snapshot& snapshot, const std::optional<Viewpoint>& seen_from) const {
    for (const EnemyData& enemy : snapshot.game.world.enemies) {
        if (seen_from && !seen_from->sees(enemy.body.feet, widest_reach)) continue;
        for (const std::string& name : atlas_names_of(enemy.kind())) atlases_->preload(name);
    }
}

void EnemyView::forget_absent_kinds(const Snapshot& snapshot) {
    std::set<std::string> unused;
    for (const EnemyKind* kind : all_enemy_kinds()) {
        for (const std::string& name : atlas_names_of(*kind)) unused.insert(name);
    }
    for (const EnemyData& enemy : snapshot.game.world.enemies) {
        for (const std::string& name : atlas_names_of(enemy.kind())) unused.erase(name);
    }
    sheets_.clear();
    for (const std::string& name : unused) atlases_->forget(name);
}

void EnemyView::check(const Snapshot& snapshot) const {
    for (const EnemyData& enemy : snapshot.game.world.enemies) sheets_of(enemy.kind());
}

void EnemyView::reset(const Snapshot& snapshot) {
    memories_ = {};
    entrance_age_ = long_ago;
    const auto& enemies = snapshot.game.world.enemies;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const EnemyData& enemy = enemies[index];
        memories_.at(index) = {enemy.health, enemy.health, 0, sign(enemy.body.velocity.x)};
    }
}

void EnemyView::advance(const Snapshot& snapshot) {
    entrance_age_ = snapshot.journal.has(CueKind::boss_entrance) ? 0 : older(entrance_age_);
    const auto& enemies = snapshot.game.world.enemies;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const EnemyData& enemy = enemies[index];
        Memory& memory = memories_.at(index);
        count_down(memory.flash);  // through hit-stop too, or he would stay white for all of it
        if (enemy.health < memory.health) memory.flash = hit_flash_ticks;
        memory.health = enemy.health;
        if (!snapshot.world_moved) continue;

        if (memory.flash == 0) memory.trailing_health = std::max(enemy.health, memory.trailing_health - 1);
        memory.stood_for = enemy.body.velocity.x == 0 ? memory.stood_for + 1 : 0;
        if (memory.stood_for == 0 || memory.stood_for >= briefest_halt) memory.heading = sign(enemy.body.velocity.x);
    }
}

void EnemyView::draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint,
                     const Lighting& lighting) const {
    const World& world = snapshot.game.world;
    const Tuning& tuning = snapshot.content.tuning;
    const std::vector<Veil> veils = veils_in(world, world.level(snapshot.content));
    const auto for_each_in_sight = [&](bool dead, const auto& draw_one) {
        for (std::size_t index = 0; index < world.enemies.size(); ++index) {
            const EnemyData& enemy = world.enemies[index];
            const bool is_in_sight = viewpoint.sees(enemy.body.feet, widest_reach) && opacity_of(enemy, tuning) > 0 &&
                                     !is_veiled(veils, enemy.body.centre());
            if (is_in_sight && enemy.is_dead() == dead) draw_one(figure_of(index, snapshot, viewpoint));
        }
    };
    const auto draw_shadow = [&](const Figure& figure) {
        const Body& body = figure.enemy.body;
        draw_ground_shadow(painter, viewpoint, world.terrain(snapshot.content), viewpoint.between(body.was, body.feet),
                           to_px(body.size.x) / 2 + 5);
    };
    const auto draw_figure = [&](const Figure& figure) {
        draw_body(painter, figure, tuning, lighting.on(figure.enemy.body.centre()));
    };

    // In layers, so that no body hides a fighter and no fighter hides a warning.
    for_each_in_sight(false, draw_shadow);
    for (const Missile& missile : world.missiles)
        missiles_.draw_landing(painter, missile, viewpoint, world.terrain(snapshot.content), tuning);
    for_each_in_sight(true, [&](const Figure& figure) {
        painter.clip(viewpoint.place(room_to_lie_in(figure.enemy.body, world.terrain(snapshot.content))));
        draw_figure(figure);
        painter.clip();
    });
    for_each_in_sight(false, draw_figure);
    for_each_in_sight(false, [&](const Figure& figure) { draw_over(painter, figure, tuning); });
    for (const Missile& missile : world.missiles) missiles_.draw(painter, missile, viewpoint);
}

EnemyView::Figure EnemyView::figure_of(std::size_t index, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    const World& world = snapshot.game.world;
    const Tuning& tuning = snapshot.content.tuning;
    const EnemyData& enemy = world.enemies[index];
    const Memory& memory = memories_.at(index);
    const Sheets& sheets = sheets_of(enemy.kind());
    const bool uses_second = sheets.second != nullptr && look_of(enemy.kind()).uses_second_atlas(enemy, tuning);
    const Atlas& atlas = *(uses_second ? sheets.second : sheets.plain);

    const int out_of_step = 23 * static_cast<int>(index);  // or they would all breathe together
    const EnemyClues clues{enemy, tuning, snapshot.clock() + out_of_step, memory.heading, memory.stood_for};
    // A state that is still being written has no animation, and he merely stands through it.
    const EnemyPose own =
        pose_in(enemy.leaf_name(), clues).value_or(EnemyPose{.tag = "idle", .facing = enemy.body.facing});
    const std::optional<EnemyPose> staged = staged_pose(clues, snapshot.game, entrance_age_);
    const EnemyPose pose = staged.value_or(own);
    const int shudder = world.hit_stop > 0 && memory.flash > 0 ? 1 - 2 * (world.hit_stop % 2) : 0;
    const Vec feet = viewpoint.place(enemy.body.was, enemy.body.feet) + Vec{shudder, 0};
    return {enemy,
            memory,
            atlas,
            pose.frame_in(atlas),
            feet,
            pose.facing,
            snapshot.game.preferences.is_on(Preference::flash),
            staged.has_value()};
}

void EnemyView::draw_body(Painter& painter, const Figure& figure, const Tuning& tuning, const Light& light) {
    const auto silhouette = [&](Vec offset, Colour colour, int strength) {
        if (strength > 0) painter.sprite(figure.sprite, figure.feet + offset, {figure.facing, colour, strength});
    };
    const bool is_telegraphing = figure.enemy.is<behaviour::Telegraph>();
    const MoveTuning attack = is_telegraphing ? tuning.of(*figure.enemy.move) : MoveTuning{};
    const Colour rim = attack.blockable ? colour::cream : colour::danger[1];
    const Colour warning = attack.blockable ? colour::gold : colour::danger[1];

    if (is_telegraphing) {
        for (const Vec offset : {Vec{-2, 0}, Vec{2, 0}, Vec{0, -2}}) silhouette(offset, colour::ink, opaque);
        for (const Vec offset : {Vec{-1, 0}, Vec{1, 0}, Vec{0, -1}}) silhouette(offset, rim, opaque);
    }
    light.draw(painter, opacity_of(figure.enemy, tuning), [&](Vec offset, Brush brush) {
        brush.facing = figure.facing;
        painter.sprite(figure.sprite, figure.feet + offset, brush);
    });
    if (is_telegraphing) {
        const int glow = figure.may_flash ? telegraph_flash(figure.enemy.age(), attack.wind_up) : steady_glow;
        painter.sprite(figure.sprite, figure.feet,
                       {.facing = figure.facing, .flat = warning, .alpha = glow, .additive = true});
    }
    if (!figure.may_flash || light.is_silhouette()) return;
    silhouette({}, colour::white, std::min(opaque, 3 * opaque * figure.memory.flash / hit_flash_ticks / 2));
}

void EnemyView::draw_over(Painter& painter, const Figure& figure, const Tuning& tuning) const {
    if (figure.is_staged) return;
    const EnemyData& enemy = figure.enemy;
    if (const auto arc = arc_of(enemy, tuning)) {
        painter.sprite(arc->frame_in(figure.atlas), figure.feet, {.facing = arc->facing});
    }
    // A bar stays at his standing height, so that it does not dance with his head.
    Vec overhead = figure.feet + Vec{0, figure.atlas.sprite("idle").anchor("head").y - 7};
    const int full_health = tuning.of(enemy.kind()).health;
    if ((enemy.health < full_health || enemy.posture_damage > 0) && !enemy.kind().is_boss && !enemy.kind().is_fixed) {
        const int width = to_px(enemy.body.size.x) + 6;
        if (enemy.posture_damage > 0) {
            draw_posture_bar(painter, box_at(overhead - Vec{width / 2, 0}, {width, 2}), enemy, tuning);
            overhead.y -= 2;
        }
        draw_health_bar(painter, overhead, width, {enemy.health, figure.memory.trailing_health, full_health});
    }
    marks_.draw(painter, enemy, tuning,
                {.head = figure.feet + figure.sprite.anchor("head", figure.facing),
                 .weapon = figure.feet + figure.sprite.anchor("glint", figure.facing),
                 .overhead = overhead});
}

}  // namespace dusk
