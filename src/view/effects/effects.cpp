#include "view/effects/effects.hpp"

#include "screens/game.hpp"

namespace dusk {
namespace {

enum class From : std::uint8_t {
    cue,       // where it happened
    her_feet,  // and it moves with her
    her_gun,   // likewise, at the height at which she holds it
};

struct Reaction {
    CueKind cue{};
    std::string_view tag;
    Vec offset{};    // in px, for a cue whose direction is to the right
    int facing = 1;  // -1 plays it against the cue's direction
    From from = From::cue;
    int delay = 0;
};

// clang-format off
constexpr std::array<Reaction, 26> reactions{{
    {CueKind::step,         "step_dust",    {-3, 0}},
    {CueKind::jump,         "jump_dust"},
    {CueKind::land,         "land_dust"},
    {CueKind::dodge,        "dodge_dust"},
    {CueKind::thrust,       "dodge_dust",   {-6, 0}},
    {CueKind::block,        "block",        {16, 2},   -1, From::her_gun},
    {CueKind::parry,        "parry",        {17, 2},    1, From::her_gun},
    {CueKind::shot,         "muzzle_smoke", {28, 0},    1, From::her_gun, 4},
    {CueKind::shot,         "muzzle_flash", {26, 0},    1, From::her_gun},
    {CueKind::heal,         "heal",         {},         1, From::her_feet},
    {CueKind::hurt,         "hit",          {3, -24},  -1},
    {CueKind::death,        "sneak_hit",    {0, -24},  -1},
    {CueKind::respawn,      "shrine"},
    {CueKind::pick_up,      "collect",      {0, -11}},
    {CueKind::shrine,       "shrine"},
    {CueKind::secret,       "secret",       {0, -24},   1, From::her_feet},
    {CueKind::smoke,        "smoke_burst",  {0, -8}},
    {CueKind::explosion,    "explosion"},
    {CueKind::rock_breaks,  "rubble_dust"},
    {CueKind::ricochet,     "ricochet"},
    {CueKind::hit,          "hit",          {-4, -6}},
    {CueKind::sneak_hit,    "sneak_hit",    {0, -6}},
    {CueKind::shield_clang, "clang",        {18, -28}, -1},
    {CueKind::guard_break,  "guard_break",  {16, -28}, -1},
    {CueKind::leap,         "land_dust"},
    {CueKind::enemy_death,  "death_puff",   {0, -18}},
}};
// clang-format on

constexpr std::string_view heavy_hit = "heavy_hit";
constexpr int heavy_damage = 16;
constexpr int stone_gravity = px(1) / 4;

bool is_heavy(const Cue& cue) { return cue.kind == CueKind::hit && cue.amount >= heavy_damage; }

}  // namespace

Effects::Effects(Gallery& gallery) : atlas_(gallery.atlas("effects")), stone_(atlas_.animation("debris")) {
    // A missing tag is reported now, and not in the middle of a fight.
    for (const Reaction& reaction : reactions) atlas_.animation(reaction.tag);
    atlas_.animation(heavy_hit);
}

void Effects::reset() {
    playing_.clear();
    stones_.clear();
}

void Effects::advance(const Moment& moment) {
    for (Playing& effect : playing_) ++effect.age;
    std::erase_if(playing_, [](const Playing& effect) { return effect.age >= effect.animation.ticks(); });
    for (Stone& stone : stones_) {
        stone.velocity.y += stone_gravity;
        stone.at = stone.at + stone.velocity;
        --stone.life;
    }
    std::erase_if(stones_, [](const Stone& stone) { return stone.life <= 0; });
    for (const Cue& cue : moment.journal.cues()) start(cue, moment);
}

void Effects::start(const Cue& cue, const Moment& moment) {
    const HeroData& hero = moment.game.world.hero;
    if (cue.kind == CueKind::step && !hero.is<movement::Run>()) return;
    if (cue.kind == CueKind::rock_breaks) scatter_stones(cue.at);

    const auto& gun = moment.content.tuning.gun;
    for (const Reaction& reaction : reactions) {
        if (reaction.cue != cue.kind) continue;
        Vec at{px(reaction.offset.x) * cue.direction, px(reaction.offset.y)};
        if (reaction.from == From::cue) at = at + cue.at;
        if (reaction.from == From::her_gun) at.y -= hero.is_low() ? gun.low_muzzle_height : gun.muzzle_height;
        playing_.push_back({atlas_.animation(is_heavy(cue) ? heavy_hit : reaction.tag), at,
                            reaction.facing * cue.direction, reaction.from != From::cue, -reaction.delay});
    }
}

void Effects::scatter_stones(Vec from) {
    for (int count = 0; count < 4; ++count) {
        const Vec offset{whim_.between(-px(6), px(6)), whim_.between(-px(6), px(6))};
        stones_.push_back({from + offset, {offset.x / 2, whim_.between(-px(5), -px(1))}, whim_.between(24, 44)});
    }
}

void Effects::draw(Painter& painter, const Moment& moment, const Viewpoint& viewpoint) const {
    const Body& her = moment.game.world.hero.body;
    for (const Playing& effect : playing_) {
        if (effect.age < 0) continue;
        const Vec at = effect.carried ? effect.at + viewpoint.between(her.was, her.feet) : effect.at;
        painter.sprite(effect.animation.once(effect.age), viewpoint.place(at), {.facing = effect.facing});
    }
    for (const Stone& stone : stones_) {
        painter.sprite(stone_.looped(stone.life), viewpoint.place(stone.at - stone.velocity, stone.at));
    }
}

Vec jolt_of(const Cue& cue) {
    const int ahead = cue.direction;
    switch (cue.kind) {
        case CueKind::hit: return {is_heavy(cue) ? 4 * ahead : 2 * ahead, 0};
        case CueKind::sneak_hit: return {4 * ahead, 2};
        case CueKind::guard_break: return {-4 * ahead, 2};
        case CueKind::shield_clang: return {2 * ahead, 0};
        case CueKind::shot:
        case CueKind::block: return {-2 * ahead, 0};
        case CueKind::parry: return {3 * ahead, -2};
        case CueKind::hurt: return {-4 * ahead, 2};
        case CueKind::death: return {-5 * ahead, 4};
        case CueKind::explosion: return {2, 6};
        case CueKind::gates_close: return {0, 4};
        case CueKind::roar: return {5, 2};
        case CueKind::strike:
            if (cue.move == Move::leap) return {0, 6};
            return cue.move == Move::club || cue.move == Move::cleave ? Vec{0, 3} : Vec{};
        default: return {};
    }
}

}  // namespace dusk
