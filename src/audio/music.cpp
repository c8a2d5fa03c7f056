#include "audio/music.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "audio/sound_files.hpp"

namespace dusk {
namespace {

constexpr float music_gain = 0.55F;  // keeps it under the effects
constexpr float duck_seconds = 0.25F;
constexpr float ducked_gain = 0.5F;
constexpr float dullness = 0.82F;  // a low-pass filter near 1 kHz

}  // namespace

Music::Music(const AssetFolders& assets) {
    for (const Track track : all_tracks) pieces_.push_back({MusicLoop{music_file(assets, track)}});
}

void Music::render(std::span<StereoSample> out) {
    const MusicChoice choice = choice_;
    Piece& wanted = pieces_.at(static_cast<std::size_t>(choice.track));
    // With nothing to fade from, a piece keeps its first beat.
    if (std::ranges::all_of(pieces_, [](const Piece& piece) { return piece.fade == 0; })) wanted.fade = 1;

    std::ranges::fill(out, StereoSample{});
    for (Piece& piece : pieces_) mix_in(piece, &piece == &wanted, out);
    duck(choice.ducked, out);
}

void Music::mix_in(Piece& piece, bool wanted, std::span<StereoSample> out) {
    if (!wanted && piece.fade == 0) return;
    decoded_.resize(out.size());
    piece.loop.read(decoded_);
    const float gain = music_gain * volume_;
    for (std::size_t i = 0; i < out.size(); ++i) {
        piece.fade = faded(piece.fade, wanted ? 1 : 0, cross_fade_seconds);
        // On a sine, the powers of the two pieces add up to one, so the music does not sag in the middle.
        out[i] = out[i] + decoded_[i] * (gain * std::sin(piece.fade * std::numbers::pi_v<float> / 2));
    }
    if (piece.fade == 0) piece.loop.restart();
}

void Music::duck(bool ducked, std::span<StereoSample> out) {
    for (StereoSample& sample : out) {
        duck_ = faded(duck_, ducked ? 1 : 0, duck_seconds);
        dull_ = dull_ * dullness + sample * (1 - dullness);
        sample = sample * (1 - duck_) + dull_ * (duck_ * ducked_gain);
    }
}

}  // namespace dusk
