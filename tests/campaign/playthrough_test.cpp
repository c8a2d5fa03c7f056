#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "campaign/shipped.hpp"
#include "scenario/recording.hpp"

namespace dusk {
namespace {

// The `playthrough` target runs this with DUSKPASS_PLAYTHROUGH naming the file to write.
TEST(Playthrough, TheExpertFinishesTheCampaignAndHerRecordingReplays) {
    const Outing outing = play_campaign(shipped_guidebook(), expert, 0);
    ASSERT_TRUE(outing.has_ended()) << outing.whereabouts();
    EXPECT_EQ(outing.score.levels.size(), campaign_levels.size());
    EXPECT_EQ(outing.score.talks, shipped().content.story.talks.size());

    const std::string recording =
        "# The expert of tests/campaign, from the title to the ending.\n"
        "# To write it again: cmake --build build --target playthrough\n" +
        write_recording(shipped(), start_line(shipped(), std::nullopt, {}), outing.inputs, outing.game);
    Played replay(recording);
    ASSERT_TRUE(replay.runner.run()) << replay.runner.failure().value_or("");
    EXPECT_TRUE(replay.world() == outing.game.world);

    if (const char* file = std::getenv("DUSKPASS_PLAYTHROUGH")) {
        EXPECT_TRUE(std::ofstream(file) << recording << std::flush) << "cannot write " << file;
    }
}

}  // namespace
}  // namespace dusk
