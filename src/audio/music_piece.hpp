// One piece of music, and the layer that is added to it when the music rises.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "audio/ogg.hpp"
#include "audio/sound_table.hpp"
#include "content/asset_folders.hpp"

namespace dusk {

class MusicPiece {
public:
    static constexpr float rise_seconds = 0.5F;
    static constexpr float settle_seconds = 2;

    /// Opens its files, so the sound device's thread must not call it. Throws a FileError.
    MusicPiece(const AssetFolders& assets, Track track);

    /// `target` is 1 to be heard, or 0 to stop. A piece that has stopped starts again from its beginning.
    void fade_to(float target, float seconds);
    void set_risen(bool risen) { risen_ = risen; }
    bool has_stopped() const { return fade_ == 0 && target_ == 0; }

    void add_to(std::span<StereoSample> out, float gain);

private:
    void add_layer();

    MusicLoop loop_;
    float fade_ = 0;
    float target_ = 0;
    float fade_seconds_ = 1;

    std::optional<MusicLoop> layer_;
    bool risen_ = false;
    float rise_ = 0;

    std::vector<StereoSample> decoded_;
    std::vector<StereoSample> decoded_layer_;
};

}  // namespace dusk
