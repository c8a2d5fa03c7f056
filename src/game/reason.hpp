// Why a state refuses an input. The words are in assets/data/text/reasons.toml.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "fsm/report.hpp"
#include "game/every.hpp"

namespace dusk {

enum class Reason : std::uint8_t {
    running,
    in_the_air,
    dodging,
    dodge_cooling,
    low_ceiling,
    hurt,
    dead,
    defending,
    swinging,
    shooting,
    reloading,
    using_item,
    no_ammo,
    gun_full,
    no_bullets,
    no_item,
    not_usable,
    full_health,
    makes_nothing,
    no_recipe,
    needs_two,
    no_room,
    ground_full,
    no_save,
    not_reached,
};
inline constexpr std::array<std::string_view, 25> reason_names{
    "running",    "in_the_air",  "dodging",    "dodge_cooling", "low_ceiling",   "hurt",      "dead",
    "defending",  "swinging",    "shooting",   "reloading",     "using_item",    "no_ammo",   "gun_full",
    "no_bullets", "no_item",     "not_usable", "full_health",   "makes_nothing", "no_recipe", "needs_two",
    "no_room",    "ground_full", "no_save",    "not_reached"};
static_assert(reason_names.size() == static_cast<std::size_t>(Reason::not_reached) + 1);
inline constexpr auto all_reasons = every<Reason, reason_names.size()>();

constexpr std::string_view name_of(Reason reason) { return reason_names.at(static_cast<std::size_t>(reason)); }
constexpr Reason reason_of(const fsm::Outcome& refusal) { return static_cast<Reason>(refusal.reason); }
constexpr Reason reason_of(const fsm::Report& refusal) { return static_cast<Reason>(refusal.reason); }

}  // namespace dusk
