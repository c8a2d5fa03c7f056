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
    // Behind her shield, only a parry causes hit-stop.
    if (placement["parries"].number == 1 && object.world.hit_stop == 0) return false;
    const bool runs_for_a_walk = movement == fsm::name_of<movement::Walk> && hero.is<movement::Run>();
    return (movement.empty() || hero.machines.main.leaf_name() == movement || runs_for_a_walk) &&
           (action.empty() || hero.machines.sub.leaf_name() == action);
}

bool is_item_useful(const Object& object, ItemId item) {
    const World& world = object.world;
    const Items& items = object.content.items;
    const bool is_for_using = !object.placement()["action"].text.empty();
    const bool is_well = 2 * world.hero.health > world.hero.full_health(object.content.tuning);
    if (is_for_using && items[item].effect == ItemEffect::heal && is_well) return false;
    return world.bag.count(item) > 0 || world.bag.first_step_towards(items, item) != nullptr;
}

bool is_needed(const Object& object) {
    const Placement& placement = object.placement();
    const auto is_foe = [&](const EnemyData& enemy) {
        return enemy.is_in_play() && object.body.box().overlaps(enemy.body.box());
    };
    if (!object.touches_hero()) return false;
    if (placement["in_fight"].number == 1 && std::ranges::none_of(object.world.enemies, is_foe)) return false;
    if (placement["action"].text == fsm::name_of<action::Shoot> && object.world.hero.ammo == 0) return false;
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
