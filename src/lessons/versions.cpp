// The list of every version that a lesson can play.
#include <span>

#include "lessons/cured/classes.hpp"
#include "lessons/cured/concurrent.hpp"
#include "lessons/cured/enum.hpp"
#include "lessons/cured/flags.hpp"
#include "lessons/cured/hierarchy.hpp"
#include "lessons/cured/hooks.hpp"
#include "lessons/cured/pushdown.hpp"
#include "lessons/cured/responsibility.hpp"
#include "lessons/drivers.hpp"
#include "lessons/flawed/classes.hpp"
#include "lessons/flawed/concurrent.hpp"
#include "lessons/flawed/enum.hpp"
#include "lessons/flawed/flags.hpp"
#include "lessons/flawed/hierarchy.hpp"
#include "lessons/flawed/hooks.hpp"
#include "lessons/flawed/pushdown.hpp"
#include "lessons/flawed/responsibility.hpp"

namespace dusk::lessons {
namespace {

template <class... Names>
constexpr auto called(Names... names) {
    return std::array<std::string_view, sizeof...(names)>{names...};
}

// C++20 cannot list an enum's names. A test holds these to the source.
constexpr auto cured_flags_states = called("idle", "jump", "squat", "run", "defend", "attack", "shoot", "drink");
constexpr auto flawed_enum_states = called("walk", "run", "defend", "hurt");
constexpr auto cured_enum_states = called("walk", "run", "shoot", "defend", "hurt");
constexpr auto flawed_classes_states = called("walk", "run", "swing", "thrust");
constexpr auto counted_menus = called("play", "bag", "actions", "craft");
constexpr auto wired_menus = called("play", "bag", "actions");

using Flagged = flawed::flags::Hero;
constexpr auto flags_of_hero = std::to_array<FlagOf<Flagged>>({
    {"airborne", Button::jump, &Flagged::airborne},
    {"squatting", Button::down, &Flagged::squatting},
    {"running", Button::run, &Flagged::running},
    {"defending", Button::defend, &Flagged::defending},
    {"attacking", Button::attack, &Flagged::attacking},
    {"shooting", Button::shoot, &Flagged::shooting},
    {"drinking", Button::item, &Flagged::drinking},
});

using Counted = flawed::responsibility::Menus;
auto states_of_counted(const Counted& menus) {
    return std::span(menus.open).first(static_cast<std::size_t>(menus.top) + 1);
}
int depth_of_counted(const Counted& menus) { return menus.top; }

using Wired = flawed::pushdown::Menus;
auto states_of_wired(const Wired& menus) { return std::array{menus.state}; }
int depth_of_wired(const Wired& menus) {
    return menus.state == flawed::pushdown::bag && menus.is_crafting ? panel_count : static_cast<int>(menus.state);
}

template <class Kind>
std::unique_ptr<Driver> make() {
    return std::make_unique<Kind>();
}

struct VersionRow {
    std::string_view name;
    std::unique_ptr<Driver> (*make)();
};

constexpr auto versions = std::to_array<VersionRow>({
    {"flawed/flags", make<FlagHero<Flagged, flags_of_hero>>},
    {"cured/flags", make<EnumHero<cured::flags::Hero, cured_flags_states>>},
    {"flawed/enum", make<EnumHero<flawed::one_enum::Hero, flawed_enum_states>>},
    {"cured/enum", make<EnumHero<cured::one_enum::Hero, cured_enum_states>>},
    {"flawed/classes", make<EnumHero<flawed::classes::Hero, flawed_classes_states>>},
    {"cured/classes", make<MachineHero<cured::classes::Hero>>},
    {"flawed/hooks", make<MachineHero<flawed::hooks::Hero>>},
    {"cured/hooks", make<MachineHero<cured::hooks::Hero>>},
    {"flawed/concurrent", make<MachineHero<flawed::concurrent::Hero>>},
    {"cured/concurrent", make<MachineHero<cured::concurrent::Hero>>},
    {"flawed/hierarchy", make<MachineHero<flawed::hierarchy::Hero>>},
    {"cured/hierarchy", make<MachineHero<cured::hierarchy::Hero>>},
    {"flawed/responsibility", make<EnumMenus<Counted, counted_menus, states_of_counted, depth_of_counted>>},
    {"cured/responsibility", make<StackMenus<cured::responsibility::Menus>>},
    {"flawed/pushdown", make<EnumMenus<Wired, wired_menus, states_of_wired, depth_of_wired>>},
    {"cured/pushdown", make<StackMenus<cured::pushdown::Menus>>},
});

}  // namespace

Version::Version(std::string_view name) {
    const auto row = std::ranges::find(versions, name, &VersionRow::name) - versions.begin();
    driver_ = versions.at(static_cast<std::size_t>(row)).make();
}

Names version_names() {
    Names names;
    for (const VersionRow& row : versions) names.emplace_back(row.name);
    return names;
}

}  // namespace dusk::lessons
