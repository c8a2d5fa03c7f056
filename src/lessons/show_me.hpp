// "Show me": the shortest input that causes a fault, found by trying every input in turn.
#pragma once

#include "fsm/explore.hpp"
#include "lessons/trial.hpp"

namespace dusk::lessons {

/// A move is some buttons that go down together, and stay down for this long. So a person can follow it.
inline constexpr int move_ticks = 20;

/// One tick of a move, counted from 0.
void play_move(Trial& trial, const Lesson::Step& step, const Items& items, Buttons move, int tick, Journal& journal);

/// Searches the step's yard for the fewest moves that meet the goal. If it finds them, a rule is "broken".
fsm::Exploration<Buttons> search_for(const Lesson::Goal& goal, const Lesson::Step& step, const Items& items,
                                     std::size_t limit = 20'000);

}  // namespace dusk::lessons
