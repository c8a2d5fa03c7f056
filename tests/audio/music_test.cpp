#include "audio/music.hpp"

#include <iostream>

#include "audio/encoding.hpp"
#include "audio/listening.hpp"
#include "audio/music_recorder.hpp"
#include "audio/sound_files.hpp"

namespace dusk::listening {
namespace {

std::vector<std::string> names_of_loops() {
    std::vector<std::string> names;
    for (const Track track : all_tracks) {
        names.push_back(music_file(assets, track).stem());
        if (const auto layer = layer_file(assets, track)) names.push_back(layer->stem());
    }
    return names;
}

class EachPiece : public testing::TestWithParam<std::string> {};

TEST_P(EachPiece, LoopsWithNoClickAndNoGap) {
    MusicLoop loop{assets / "sounds" / "music" / (GetParam() + ".ogg")};
    const std::size_t seam = loop.length();
    Recording sound(seam + samples_in(1));
    loop.read(sound);

    EXPECT_LT(click_at(sound, seam), 1);
    const Excerpt round_the_seam = Excerpt{sound}.subspan(seam - samples_in(0.1), samples_in(0.2));
    EXPECT_GT(sorted_levels(round_the_seam, 0.01).front(), level_of(sound) - 15);
    EXPECT_EQ(sound[seam + 1000].left, sound[1000].left);
    EXPECT_LT(peak_of(sound), 1);

    // The measure does notice a loop that was cut in the wrong place.
    std::vector<float> wrong_cuts;
    for (std::size_t early = 1000; early < 16000; early += 1000) {
        Recording cut(sound.begin() + std::ptrdiff_t(seam - early - 1000),
                      sound.begin() + std::ptrdiff_t(seam - early));
        cut.insert(cut.end(), sound.begin(), sound.begin() + 1000);
        wrong_cuts.push_back(click_at(cut, 1000));
    }
    EXPECT_GT(std::ranges::max(wrong_cuts), 3);
    std::cout << "seam " << click_at(sound, seam) << ", worst wrong cut " << std::ranges::max(wrong_cuts) << '\n';
}

INSTANTIATE_TEST_SUITE_P(Music, EachPiece, testing::ValuesIn(names_of_loops()),
                         [](const auto& piece) { return piece.param; });

/// Plays each choice for three seconds.
Recording rendered(std::initializer_list<MusicChoice> choices) {
    MusicRecorder music;
    for (const MusicChoice choice : choices) music.play(choice, 3);
    return music.heard;
}

TEST(Music, BothPiecesAreHeardInACrossFadeAndThenOnlyTheNewOne) {
    const Recording title = rendered({{Track::title}, {Track::title}});
    const Recording boss = rendered({{Track::boss}});
    const Recording change = rendered({{Track::title}, {Track::boss}});

    const double middle = Music::cross_fade_seconds / 2 - 0.2;
    EXPECT_NEAR(share_of(excerpt(title, 3 + middle, 0.4), excerpt(change, 3 + middle, 0.4)), 0.7, 0.25);
    EXPECT_NEAR(share_of(excerpt(boss, middle, 0.4), excerpt(change, 3 + middle, 0.4)), 0.7, 0.25);
    EXPECT_NEAR(level_of(excerpt(change, 5, 1)), level_of(excerpt(boss, 2, 1)), 0.001);
    EXPECT_LT(click_at(change, samples_in(3)), 1.5);
}

TEST(Music, APieceThatComesBackStartsFromItsBeginning) {
    const Recording again = rendered({{Track::boss}, {Track::road}, {Track::boss}});
    EXPECT_NEAR(share_of(excerpt(again, 2, 1), excerpt(again, 8, 1)), 1, 0.001);
}

TEST(Music, DucksAndComesBackWithoutLosingItsPlace) {
    const Recording plain = rendered({{Track::road}, {Track::road}, {Track::road}});
    const Recording ducked = rendered({{Track::road}, {Track::road, true}, {Track::road}});
    EXPECT_NEAR(level_of(excerpt(plain, 4, 2)) - level_of(excerpt(ducked, 4, 2)), 8, 2);
    EXPECT_NEAR(share_of(excerpt(plain, 7, 2), excerpt(ducked, 7, 2)), 1, 0.001);
}

TEST(Music, SilenceCutsBothPiecesOfACrossFadeWithNoClick) {
    MusicRecorder music;
    music.play({Track::road, false, true}, 3);
    music.play({Track::boss}, 0.3);
    const Recording cut = music.play({Track::silence}, 1);
    EXPECT_GT(level_of(excerpt(cut, 0, 0.05)), -35);
    EXPECT_EQ(peak_of(excerpt(cut, Music::cut_seconds + 0.01, 0.7)), 0);
    EXPECT_LT(click_at(music.heard, samples_in(3.3)), 1.5);
}

TEST(Music, AfterSilenceAPieceHasItsFirstBeatAtFullLevel) {
    constexpr double first_beat = 0.1;
    Recording file(samples_in(1));
    MusicLoop{music_file(assets, Track::duel)}.read(file);
    for (const Track before : {Track::road, Track::duel}) {
        for (const double pause : {before == Track::duel ? 0.25 : 0.05, 1.0}) {
            MusicRecorder music;
            music.play({before}, 2);
            music.play({Track::silence}, pause);
            const Recording duel = music.play({Track::duel}, 1);
            const double full = share_of(excerpt(file, 0.5, 0.5), excerpt(duel, 0.5, 0.5));
            EXPECT_GT(full, 0.5);
            EXPECT_NEAR(share_of(excerpt(file, first_beat, 0.1), excerpt(duel, first_beat, 0.1)), full, 0.03);
        }
    }
}

TEST(Music, APieceThatIsBeingSavedOverIsSilentUntilItCanBeOpened) {
    const ScratchFolder mod;
    mod.write("sounds/music/duel.ogg", "");
    MusicRecorder music(AssetFolders(assets).under(mod.path()));
    EXPECT_EQ(peak_of(music.play({Track::duel}, 0.5)), 0);
    mod.write("sounds/music/duel.ogg", encoded_tone({}));
    EXPECT_GT(peak_of(music.play({Track::duel}, 0.5)), 0.2);
}

}  // namespace
}  // namespace dusk::listening
