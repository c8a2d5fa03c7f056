// Which courses are open to her.
#pragma once

#include "game/results/records.hpp"
#include "game/world/save.hpp"

namespace dusk::screens {

/// She has reached her level and all before it, and a boss once she has been shut in with him.
void note_reached(Records& records, const Content& content, const World& world);
/// For a save that is older than the records.
void note_reached(Records& records, const Content& content, const Save& save);

inline bool is_open(const Records& records, std::size_t course) { return course == 0 || records.at(course).is_reached; }

}  // namespace dusk::screens
