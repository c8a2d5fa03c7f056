// SDL2_mixer plays one piece of music at a time, so it can only fade out and then in. This plays two at once.
#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "audio/ogg.hpp"
#include "audio/sound_table.hpp"
#include "content/asset_folders.hpp"

namespace dusk {

struct MusicChoice {
    Track track = Track::title;
    bool ducked = false;  // quieter and duller, as if the menu stood in front of it

    bool operator==(const MusicChoice&) const = default;
};

/// The game's thread chooses, and the sound device's thread renders. They share only the atomics.
class Music {
public:
    static constexpr float cross_fade_seconds = 1.2F;

    explicit Music(const AssetFolders& assets);

    void choose(MusicChoice choice) { choice_ = choice; }
    void set_volume(float volume) { volume_ = volume; }

    void render(std::span<StereoSample> out);

private:
    struct Piece {
        MusicLoop loop;
        float fade = 0;
    };

    void mix_in(Piece& piece, bool wanted, std::span<StereoSample> out);
    void duck(bool ducked, std::span<StereoSample> out);

    std::atomic<MusicChoice> choice_;
    std::atomic<float> volume_ = 1;

    std::vector<Piece> pieces_;
    std::vector<StereoSample> decoded_;
    float duck_ = 0;
    StereoSample dull_;
};

}  // namespace dusk
