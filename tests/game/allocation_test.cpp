#include <gtest/gtest.h>

#include <cstdlib>

#include "game/random_play.hpp"

namespace {

std::size_t& allocations() {
    static std::size_t count = 0;
    return count;
}

}  // namespace

// The whole test program allocates through these. Kept out of line, or the compiler takes them for a mismatch.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations();
    return std::malloc(std::max<std::size_t>(size, 1));
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace dusk {
namespace {

TEST(Allocation, TheCounterCounts) {
    const std::size_t before = allocations();
    const Journal journal;
    EXPECT_GT(allocations(), before);
}

TEST(Allocation, ATickAllocatesNothing) {
    for (int seed = 1; seed <= 10; ++seed) {
        RoughGame rough(seed);
        const std::size_t before = allocations();
        for (int tick = 0; tick < 2000; ++tick) rough.tick();
        EXPECT_EQ(allocations(), before) << "seed " << seed;
    }
}

TEST(Allocation, NorDoesStartingAGameOrChangingLevel) {
    const Content& content = shipped().content;
    Game game = Game::at_title(content);
    Journal journal;
    const Box exit = exit_of(content.levels.at(content.first_level));
    const std::size_t before = allocations();
    game.tick(content, {{}, {Button::confirm}}, journal);
    const std::size_t first = game.world.level_index;
    game.world.hero.body.place({exit.centre().x, exit.bottom});
    for (int tick = 0; tick < 200; ++tick) game.tick(content, {{}, {Button::confirm}}, journal);
    EXPECT_EQ(allocations(), before);
    EXPECT_NE(game.world.level_index, first);
}

}  // namespace
}  // namespace dusk
