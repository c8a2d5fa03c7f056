#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "campaign/outing.hpp"
#include "scenario/recording.hpp"

namespace dusk {
namespace {

void expect_every_move_and_item_in(const Outing& outing) {
    using enum CueKind;
    for (const CueKind kind : {slash, thrust, parry, block, dodge, guard_break, sneak_hit, shot, reloaded, craft, heal,
                               smoke, explosion, rock_breaks, checkpoint, discovery}) {
        EXPECT_GT(std::ranges::count(outing.cues, kind, &Cue::kind), 0) << "no cue of kind " << static_cast<int>(kind);
    }
}

// The `playthrough` target runs this with DUSKPASS_PLAYTHROUGH naming the file to write.
TEST(Playthrough, AGoodPlayerFinishesTheCampaignAndHerRecordingReplays) {
    const Outing outing = play_campaign(player_with(expert));
    ASSERT_TRUE(outing.has_ended()) << outing.whereabouts();
    EXPECT_EQ(outing.levels.size(), campaign_levels.size());
    expect_every_move_and_item_in(outing);

    const std::string recording =
        "# The good player of tests/campaign, from the title to the ending.\n"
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
