#include "audio/sound_table.hpp"

#include <algorithm>

namespace dusk {
namespace {

constexpr auto sounds = std::to_array<Sound>({
    // The hero.
    {CueKind::step, "step", 4},
    {CueKind::jump, "jump", 3},
    {CueKind::land, "land", 3},
    {CueKind::dodge, "dodge", 2},
    {CueKind::draw, "draw", 2},
    {CueKind::slash, "slash_second", 3, ComboHit::second},
    {CueKind::slash, "slash_third", 2, ComboHit::third},
    {CueKind::slash, "slash_first", 3},
    {CueKind::thrust, "thrust", 2},
    {CueKind::sheathe, "sheathe", 2},
    {CueKind::raise_shield, "raise_shield", 2},
    {CueKind::block, "block", 3},
    {CueKind::parry, "parry", 2},
    {CueKind::shot, "shot", 3},
    {CueKind::dry_click, "dry_click"},
    {CueKind::reload, "reload"},
    {CueKind::reloaded, "reloaded"},
    {CueKind::uncork, "uncork", 1, ItemEffect::heal},
    {CueKind::uncork, "light_fuse"},
    {CueKind::heal, "heal"},
    {CueKind::throw_item, "throw_item"},
    {CueKind::next_item, "next_item"},
    {CueKind::hurt, "hurt", 3},
    {CueKind::hazard, "hazard"},
    {CueKind::death, "death"},
    {CueKind::respawn, "respawn"},
    {CueKind::refused, "refused"},

    // The world.
    {CueKind::pick_up, "pick_up"},
    {CueKind::bag_full, "bag_full"},
    {CueKind::shrine, "shrine"},
    {CueKind::secret, "secret"},
    {CueKind::smoke, "smoke"},
    {CueKind::explosion, "explosion", 2},
    {CueKind::rock_breaks, "rock_breaks", 2},
    {CueKind::ricochet, "ricochet", 3},
    {CueKind::gates_close, "gates_close"},
    {CueKind::gates_open, "gates_open"},
    {CueKind::leave_level, "leave_level"},
    {CueKind::enter_level, "enter_level"},

    // Enemies.
    {CueKind::hit, "hit_straw", 3, EnemyKind::dummy},
    {CueKind::hit, "hit_armour", 3, EnemyKind::brute},
    {CueKind::hit, "hit_armour", 3, EnemyKind::chief},
    {CueKind::hit, "hit", 4},
    {CueKind::sneak_hit, "sneak_hit"},
    {CueKind::shield_clang, "shield_clang", 3},
    {CueKind::guard_break, "guard_break"},
    {CueKind::notice, "notice_crossbowman", 2, EnemyKind::crossbowman},
    {CueKind::notice, "notice_brute", 1, EnemyKind::brute},
    {CueKind::notice, "notice_chief", 1, EnemyKind::chief},
    {CueKind::notice, "notice_swordsman", 2},
    {CueKind::lose_sight, "lose_sight"},
    {CueKind::telegraph, "telegraph_bolt", 1, Move::bolt},
    {CueKind::telegraph, "telegraph_knives", 1, Move::knives},
    {CueKind::telegraph, "telegraph_glaive", 1, EnemyKind::chief},
    {CueKind::telegraph, "telegraph_blade"},
    {CueKind::telegraph_unblockable, "unblockable_sweep", 1, Move::sweep},
    {CueKind::telegraph_unblockable, "unblockable_leap", 1, Move::leap},
    {CueKind::telegraph_unblockable, "unblockable_firepot", 1, Move::firepot},
    {CueKind::telegraph_unblockable, "unblockable_club"},
    {CueKind::strike, "strike_slash", 3, Move::slash},
    {CueKind::strike, "strike_bolt", 2, Move::bolt},
    {CueKind::strike, "strike_club", 2, Move::club},
    {CueKind::strike, "strike_cleave", 1, Move::cleave},
    {CueKind::strike, "strike_sweep", 1, Move::sweep},
    {CueKind::strike, "strike_lunge", 1, Move::lunge},
    {CueKind::strike, "strike_knives", 3, Move::knives},
    {CueKind::strike, "strike_leap", 1, Move::leap},
    {CueKind::strike, "strike_firepot", 1, Move::firepot},
    {CueKind::enemy_reload, "enemy_reload"},
    {CueKind::stagger, "stagger", 2},
    {CueKind::enemy_death, "hit_straw", 3, EnemyKind::dummy},
    {CueKind::enemy_death, "death_swordsman", 2, EnemyKind::swordsman},
    {CueKind::enemy_death, "death_crossbowman", 2, EnemyKind::crossbowman},
    {CueKind::enemy_death, "death_brute", 1, EnemyKind::brute},
    {CueKind::enemy_death, "death_chief", 1, EnemyKind::chief},
    {CueKind::leap, "leap"},
    {CueKind::roar, "roar"},
    {CueKind::ignite, "ignite"},

    // Menus.
    {CueKind::menu_open, "menu_open"},
    {CueKind::menu_close, "menu_close"},
    {CueKind::menu_move, "menu_move", 3},
    {CueKind::menu_confirm, "menu_confirm"},
    {CueKind::menu_cancel, "menu_cancel"},
    {CueKind::menu_refuse, "menu_refuse"},
    {CueKind::craft, "craft"},
    {CueKind::drop, "drop"},
    {CueKind::ending, "ending"},
});

bool fits(const Sound& sound, const Cue& cue, const Items& items) {
    if (sound.kind != cue.kind) return false;
    if (const auto* hit = std::get_if<ComboHit>(&sound.only_for)) return static_cast<int>(*hit) == cue.amount;
    if (const auto* enemy = std::get_if<EnemyKind>(&sound.only_for)) return *enemy == cue.enemy;
    if (const auto* move = std::get_if<Move>(&sound.only_for)) return *move == cue.move;
    if (const auto* effect = std::get_if<ItemEffect>(&sound.only_for)) return *effect == items[cue.item].effect;
    return true;
}

}  // namespace

std::span<const Sound> all_sounds() { return sounds; }

const Sound* sound_for(const Cue& cue, const Items& items) {
    for (const Sound& sound : sounds) {
        if (fits(sound, cue, items)) return &sound;
    }
    return nullptr;
}

bool comes_from_a_place(CueKind kind) {
    using enum CueKind;
    constexpr std::array placeless{next_item,   hazard,      death,      respawn,      refused,
                                   secret,      gates_close, gates_open, leave_level,  enter_level,
                                   menu_open,   menu_close,  menu_move,  menu_confirm, menu_cancel,
                                   menu_refuse, craft,       drop,       ending};
    return std::ranges::count(placeless, kind) == 0;
}

}  // namespace dusk
