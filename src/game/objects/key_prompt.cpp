#include "game/objects/key_prompt.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::key_prompt {
namespace {

constexpr Sound well_done{"prompt_done"};
constexpr std::array sounds{&well_done};
constexpr std::array properties{
    Property{.name = "text", .type = Property::Type::text},
    Property{.name = "movement", .type = Property::Type::movement},
    Property{.name = "action", .type = Property::Type::action},
    Property{.name = "item", .type = Property::Type::any_item, .fallback = Property::no_item},
    Property{.name = "parries", .type = Property::Type::flag},
    Property{.name = "in_fight", .type = Property::Type::flag}};

/// Behind her shield, only a parry causes hit-stop.
bool has_just_parried(const World& world) { return world.hit_stop > 0; }

/// Run counts as Walk, since she may be set to run always.
bool is_moving_as(const HeroData& hero, std::string_view state) {
    return hero.machines.main.leaf_name() == state ||
           (state == fsm::name_of<movement::Walk> && hero.is<movement::Run>());
}

bool needs_healing(const HeroData& hero, const Tuning& tuning) { return 2 * hero.health <= hero.full_health(tuning); }

bool lacks_ammo_for(const HeroData& hero, std::string_view state) {
    return state == fsm::name_of<action::Shoot> && hero.ammo == 0;
}

/// With no state to wait for, it asks her only to have its item.
bool is_completed(const Object& object) {
    const Placement& placement = object.placement();
    const HeroData& hero = object.world.hero;
    const std::string& movement = placement["movement"].text;
    const std::string& action = placement["action"].text;
    const int item = placement["item"].number;
    if (movement.empty() && action.empty()) return item != Property::no_item && object.world.bag.count(item) > 0;
    const auto* use = hero.machines.get_if<action::UseItem>();
    if (item != Property::no_item && use != nullptr && use->item != item) return false;
    if (placement.flag("parries") && !has_just_parried(object.world)) return false;
    return (movement.empty() || is_moving_as(hero, movement)) &&
           (action.empty() || hero.machines.sub.leaf_name() == action);
}

bool is_item_useful(const Object& object, ItemId item) {
    const World& world = object.world;
    const Items& items = object.content.items;
    const bool is_for_using = !object.placement()["action"].text.empty();
    if (is_for_using && items[item].effect == ItemEffect::heal && !needs_healing(world.hero, object.content.tuning))
        return false;
    return world.bag.count(item) > 0 || world.bag.first_step_towards(items, item) != nullptr;
}

bool is_needed(const Object& object) {
    const Placement& placement = object.placement();
    const auto is_foe = [&](const EnemyData& enemy) {
        return enemy.is_in_play() && object.body.box().overlaps(enemy.body.box());
    };
    if (!object.touches_hero()) return false;
    if (placement.flag("in_fight") && std::ranges::none_of(object.world.enemies, is_foe)) return false;
    if (lacks_ammo_for(object.world.hero, placement["action"].text)) return false;
    return placement["item"].number == Property::no_item || is_item_useful(object, placement["item"].number);
}

}  // namespace

To<Shown, Used> Waiting::on(Object& object, Tick) {
    if (object.touches_hero() && is_completed(object)) return go<Used>;
    if (is_needed(object)) return go<Shown>;
    return handled;
}

To<Waiting, Used> Shown::on(Object& object, Tick) {
    if (is_completed(object)) {
        object.cue({.kind = CueKind::own_sound, .at = object.world.hero.body.feet, .sound = &well_done});
        return go<Used>;
    }
    if (!is_needed(object)) return go<Waiting>;
    return handled;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .is_saved = true,
                      .outlasts_death = true,
                      .state_in_a_replay = fsm::name_of<Used>};

}  // namespace dusk::key_prompt
