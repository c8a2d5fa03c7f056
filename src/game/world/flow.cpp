#include "game/world/flow.hpp"

#include "game/world/world.hpp"

namespace dusk::flow {
namespace {

/// Brings her back once she has lain dead for long enough, and says whether she is alive.
bool revive_in_time(Context& context) {
    World& world = context.world;
    const auto* dead = world.hero.machines.get_if<movement::Dead>();
    if (dead == nullptr) return true;
    if (dead->age < context.content.tuning.hero.death) return false;

    ++world.tally.deaths;
    world.return_to_checkpoint(context.content, context.journal);
    Hero(world.hero, world.bag, context.content, world.terrain(context.content), context.intent, context.journal)
        .revive(world.checkpoint.feet);
    return true;
}

}  // namespace

// A blow in a hit-stop is seen a tick late, and a short death may be over by then.
To<Dying> Playing::on(Context& context, TickEnded) {
    if (revive_in_time(context)) return handled;
    return go<Dying>;
}

To<Leaving> Playing::on(Context&, ExitReached exit) { return go<Leaving>(exit.next_level); }

To<Playing> Dying::on(Context& context, TickEnded) {
    if (!revive_in_time(context)) return handled;
    return go<Playing>;
}

void Leaving::on_enter(Context& context) { context.journal.cue({CueKind::leave_level, context.world.hero.body.feet}); }

After<> Leaving::timeout(Context& context) { return context.content.tuning.world.leave_level; }
To<Playing, Finished> Leaving::on(Context& context, TimeUp) {
    if (!next_level) return go<Finished>;
    context.world.enter_level(context.content, *next_level);
    return go<Playing>;
}

}  // namespace dusk::flow
