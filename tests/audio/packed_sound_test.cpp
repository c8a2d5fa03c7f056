#include "audio/packed_sound.hpp"

#include <gtest/gtest.h>

#include <random>

namespace dusk {
namespace {

TEST(PackedSound, GivesBackBothEarsToWithinEightyDecibels) {
    std::minstd_rand random;
    std::uniform_real_distribution<float> any(-1.9F, 1.9F);
    std::vector<StereoSample> mono(1000);
    for (StereoSample& sample : mono) sample.left = sample.right = any(random);
    std::vector<StereoSample> stereo_at_its_end = mono;
    stereo_at_its_end.back() = {0.5F, -0.25F};

    for (const auto& sound : {mono, stereo_at_its_end}) {
        const std::vector<StereoSample> back = PackedSound(sound).unpacked();
        ASSERT_EQ(back.size(), sound.size());
        for (std::size_t at = 0; at < sound.size(); ++at) {
            ASSERT_NEAR(back[at].left, sound[at].left, 1e-4) << at;
            ASSERT_NEAR(back[at].right, sound[at].right, 1e-4) << at;
        }
    }
}

TEST(PackedSound, CutsOffWhatIsTooLoudAndDoesNotWrapRound) {
    const StereoSample back = PackedSound(std::vector<StereoSample>{{50, -50}}).unpacked().at(0);
    EXPECT_NEAR(back.left, 2, 1e-4);
    EXPECT_NEAR(back.right, -2, 1e-4);
}

}  // namespace
}  // namespace dusk
