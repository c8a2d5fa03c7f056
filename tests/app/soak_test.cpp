// Random play across the whole campaign, drawn and remembered as it is in the window.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <malloc.h>

#include "app/window/picture.hpp"
#include "game/random_play.hpp"
#include "view/paint/canvas.hpp"

// Under AddressSanitizer, malloc's own count stays at zero.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT

namespace dusk {
namespace {

std::size_t bytes_in_use() {
    if (__sanitizer_get_current_allocated_bytes != nullptr) return __sanitizer_get_current_allocated_bytes();
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// A monkey gets nowhere, so she is carried in turn to each enemy's post, with a full bag.
void carry_to_a_fight(World& world, const Content& content, std::size_t level, Random& random) {
    world.enter_level(content, level);
    const auto& posts = world.level(content).enemies;
    world.hero.body.place(posts.at(static_cast<std::size_t>(random.below(static_cast<int>(posts.size())))).feet);
    world.hero.health = content.tuning.hero.health;
    for (ItemId item = 0; item < std::ssize(content.items.all); ++item) world.bag.add(item, 2);
}

TEST(Soak, RandomPlayAcrossTheCampaignKeepsMemoryFlat) {
    const char* asked = std::getenv("DUSKPASS_SOAK_MINUTES");
    const int minutes = asked != nullptr ? std::stoi(asked) : 3;
    constexpr int stay = 10 * ticks_per_second;
    constexpr int lap = 6 * stay;  // a minute, in which she is in each level twice
    const std::array levels{"bamboo_path", "cliff_scaffolds", "temple_gate"};

    const Assets& assets = shipped();
    Canvas screen;
    Picture picture(screen, assets);
    Game game = Game::in_level(assets.content, 0);
    RewindHistory history(game);
    Journal journal;
    Random random;
    Monkey monkey(random);
    std::vector<std::size_t> after_lap;

    for (int tick = 0; tick < minutes * lap; ++tick) {
        if (tick % stay == 0) {
            const char* level = levels.at(static_cast<std::size_t>(tick / stay) % levels.size());
            carry_to_a_fight(game.world, assets.content, assets.content.find_level(level).value(), random);
            game.stack = {};
        }
        const Input input = monkey.next(game);
        game.tick(assets.content, input, journal);
        ASSERT_FALSE(game.world.terrain(assets.content).has_rock(game.world.hero.body.box())) << "tick " << tick;
        history.add(game, input, journal);
        picture.advance(assets, history);
        if (tick % 30 == 0) picture.draw(assets, history, {.inspecting = tick % 60 == 0});
        if (tick % lap < lap - 1) continue;
        // A history is as large as its last ten seconds were busy, so each lap is weighed after ten quiet ones.
        for (std::size_t still = 0; still <= RewindHistory::reach; ++still) history.add(game, {}, Journal::muted());
        after_lap.push_back(bytes_in_use());
    }

    // Atlases are loaded when first needed, so the first half is for that.
    const std::size_t halfway = after_lap.at(after_lap.size() / 2);
    fmt::print("{} minutes: {} KiB in use halfway, {} KiB at the end\n", minutes, halfway >> 10U,
               after_lap.back() >> 10U);
    EXPECT_GT(halfway, 0U);
    EXPECT_LT(after_lap.back(), halfway + halfway / 50);
}

}  // namespace
}  // namespace dusk
