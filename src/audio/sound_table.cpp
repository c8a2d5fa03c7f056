#include "audio/sound_table.hpp"

#include <algorithm>
#include <variant>

#include "game/enemies/enemy_kind.hpp"
#include "game/objects/object_kind.hpp"
#include "game/voices.hpp"

namespace dusk {
namespace {

enum class ComboHit : std::uint8_t { first, second, third };

struct Row {
    CueKind kind{};
    Sound sound;
    std::variant<std::monostate, ComboHit, ItemEffect> only_for;
};

constexpr auto rows = std::to_array<Row>({
    // The hero.
    {CueKind::step, {"step", 4}},
    {CueKind::jump, {"jump", 3}},
    {CueKind::land, {"land", 3}},
    {CueKind::dodge, {"dodge", 2}},
    {CueKind::draw, {"draw", 2}},
    {CueKind::slash, {"slash_second", 3}, ComboHit::second},
    {CueKind::slash, {"slash_third", 2}, ComboHit::third},
    {CueKind::slash, {"slash_first", 3}},
    {CueKind::thrust, {"thrust", 2}},
    {CueKind::sheathe, {"sheathe", 2}},
    {CueKind::raise_shield, {"raise_shield", 2}},
    {CueKind::block, {"block", 3}},
    {CueKind::parry, {"parry", 2}},
    {CueKind::shot, {"shot", 3}},
    {CueKind::dry_click, {"dry_click"}},
    {CueKind::reload, {"reload"}},
    {CueKind::reloaded, {"reloaded"}},
    {CueKind::uncork, {"uncork", 1}, ItemEffect::heal},
    {CueKind::uncork, {"light_fuse"}},
    {CueKind::heal, {"heal"}},
    {CueKind::throw_item, {"throw_item"}},
    {CueKind::next_item, {"next_item"}},
    {CueKind::hurt, {"hurt", 3}},
    {CueKind::hazard, {"hazard"}},
    {CueKind::death, {"death"}},
    {CueKind::respawn, {"respawn"}},
    {CueKind::refused, {"refused"}},

    // The world.
    {CueKind::pick_up, {"pick_up"}},
    {CueKind::bag_full, {"bag_full"}},
    {CueKind::smoke, {"smoke"}},
    {CueKind::explosion, {"explosion", 2}},
    {CueKind::rock_breaks, {"rock_breaks", 2}},
    {CueKind::ricochet, {"ricochet", 3}},
    {CueKind::walls_rise, {"gates_close"}},
    {CueKind::walls_sink, {"gates_open"}},
    {CueKind::last_blow, {"last_blow"}},
    {CueKind::leave_level, {"leave_level"}},
    {CueKind::enter_level, {"enter_level"}},

    // Enemies. Each kind and move lists its own sounds.
    {CueKind::sneak_hit, {"sneak_hit"}},
    {CueKind::shield_clang, {"shield_clang", 3}},
    {CueKind::guard_break, {"guard_break"}},
    {CueKind::lose_sight, {"lose_sight"}},
    {CueKind::enemy_reload, {"enemy_reload"}},
    {CueKind::stagger, {"stagger", 2}},
    {CueKind::posture_break, {"posture_break"}},
    {CueKind::heavy_hit, {"heavy_hit"}},
    {CueKind::entrance, {"entrance"}},
    {CueKind::leap, {"leap"}},
    {CueKind::roar, {"roar"}},
    {CueKind::ignite, {"ignite"}},
    {CueKind::boss_falls, {"boss_falls"}},

    // Menus.
    {CueKind::menu_open, {"menu_open"}},
    {CueKind::menu_close, {"menu_close"}},
    {CueKind::menu_move, {"menu_move", 3}},
    {CueKind::menu_confirm, {"menu_confirm"}},
    {CueKind::menu_cancel, {"menu_cancel"}},
    {CueKind::menu_refuse, {"menu_refuse"}},
    {CueKind::craft, {"craft"}},
    {CueKind::drop, {"drop"}},
    {CueKind::talk_open, {"talk_open"}},
    {CueKind::talk_next, {"talk_next", 2}},
    {CueKind::results, {"results"}},
    {CueKind::results_row, {"results_row"}},
    {CueKind::rank_stamp, {"rank_stamp"}},
    {CueKind::ending, {"ending"}},
});

bool fits(const Row& row, const Cue& cue, const Items& items) {
    if (row.kind != cue.kind) return false;
    if (const auto* hit = std::get_if<ComboHit>(&row.only_for)) return static_cast<int>(*hit) == cue.amount;
    if (const auto* effect = std::get_if<ItemEffect>(&row.only_for)) return *effect == items[cue.item].effect;
    return true;
}

}  // namespace

std::optional<Track> find_track(std::string_view name) {
    const auto found = std::ranges::find(track_names, name);
    if (found == track_names.end()) return std::nullopt;
    return static_cast<Track>(found - track_names.begin());
}

std::vector<const Sound*> all_sounds() {
    std::vector<const Sound*> sounds;
    for (const Row& row : rows) sounds.push_back(&row.sound);
    for (const EnemyKind* kind : all_enemy_kinds()) {
        sounds.insert(sounds.end(), {&kind->sounds.hit, &kind->sounds.notice, &kind->sounds.death});
        sounds.insert(sounds.end(), kind->own_sounds.begin(), kind->own_sounds.end());
        for (const Move* move : kind->moves) sounds.insert(sounds.end(), {&move->warning, &move->strike});
    }
    for (const ObjectKind* kind : all_object_kinds()) {
        sounds.insert(sounds.end(), kind->sounds.begin(), kind->sounds.end());
    }
    for (const Sound& voice : all_voices()) sounds.push_back(&voice);
    return sounds;
}

const Sound* sound_for(const Cue& cue, const Items& items) {
    if (cue.sound != nullptr) return cue.sound;
    for (const Row& row : rows) {
        if (fits(row, cue, items)) return &row.sound;
    }
    return nullptr;
}

bool comes_from_a_place(CueKind kind) {
    using enum CueKind;
    constexpr std::array placeless{next_item,     hazard,       death,       respawn,     refused,    discovery,
                                   walls_rise,    walls_sink,   leave_level, enter_level, menu_open,  menu_close,
                                   menu_move,     menu_confirm, menu_cancel, menu_refuse, craft,      drop,
                                   talk_open,     talk_next,    results,     results_row, rank_stamp, last_blow,
                                   boss_entrance, boss_falls,   ending};
    return std::ranges::count(placeless, kind) == 0;
}

}  // namespace dusk
