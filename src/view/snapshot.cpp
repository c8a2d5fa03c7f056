#include "view/snapshot.hpp"

#include "screens/game.hpp"

namespace dusk {

int Snapshot::clock() const { return game.world.level_ticks + cutscene_ticks; }

}  // namespace dusk
