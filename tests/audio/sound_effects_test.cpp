#include "audio/sound_effects.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "audio/encoding.hpp"
#include "audio/limiter.hpp"
#include "audio/listening.hpp"
#include "audio/sound_files.hpp"
#include "content/file_error.hpp"

namespace dusk::listening {
namespace {

using testing::HasSubstr;

std::string complaint_about(const std::filesystem::path& folder) {
    try {
        check_sounds(folder);
    } catch (const FileError& error) {
        return error.what();
    }
    return "";
}

TEST(Sounds, EveryCueHasOne) {
    for (const Cue& cue : every_cue())
        ASSERT_NE(sound_for(cue, shipped().content.items), nullptr) << "CueKind " << static_cast<int>(cue.kind);
}

TEST(Sounds, NoRowIsHiddenByAnEarlierOne) {
    std::set<const Sound*> reached;
    for (const Cue& cue : every_cue()) reached.insert(sound_for(cue, shipped().content.items));
    for (const Sound* sound : all_sounds()) EXPECT_TRUE(reached.contains(sound)) << sound->name;
}

TEST(Sounds, EveryFileIsThere) { EXPECT_EQ(complaint_about(assets), ""); }

TEST(Sounds, ABossWhoseMusicIsMisspeltIsNamed) {
    EnemyKind boss = enemy_kind("chief");
    boss.music = "bos";
    const std::array<const EnemyKind*, 1> kinds{&boss};
    EXPECT_THAT([&] { check_sounds(assets, kinds); },
                testing::ThrowsMessage<FileError>(HasSubstr("the chief's `kind` is 'bos'; choose from title, road")));
}

TEST(Sounds, EveryBakedEffectIsUsed) {
    std::set<std::filesystem::path> used;
    for (const Sound* sound : all_sounds()) {
        for (int take = 0; take < sound->takes; ++take) used.insert(effect_file(assets, *sound, take));
    }
    for (const auto& file : std::filesystem::directory_iterator(assets / "sounds" / "effects")) {
        EXPECT_TRUE(used.contains(file.path())) << file.path();
    }
}

TEST(Sounds, TheCheckNamesEveryFileThatIsMissingOrWrong) {
    const ScratchFolder copy;
    const auto sounds = copy / "sounds";
    std::filesystem::copy(assets / "sounds", sounds, std::filesystem::copy_options::recursive);
    std::filesystem::remove(sounds / "effects/step_3.ogg");
    std::filesystem::remove(sounds / "music/boss.ogg");
    std::filesystem::remove(sounds / "music/boss_rise.ogg");
    std::ofstream(sounds / "effects/parry_1.ogg") << "not a sound";
    std::filesystem::resize_file(sounds / "effects/jump_2.ogg", 0);
    copy.write("sounds/music/road.ogg", encoded_tone({.channels = 3, .rate = 48000}));  // the encoder leaks on 5.1

    const std::string complaint = complaint_about(copy.path());
    EXPECT_THAT(complaint, HasSubstr("step_3.ogg:1: this sound is missing"));
    EXPECT_THAT(complaint, HasSubstr("boss.ogg:1: this sound is missing"));
    EXPECT_THAT(complaint, HasSubstr("boss_rise.ogg:1: this sound is missing"));
    EXPECT_THAT(complaint, HasSubstr("parry_1.ogg:1: there is no sound in this file"));
    EXPECT_THAT(complaint, HasSubstr("jump_2.ogg:1: there is no sound in this file"));
    EXPECT_THAT(complaint, HasSubstr("road.ogg:1: this has 3 channels; save it as mono or stereo"));
    EXPECT_EQ(std::ranges::count(complaint, '\n'), 6);
}

TEST(Takes, AllAreHeardButNeverTwiceRunning) {
    std::minstd_rand random;
    for (int takes = 2; takes <= 4; ++takes) {
        std::set<int> heard;
        for (int played = 0, last = 0; played < 100; ++played) {
            const int take = next_take(takes, last, random);
            ASSERT_NE(take, last);
            heard.insert(last = take);
        }
        EXPECT_EQ(std::ssize(heard), takes);
        EXPECT_EQ(*heard.rbegin(), takes - 1);
    }
}

StereoSample heard_at(int right_px, int below_px = 0, CueKind kind = CueKind::hit) {
    const Vec listener{px(4000), px(300)};
    return heard_from(listener, {.kind = kind, .at = listener + Vec{px(right_px), px(below_px)}});
}

TEST(Hearing, ASoundLeansTowardsItsSideButReachesBothEars) {
    EXPECT_EQ(heard_at(0).left, heard_at(0).right);
    EXPECT_GT(heard_at(200).right, heard_at(200).left * 1.5F);
    EXPECT_EQ(heard_at(-200).left, heard_at(200).right);
    EXPECT_GT(heard_at(320).left, 0.1F);
}

TEST(Hearing, ASoundIsClearAnywhereOnScreenAndDiesAwayBeyond) {
    EXPECT_GT(heard_at(320, 180).right, 0.6F);
    EXPECT_LT(heard_at(600).right, 0.3F);
    EXPECT_EQ(heard_at(900).right, 0);
    EXPECT_EQ(heard_at(0, 900).right, 0);
}

TEST(Hearing, MenusAreHeardInTheMiddleWhereverTheCameraIs) {
    for (int kind = static_cast<int>(CueKind::menu_open); kind < cue_kind_count; ++kind) {
        const StereoSample ears = heard_at(-4000, -300, static_cast<CueKind>(kind));
        EXPECT_EQ(std::pair(ears.left, ears.right), std::pair(1.0F, 1.0F)) << "CueKind " << kind;
    }
}

TEST(Limiter, LetsNoPeakThroughHoweverSudden) {
    std::minstd_rand random;
    std::uniform_real_distribution<float> any(-1, 1);
    Limiter limiter;
    Recording out(samples_in(10));
    for (StereoSample& sample : out) {
        sample = limiter.pass(StereoSample{any(random), any(random)} * (random() % 5000 == 0 ? 24.0F : 0.7F));
    }
    EXPECT_NEAR(peak_of(out), Limiter::ceiling, 0.001);
}

TEST(Limiter, LeavesAQuietSoundAloneOnceAPeakHasPassed) {
    Limiter limiter;
    StereoSample out = limiter.pass({10, 10});
    for (std::size_t i = 0; i < samples_in(0.5); ++i) out = limiter.pass({0.5F, -0.25F});
    EXPECT_NEAR(out.left, 0.5, 0.0001);
    EXPECT_NEAR(out.right, -0.25, 0.0001);
}

}  // namespace
}  // namespace dusk::listening
