#include "view/effects/effects.hpp"

#include "game/objects/keg.hpp"
#include "screens/game.hpp"
#include "view/staging/beats.hpp"

namespace dusk {
namespace {

enum class Hold : std::uint8_t { stays, carried };  // a carried effect moves with her

struct Reaction {
    CueKind cue{};
    std::string_view tag;
    Effects::Layer layer{};
    Vec offset{};    // in px, for a cue whose direction is to the right
    int facing = 1;  // -1 plays it against the cue's direction
    Hold hold = Hold::stays;
    int delay = 0;
};

using enum Effects::Layer;

// clang-format off
constexpr auto reactions = std::to_array<Reaction>({
    {CueKind::step,         "step_dust",    behind_fighters, {-3, 0}},
    {CueKind::jump,         "jump_dust",    behind_fighters},
    {CueKind::land,         "land_dust",    before_fighters},
    {CueKind::dodge,        "dodge_dust",   before_fighters},
    {CueKind::thrust,       "dodge_dust",   behind_fighters, {-6, 0}},
    {CueKind::block,        "block",        before_fighters, {16, 2},   -1},
    {CueKind::parry,        "parry",        before_fighters, {17, 2}},
    {CueKind::shot,         "muzzle_smoke", behind_fighters, {28, 0},    1, Hold::stays, 4},
    {CueKind::shot,         "muzzle_flash", before_fighters, {26, 0},    1, Hold::carried},
    {CueKind::heal,         "heal",         before_fighters, {},         1, Hold::carried},
    {CueKind::hurt,         "wound",        before_fighters, {3, -24},  -1},
    {CueKind::death,        "sneak_hit",    before_fighters, {0, -24},  -1},
    {CueKind::respawn,      "shrine",       behind_fighters},
    {CueKind::pick_up,      "collect",      before_fighters, {0, -11}},
    {CueKind::checkpoint,   "shrine",       before_fighters},
    {CueKind::discovery,    "secret",       before_fighters, {0, -24},   1, Hold::carried},
    {CueKind::smoke,        "smoke_burst",  behind_fighters, {0, -8}},
    {CueKind::explosion,    "explosion",    before_fighters, {0, -6}},
    {CueKind::rock_breaks,  "rubble_dust",  behind_fighters},
    {CueKind::ricochet,     "ricochet",     before_fighters},
    {CueKind::hit,          "hit",          before_fighters, {-4, -6}},
    {CueKind::sneak_hit,    "sneak_hit",    before_fighters, {0, -6}},
    {CueKind::shield_clang, "clang",        before_fighters, {18, -28}, -1},
    {CueKind::guard_break,  "guard_break",  before_fighters, {16, -28}, -1},
    {CueKind::posture_break, "posture_break", before_fighters, {0, -26}},
    {CueKind::posture_break, "land_dust",   behind_fighters},
    {CueKind::heavy_hit,    "heavy_hit",    before_fighters, {0, -4}},
    {CueKind::heavy_hit,    "strong_hit",   behind_fighters, {10, -4},   1, Hold::stays, 3},
    {CueKind::entrance,     "entrance",     before_fighters},
    {CueKind::leap,         "land_dust",    before_fighters},
    {CueKind::enemy_death,  "death_puff",   behind_fighters, {0, -20}},
    {CueKind::last_blow,    "last_blow",    behind_fighters},
    {CueKind::boss_falls,   "last_blow",    behind_fighters, {0, -26}},
    {CueKind::boss_entrance, "shockwave",   before_fighters, {},         1, Hold::stays, entrance_accent},
    {CueKind::roar,         "shockwave",    before_fighters, {},         1, Hold::stays, 26},
});
// clang-format on

constexpr std::string_view strong_hit = "strong_hit";
constexpr std::string_view harmful_blast = "blast";
constexpr int strong_damage = 16;
constexpr int glare_ticks = 9;  // an effect is at its brightest for this long
constexpr int stone_gravity = px(1) / 4;

bool is_at_hands(const Cue& cue) {
    return cue.kind == CueKind::shot || cue.kind == CueKind::block || cue.kind == CueKind::parry;
}
bool is_strong(const Cue& cue) { return cue.kind == CueKind::hit && cue.amount >= strong_damage; }

std::string_view tag_for(const Cue& cue, const Reaction& reaction) {
    if (is_strong(cue)) return strong_hit;
    return cue.kind == CueKind::explosion && cue.amount > 0 ? harmful_blast : reaction.tag;
}

/// Whoever is played: the world's hero, or a lesson's puppet.
struct Played {
    Vec was;
    Vec feet;
    int hand_height = 0;
    bool is_running = false;
};

Played played_in(const Snapshot& snapshot) {
    if (const auto& lesson = snapshot.game.lesson) {
        const lessons::Yard& yard = lesson->trial.yard;
        return {yard.was, yard.her.feet, px(lessons::Yard::hand_height),
                std::abs(yard.her.orders.speed) > lessons::walk_speed};
    }
    const HeroData& hero = snapshot.game.world.hero;
    return {hero.body.was, hero.body.feet, hero.hand_height(snapshot.content.tuning), hero.is<movement::Run>()};
}

/// The keg whose explosion this is, if it is a keg's.
const ObjectData* keg_of(const Cue& explosion, const World& world) {
    const ObjectData* found = std::ranges::find_if(world.objects, [&](const ObjectData& object) {
        return object.is<keg::Blown>() && object.body.centre() == explosion.at;
    });
    return found != world.objects.end() ? found : nullptr;
}

}  // namespace

Effects::Effects(Atlases& atlases)
    : atlas_(atlases.atlas("effects")),
      stone_(atlas_.animation("debris")),
      staves_(atlases.atlas("objects/keg").animation("staves")) {
    // A missing tag is reported now, and not in the middle of a fight.
    for (const Reaction& reaction : reactions) atlas_.animation(reaction.tag);
    for (const std::string_view tag : {strong_hit, harmful_blast}) atlas_.animation(tag);
}

void Effects::reset() {
    playing_.clear();
    stones_.clear();
}

void Effects::advance(const Snapshot& snapshot) {
    for (Playing& effect : playing_) ++effect.age;
    std::erase_if(playing_, [](const Playing& effect) { return effect.age >= effect.animation.ticks(); });
    for (Stone& stone : stones_) {
        stone.velocity.y += stone_gravity;
        stone.at = stone.at + stone.velocity;
        --stone.life;
    }
    std::erase_if(stones_, [](const Stone& stone) { return stone.life <= 0; });
    for (const Cue& cue : snapshot.journal.cues()) start(cue, snapshot);
}

void Effects::start(const Cue& cue, const Snapshot& snapshot) {
    const Played hero = played_in(snapshot);
    if (cue.kind == CueKind::step && !hero.is_running) return;
    if (cue.kind == CueKind::boss_entrance && !snapshot.game.screen().is_cutscene) return;  // he has no time to pose
    if (cue.kind == CueKind::rock_breaks) scatter_stones(cue.at);

    const int lift = is_at_hands(cue) ? hero.hand_height : 0;
    for (const Reaction& reaction : reactions) {
        if (reaction.cue != cue.kind) continue;
        const bool carried = reaction.hold == Hold::carried;
        const Vec offset{px(reaction.offset.x) * cue.direction, px(reaction.offset.y) - lift};
        playing_.push_back({atlas_.animation(tag_for(cue, reaction)), carried ? offset : cue.at + offset,
                            reaction.facing * cue.direction, reaction.layer, carried, -reaction.delay});
    }
    if (cue.kind != CueKind::explosion) return;
    if (const ObjectData* keg = keg_of(cue, snapshot.game.world))
        playing_.push_back({staves_, keg->body.feet, 1, before_fighters});
}

void Effects::scatter_stones(Vec from) {
    for (int count = 0; count < 4; ++count) {
        const Vec offset{random_.between(-px(6), px(6)), random_.between(-px(6), px(6))};
        stones_.push_back({from + offset, {offset.x / 2, random_.between(-px(5), -px(1))}, random_.between(24, 44)});
    }
}

void Effects::draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint, Layer layer) const {
    const Played hero = played_in(snapshot);
    for (const Playing& effect : playing_) {
        if (effect.age < 0 || effect.layer != layer) continue;
        const bool is_softened = effect.age < glare_ticks && !snapshot.game.preferences.is_on(Preference::flash);
        const Vec at = effect.carried ? effect.at + viewpoint.between(hero.was, hero.feet) : effect.at;
        painter.sprite(effect.animation.once(effect.age), viewpoint.place(at),
                       {.facing = effect.facing, .alpha = is_softened ? opaque / 3 : opaque});
    }
    if (layer != Layer::before_fighters) return;
    for (const Stone& stone : stones_) {
        painter.sprite(stone_.looped(stone.life), viewpoint.place(stone.at - stone.velocity, stone.at));
    }
}

Vec camera_shake_for(const Cue& cue) {
    const int ahead = cue.direction;
    switch (cue.kind) {
        case CueKind::hit: return {is_strong(cue) ? 4 * ahead : 2 * ahead, 0};
        case CueKind::sneak_hit: return {4 * ahead, 2};
        case CueKind::guard_break: return {-4 * ahead, 2};
        case CueKind::posture_break: return {-3 * ahead, 5};
        case CueKind::heavy_hit: return {7 * ahead, 4};
        case CueKind::last_blow: return {6 * ahead, -3};
        case CueKind::boss_falls: return {-8 * ahead, 4};
        case CueKind::entrance: return {0, 2};
        case CueKind::shield_clang: return {2 * ahead, 0};
        case CueKind::shot:
        case CueKind::block: return {-2 * ahead, 0};
        case CueKind::parry: return {3 * ahead, -2};
        case CueKind::hurt: return {-4 * ahead, 2};
        case CueKind::death: return {-5 * ahead, 4};
        case CueKind::explosion: return {2, 6};
        case CueKind::walls_rise: return {0, 4};
        case CueKind::roar: return {5, 2};
        case CueKind::strike: return {0, cue.amount};
        default: return {};
    }
}

}  // namespace dusk
