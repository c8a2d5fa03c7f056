#include "audio/music_piece.hpp"

#include <cmath>
#include <numbers>

#include "audio/sound_files.hpp"

namespace dusk {

MusicPiece::MusicPiece(const AssetFolders& assets, Track track) : loop_(music_file(assets, track)) {
    if (const auto file = layer_file(assets, track)) layer_.emplace(*file);
    // A player's own piece is other music, which our layer would spoil.
    if (layer_ && layer_->length() != loop_.length()) layer_.reset();
}

void MusicPiece::fade_to(float target, float seconds) {
    target_ = target;
    fade_seconds_ = seconds;
}

void MusicPiece::add_to(std::span<StereoSample> out, float gain) {
    if (fade_ == 0) {
        loop_.seek(0);
        if (layer_ && risen_) layer_->seek(0);
        rise_ = risen_ ? 1 : 0;  // the layer needs no fade of its own when the two start together
    }
    // The layer is decoded only while it is heard, so it must first catch up with the piece.
    if (layer_ && risen_ && rise_ == 0) layer_->seek(loop_.place());

    decoded_.resize(out.size());
    loop_.read(decoded_);
    if (layer_ && (risen_ || rise_ > 0)) add_layer();
    for (std::size_t i = 0; i < out.size(); ++i) {
        fade_ = faded(fade_, target_, fade_seconds_);
        // On a sine, the powers of two pieces add up to one, so the music does not sag in the middle of a cross-fade.
        const float level = fade_ < 1 ? std::sin(fade_ * std::numbers::pi_v<float> / 2) : 1;
        out[i] = out[i] + decoded_[i] * (gain * level);
    }
}

void MusicPiece::add_layer() {
    decoded_layer_.resize(decoded_.size());
    layer_->read(decoded_layer_);
    for (std::size_t i = 0; i < decoded_.size(); ++i) {
        rise_ = risen_ ? faded(rise_, 1, rise_seconds) : faded(rise_, 0, settle_seconds);
        decoded_[i] = decoded_[i] + decoded_layer_[i] * rise_;
    }
}

}  // namespace dusk
