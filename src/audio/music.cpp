#include "audio/music.hpp"

#include <algorithm>

#include "content/file_error.hpp"

namespace dusk {
namespace {

constexpr float music_gain = 0.55F;  // keeps it under the effects
constexpr float duck_seconds = 0.25F;
constexpr float ducked_gain = 0.5F;
constexpr float dullness = 0.82F;       // a low-pass filter near 1 kHz
constexpr float start_seconds = 0.02F;  // from silence: long enough not to click, and over before the first beat

std::size_t slot_of(Track track) { return static_cast<std::size_t>(track); }

}  // namespace

void Music::choose(MusicChoice choice) {
    if (choice.track != Track::silence && !opened_.at(slot_of(choice.track))) {
        try {
            opened_.at(slot_of(choice.track)) = std::make_unique<MusicPiece>(assets_, choice.track);
        } catch (const FileError&) {
            choice.track = Track::silence;  // it was there at the start, so someone is saving over it; try next time
        }
    }
    choice_ = choice;
}

void Music::render(std::span<StereoSample> out) {
    const MusicChoice choice = choice_;
    if (choice.track != track_) change_to(choice.track);
    if (track_ != Track::silence) playing_.at(slot_of(track_))->set_risen(choice.risen);

    std::ranges::fill(out, StereoSample{});
    for (MusicPiece*& piece : playing_) {
        if (piece != nullptr && piece->has_stopped()) piece = nullptr;
        if (piece != nullptr) piece->add_to(out, music_gain * volume_);
    }
    duck(choice.ducked, out);
}

void Music::change_to(Track track) {
    const Track last = std::exchange(track_, track);
    if (track == Track::silence) {
        for (MusicPiece* piece : playing_) {
            if (piece != nullptr) piece->fade_to(0, cut_seconds);
        }
        return;
    }
    if (last != Track::silence) playing_.at(slot_of(last))->fade_to(0, cross_fade_seconds);
    MusicPiece* next = opened_.at(slot_of(track)).get();
    next->fade_to(1, last == Track::silence ? start_seconds : cross_fade_seconds);
    playing_.at(slot_of(track)) = next;
}

void Music::duck(bool ducked, std::span<StereoSample> out) {
    for (StereoSample& sample : out) {
        duck_ = faded(duck_, ducked ? 1 : 0, duck_seconds);
        dull_ = dull_ * dullness + sample * (1 - dullness);
        sample = sample * (1 - duck_) + dull_ * (duck_ * ducked_gain);
    }
}

}  // namespace dusk
