#pragma once

namespace dusk {

/// A sixtieth of a second has passed. A Timed state counts these in `age`, which is 0 in the tick that enters it.
struct Tick {};

}  // namespace dusk
