// The benchmark of dispatch is fair only while its three forms of one chart do the same thing.
#include <gtest/gtest.h>

#include <set>

#include "bench/charted.hpp"
#include "bench/switched.hpp"
#include "bench/textbook.hpp"
#include "game/random.hpp"

namespace dusk::puppet {

TEST(ThreeForms, EnterAndExitInTheSameOrderUnderAnyInput) {
    textbook::Hero by_the_book;
    switched::Hero by_switch;
    charted::Hero<charted::Observed> by_chart;
    const auto each = [&](auto act) {
        act(by_the_book);
        act(by_switch);
        act(by_chart);
    };

    Random random;
    std::set<int> hooks_seen;
    for (int step = 0; step < 5000; ++step) {
        const auto input = static_cast<Input>(random.below(static_cast<int>(Input::revived) + 1));
        each([&](auto& hero) { hero.handle(input); });
        for (int ticks = random.below(2) * random.below(30); ticks > 0; --ticks)
            each([](auto& hero) { hero.update(); });

        const Body& expected = by_the_book;
        ASSERT_TRUE(expected == static_cast<const Body&>(by_switch)) << "step " << step;
        ASSERT_TRUE(expected == static_cast<const Body&>(by_chart)) << "step " << step;
        hooks_seen.insert(expected.hooks.begin(), expected.hooks.begin() + expected.hooks_run);
    }
    EXPECT_EQ(hooks_seen.size(), 2 * fsm::Machine<charted::Chart<charted::Observed>>::describe().states.size());
}

}  // namespace dusk::puppet
