// Sound files as people really have them.
#include "audio/ogg.hpp"

#include <fmt/format.h>

#include <complex>

#include "audio/encoding.hpp"
#include "audio/listening.hpp"

namespace dusk::listening {
namespace {

/// The strength and phase of the tone. Its pitch is right if the phase is the same in every second.
std::complex<double> tone_in(Excerpt sound) {
    std::complex<double> sum;
    for (int i = 0; i < std::ssize(sound); ++i)
        sum +=
            std::polar(1.0, 2 * std::numbers::pi * tone_hertz * i / mix_rate) * double{sound[i].left + sound[i].right};
    return sum / static_cast<double>(sound.size());
}

class EachFormat : public testing::TestWithParam<SoundFormat> {
protected:
    EachFormat() { folder.write("tone.ogg", encoded_tone(GetParam())); }

    ScratchFolder folder;
};

TEST_P(EachFormat, MusicKeepsItsPitchAndLoopsOnTimeWithNoClick) {
    MusicLoop loop(folder / "tone.ogg");
    ASSERT_EQ(loop.length(), samples_in(1));
    Recording sound(samples_in(4));
    for (std::size_t at = 0; at < sound.size(); at += 512) loop.read(std::span(sound).subspan(at, 512));

    const std::complex<double> first = tone_in(excerpt(sound, 0.5, 0.25));
    EXPECT_NEAR(std::abs(first), tone_peak, 0.03);
    const double one_sample = 2 * std::numbers::pi * tone_hertz / mix_rate;
    EXPECT_NEAR(std::arg(tone_in(excerpt(sound, 3.5, 0.25)) / first), 0, one_sample / 10);
    // The tone's own sharpest corner is 0.004, and a lost fraction of a sample makes one of about 0.03.
    EXPECT_LT(sharpest_corner(excerpt(sound, 0.01, 3.9)), 0.012);
}

TEST_P(EachFormat, MusicCanBeSentToAnyPlace) {
    MusicLoop loop(folder / "tone.ogg");
    Recording whole(samples_in(1.5));
    loop.read(whole);
    EXPECT_EQ(loop.place(), samples_in(0.5));

    constexpr std::size_t place = 12345;
    Recording part(samples_in(0.25));
    loop.seek(place);
    loop.read(part);
    const double one_sample = 2 * std::numbers::pi * tone_hertz / std::min(GetParam().rate, mix_rate);
    EXPECT_NEAR(std::arg(tone_in(part) / tone_in(Excerpt{whole}.subspan(place, part.size()))), 0, one_sample);
}

TEST_P(EachFormat, AnEffectIsDecodedWholeWithNoSoundDeviceToLock) {
    ASSERT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    const Recording sound = decode_ogg(folder / "tone.ogg");
    EXPECT_EQ(sound.size(), samples_in(1));
    EXPECT_NEAR(std::abs(tone_in(excerpt(sound, 0.75, 0.25))), tone_peak, 0.03);
}

INSTANTIATE_TEST_SUITE_P(
    Ogg, EachFormat,
    testing::ValuesIn(std::vector<SoundFormat>{
        {2, 44100}, {2, 48000}, {2, 96000}, {2, 44056}, {1, 44100}, {1, 32000}, {1, 22050}, {1, 8000}}),
    [](const auto& each) { return fmt::format("{}x{}", each.param.channels, each.param.rate); });

TEST(Ogg, Id3TagsChangeNothing) {
    const ScratchFolder folder;
    const std::string plain = encoded_tone({2, 44100});
    const auto played = [&](const std::string& file) {
        folder.write("tone.ogg", file);
        Recording sound(samples_in(1.5));
        MusicLoop(folder / "tone.ogg").read(sound);
        return std::pair(tone_in(sound), tone_in(decode_ogg(folder / "tone.ogg")));
    };
    EXPECT_EQ(played(id3_tag(100) + plain), played(plain));
    EXPECT_EQ(played(id3_tag(300'000) + plain + "TAG" + std::string(125, ' ')), played(plain));
}

TEST(Ogg, FilesOfTwoFormatsJoinedEndToEndPlayAsOne) {
    const ScratchFolder folder;
    folder.write("two.ogg", encoded_tone({1, 22050}) + encoded_tone({2, 48000}));
    const Recording sound = decode_ogg(folder / "two.ogg");
    ASSERT_EQ(sound.size(), samples_in(2));
    EXPECT_NEAR(std::abs(tone_in(excerpt(sound, 1.5, 0.25))), tone_peak, 0.03);
}

}  // namespace
}  // namespace dusk::listening
