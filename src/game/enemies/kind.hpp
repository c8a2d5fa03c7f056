// The enemies and their attacks, with the names that data files use for them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "game/every.hpp"

namespace dusk {

enum class EnemyKind : std::uint8_t { dummy, swordsman, crossbowman, brute, chief };
inline constexpr std::array<std::string_view, 5> enemy_kind_names{"dummy", "swordsman", "crossbowman", "brute",
                                                                  "chief"};
inline constexpr auto all_enemy_kinds = every<EnemyKind, enemy_kind_names.size()>();
constexpr std::string_view name_of(EnemyKind kind) { return enemy_kind_names.at(static_cast<std::size_t>(kind)); }

enum class Move : std::uint8_t { slash, bolt, club, cleave, sweep, lunge, knives, leap, firepot };
inline constexpr std::array<std::string_view, 9> move_names{"slash", "bolt",   "club", "cleave", "sweep",
                                                            "lunge", "knives", "leap", "firepot"};
inline constexpr auto all_moves = every<Move, move_names.size()>();
constexpr std::string_view name_of(Move move) { return move_names.at(static_cast<std::size_t>(move)); }

/// Whether it hurts by a missile rather than by the weapon in his hand.
constexpr bool is_thrown(Move move) { return move == Move::bolt || move == Move::knives || move == Move::firepot; }

constexpr EnemyKind owner_of(Move move) {
    switch (move) {
        case Move::slash: return EnemyKind::swordsman;
        case Move::bolt: return EnemyKind::crossbowman;
        case Move::club: return EnemyKind::brute;
        default: return EnemyKind::chief;
    }
}

}  // namespace dusk
