#include "audio/music.hpp"

#include <iostream>

#include "audio/listening.hpp"
#include "audio/sound_files.hpp"

namespace dusk::listening {
namespace {

class EachPiece : public testing::TestWithParam<Track> {};

TEST_P(EachPiece, LoopsWithNoClickAndNoGap) {
    MusicLoop loop{music_file(assets, GetParam())};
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

INSTANTIATE_TEST_SUITE_P(Music, EachPiece, testing::Values(Track::title, Track::road, Track::night, Track::boss),
                         [](const auto& piece) { return std::string(track_names.at(std::size_t(piece.param))); });

/// Plays each choice for three seconds.
Recording rendered(std::initializer_list<MusicChoice> choices) {
    Music music{assets};
    Recording sound;
    for (const MusicChoice choice : choices) {
        music.choose(choice);
        sound.resize(sound.size() + samples_in(3));
        music.render(std::span{sound}.last(samples_in(3)));
    }
    return sound;
}

/// How much of `part` there is in `mix`, where 1 is all of it.
double share_of(Excerpt part, Excerpt mix) {
    double together = 0;
    double alone = 0;
    for (std::size_t i = 0; i < part.size(); ++i) {
        together += part[i].left * mix[i].left + part[i].right * mix[i].right;
        alone += part[i].left * part[i].left + part[i].right * part[i].right;
    }
    return together / alone;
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

}  // namespace
}  // namespace dusk::listening
