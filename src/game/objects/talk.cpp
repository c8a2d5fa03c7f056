#include "game/objects/talk.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::talk {
namespace {

constexpr int walls_take = 14;     // ticks to rise
constexpr int defeat_takes = 130;  // ticks, from a boss's last wound until he is on his knee
constexpr int earshot = 10 * tile_size;

constexpr std::string_view voice_prefix = "voice_";
constexpr auto voices = std::to_array<Sound>(
    {{"voice_yan", 2}, {"voice_tao", 2}, {"voice_dou", 2}, {"voice_hui", 2}, {"voice_bai", 2}, {"voice_luo", 2}});
constexpr auto sounds = [] {
    std::array<const Sound*, voices.size()> all{};
    std::ranges::transform(voices, all.begin(), [](const Sound& voice) { return &voice; });
    return all;
}();
constexpr std::array properties{Property{.name = "talk", .type = Property::Type::talk}};

Talk::Start start_of(const Object& object) {
    return object.content.story.talks.at(index_of(object.placement(), object.content)).start;
}

bool has_its_moment_come(const Object& object) {
    const World& world = object.world;
    const EnemyData* boss = world.first_boss();
    switch (start_of(object)) {
        case Talk::Start::fight: return world.boss() != nullptr && !boss->is_dead();
        case Talk::Start::victory: return boss == nullptr || (boss->is_dead() && boss->age() >= defeat_takes);
        case Talk::Start::arrival: break;
    }
    return std::ranges::none_of(world.enemies, [&](const EnemyData& enemy) {
        return enemy.is<behaviour::Engaged>() && is_within(enemy.body.feet, world.hero.body.feet, 2 * earshot);
    });
}

bool is_at_ease(const HeroData& hero) {
    return hero.is<movement::Idle, movement::Walk, movement::Run, movement::Squat>() && !hero.is_swinging();
}

}  // namespace

std::size_t index_of(const Placement& placement, const Content& content) {
    return content.story.find_talk(placement["talk"].text).value();
}

const Sound* voice_of(std::string_view speaker) {
    const auto* found =
        std::ranges::find(voices, speaker, [](const Sound& voice) { return voice.name.substr(voice_prefix.size()); });
    return found != voices.end() ? found : nullptr;
}

To<Due> Waiting::on(Object& object, Tick) {
    if (!object.touches_hero() || !has_its_moment_come(object)) return handled;
    return go<Due>;
}

To<Parting, Waiting> Due::on(Object& object, Tick) {
    World& world = object.world;
    const Box area = object.body.box();
    const Box within_earshot{area.left - earshot, area.top - earshot, area.right + earshot, area.bottom + earshot};
    if (!within_earshot.contains(world.hero.body.feet) || !has_its_moment_come(object)) return go<Waiting>;
    const bool are_walls_rising = start_of(object) == Talk::Start::fight && age < walls_take;
    if (are_walls_rising || !is_at_ease(world.hero) || world.talk_asked_by != 0) return handled;
    world.talk_asked_by = object.self.id;
    return go<Parting>;
}

To<Waiting> Due::on(Object&, HeroReturned) { return go<Waiting>; }

To<Heard> Parting::on(Object&, HeroReturned) { return go<Heard>; }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .is_saved = true,
                      .outlasts_death = true,
                      .state_in_a_replay = fsm::name_of<Heard>};

}  // namespace dusk::talk
