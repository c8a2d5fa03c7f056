// Searches the real hero code until no new state appears. docs/proof.md says what it shows and what it leaves out.
#include <gtest/gtest.h>

#include "proof/hero_search.hpp"

namespace dusk {
namespace {

TEST(Proof, TheHeroKeepsTheCoreRulesInEveryStateSearched) {
    Cell cell;
    const HeroSearch search = search_hero(cell, all_turns());

    ASSERT_EQ(counter_example(search.found), "");
    EXPECT_EQ(search.unreached, "") << "these were never reached";
    fmt::print("hero: {} states, {} ticks tried\n", search.found.values, search.ticks);
}

}  // namespace
}  // namespace dusk
