// The layer that is added to a piece when the music rises.
#include <fmt/format.h>

#include "audio/encoding.hpp"
#include "audio/music_recorder.hpp"
#include "audio/sound_files.hpp"

namespace dusk::listening {
namespace {

struct Stretch {
    bool risen;
    double seconds;
};

/// What rising adds: the music played through the stretches, less the same music that never rises.
Recording added_by(Track track, std::initializer_list<Stretch> stretches, const AssetFolders& folders = assets) {
    MusicRecorder rising(folders);
    MusicRecorder plain(folders);
    for (const auto [risen, seconds] : stretches) {
        rising.play({.track = track, .risen = risen}, seconds);
        plain.play({track}, seconds);
    }
    for (std::size_t i = 0; i < plain.heard.size(); ++i) rising.heard[i] = rising.heard[i] + plain.heard[i] * -1;
    return rising.heard;
}

/// The layer's file, played round and round from its beginning with no seeking.
Recording layer_alone(Track track, double seconds) {
    Recording sound(samples_in(seconds));
    MusicLoop{layer_file(assets, track).value()}.read(sound);
    return sound;
}

/// Whether the two are the same wave, apart from their levels. A slip of one sample makes this false.
bool in_step(Excerpt first, Excerpt second, double start, double seconds) {
    first = excerpt(first, start, seconds);
    second = excerpt(second, start, seconds);
    return share_of(first, second) * share_of(second, first) > 0.9999;
}

double seconds_of(Track track) { return static_cast<double>(MusicLoop{music_file(assets, track)}.length()) / mix_rate; }

class EachLayer : public testing::TestWithParam<Track> {};

TEST_P(EachLayer, IsInStepWithItsPieceAcrossTheSeamAndWhenItComesBack) {
    const double seam = seconds_of(GetParam());
    const Recording added = added_by(GetParam(), {{false, seam - 3}, {true, 5}, {false, 3.21}, {true, 3}});
    const Recording layer = layer_alone(GetParam(), seam + 9);

    EXPECT_TRUE(in_step(layer, added, seam - 2, 1.5));
    EXPECT_TRUE(in_step(layer, added, seam - 0.5, 2));
    EXPECT_TRUE(in_step(layer, added, seam + 6, 2));
    EXPECT_FALSE(in_step(Excerpt{layer}.subspan(1), added, seam + 6, 2));
}

TEST_P(EachLayer, MakesItsPieceLouderButNotMuch) {
    const double plain = level_of(MusicRecorder{}.play({GetParam()}, 30));
    const double risen = level_of(MusicRecorder{}.play({.track = GetParam(), .risen = true}, 30));
    EXPECT_NEAR(risen - plain, 3, 1.5);
    fmt::print("{:.1f} dB, and risen {:.1f} dB\n", plain, risen);
}

INSTANTIATE_TEST_SUITE_P(Rise, EachLayer, testing::ValuesIn(tracks_that_rise),
                         [](const auto& piece) { return std::string(track_names.at(std::size_t(piece.param))); });

TEST(Rise, CanStartAtAnySampleEvenTheFirstAndLast) {
    MusicLoop loop{layer_file(assets, Track::boss).value()};
    const std::size_t seam = loop.length();
    const Recording whole = layer_alone(Track::boss, seconds_of(Track::boss) + 1);
    for (const std::size_t place : {seam - 1, seam - 100, seam - 3000, seam / 3, std::size_t{1}, std::size_t{0}}) {
        Recording part(samples_in(0.5));
        loop.seek(place);
        loop.read(part);
        EXPECT_TRUE(in_step(Excerpt{whole}.subspan(place), part, 0.1, 0.4)) << place;
    }
}

TEST(Rise, ComesInQuicklyAndLeavesSlowly) {
    const Recording added = added_by(Track::road, {{false, 1}, {true, 2}, {false, 3}});
    const Recording layer = layer_alone(Track::road, 6);
    const auto share_at = [&](double time) {
        return share_of(excerpt(layer, time - 0.02, 0.04), excerpt(added, time - 0.02, 0.04));
    };
    const double full = share_at(2.5);
    EXPECT_EQ(peak_of(excerpt(added, 0, 1)), 0);
    EXPECT_NEAR(share_at(1.25) / full, 0.5, 0.05);
    EXPECT_NEAR(share_at(1.55) / full, 1, 0.01);
    EXPECT_NEAR(share_at(4) / full, 0.5, 0.05);
    EXPECT_EQ(peak_of(excerpt(added, 5.05, 0.9)), 0);
}

TEST(Rise, StaysInStepWhenItComesBackBeforeItHasGone) {
    const Recording added = added_by(Track::duel, {{true, 2}, {false, 0.7}, {true, 2}});
    EXPECT_TRUE(in_step(layer_alone(Track::duel, 5), added, 3.2, 1));
}

TEST(Rise, StartsAgainWithItsPiece) {
    const MusicChoice fierce{.track = Track::boss, .risen = true};
    MusicRecorder music;
    const Recording first = music.play(fierce, 2);
    music.play({Track::silence}, 1);
    EXPECT_TRUE(in_step(first, music.play(fierce, 2), 0, 2));
}

TEST(Rise, AddsNothingToAPieceWithNoLayer) { EXPECT_EQ(peak_of(added_by(Track::parting, {{true, 1}})), 0); }

TEST(Rise, IsAddedToAPlayersPieceOnlyIfTheyAreTheSameLength) {
    const ScratchFolder mod;
    const AssetFolders folders = AssetFolders(assets).under(mod.path());
    mod.write("sounds/music/road.ogg", encoded_tone({2, 44100}));
    EXPECT_NO_THROW(check_sounds(folders));
    EXPECT_EQ(peak_of(added_by(Track::road, {{true, 2}}, folders)), 0);

    mod.write("sounds/music/road_rise.ogg", encoded_tone({1, 22050}));
    EXPECT_GT(peak_of(added_by(Track::road, {{false, 0.3}, {true, 2}}, folders)), 0.2);

    std::filesystem::copy(music_file(assets, Track::night), mod / "sounds/music/night.ogg");
    EXPECT_GT(peak_of(added_by(Track::night, {{true, 2}}, folders)), 0.05);
}

}  // namespace
}  // namespace dusk::listening
