// Putting items on the ground.
#include "game/objects/pickup.hpp"
#include "game/world/world.hpp"

namespace dusk {
namespace {

/// What she drops on one spot makes one pile.
template <class AnyWorld>
auto* pile_of(AnyWorld& world, ItemId item) {
    return std::ranges::find_if(world.objects, [&](const ObjectData& pile) {
        return pile.is<pickup::Dropped>() && pile.contents.item == item && pile.body.feet == world.hero.body.feet &&
               pile.contents.count < Bag::stack_limit;
    });
}

void add_pile(World& world, const Content& content, Bag::Slot pile, const Body& body, std::string_view state) {
    if (world.objects.full()) return;
    const ObjectKind& kind = pickup::kind;
    world.objects.push_back(
        {world.next_id++, ObjectData::made_in_play, &kind, ObjectMachine(kind.machine), body, pile});
    ObjectData& added = world.objects[world.objects.size() - 1];
    added.body.size = kind.size;
    world.start_object(content, added, state);
}

}  // namespace

void World::toss_items(const Content& content, Bag::Slot pile, Vec from) {
    add_pile(*this, content, pile, {.feet = from, .velocity = {0, -px_per_second(240)}}, {});
}

void World::lay_items(const Content& content, Bag::Slot pile, Vec at) {
    add_pile(*this, content, pile, {.feet = at}, fsm::name_of<pickup::Dropped>);
}

std::optional<Reason> World::why_not_drop(ItemId item) const {
    if (bag.count(item) == 0) return Reason::no_item;
    if (objects.full() && pile_of(*this, item) == objects.end()) return Reason::ground_full;
    return std::nullopt;
}

void World::drop_item(const Content& content, ItemId item) {
    bag.remove(item);
    if (ObjectData* pile = pile_of(*this, item); pile != objects.end()) {
        ++pile->contents.count;
    } else {
        lay_items(content, {item, 1}, hero.body.feet);
    }
}

}  // namespace dusk
