// SDL2_mixer plays one piece of music at a time, so it can only fade out and then in. This plays two at once.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <span>
#include <utility>

#include "audio/music_piece.hpp"

namespace dusk {

/// It is aligned to four bytes so that an atomic can hold it without a lock.
struct alignas(4) MusicChoice {
    Track track = Track::title;
    bool ducked = false;  // quieter and duller, as if the menu stood in front of it
    bool risen = false;   // with the piece's layer, if it has one

    bool operator==(const MusicChoice&) const = default;
};
static_assert(std::atomic<MusicChoice>::is_always_lock_free);

/// The game's thread chooses, and the sound device's thread renders. Neither ever waits for the other.
class Music {
public:
    static constexpr float cross_fade_seconds = 1.2F;
    static constexpr float cut_seconds = 0.2F;  // into silence

    explicit Music(AssetFolders assets) : assets_(std::move(assets)) {}

    /// A piece is opened when it is first chosen, so that it costs nothing until then.
    void choose(MusicChoice choice);
    void set_volume(float volume) { volume_ = volume; }

    void render(std::span<StereoSample> out);

private:
    void change_to(Track track);
    void duck(bool ducked, std::span<StereoSample> out);

    // The game's thread opens a piece before it names it in `choice_`, and never touches it again.
    AssetFolders assets_;
    std::array<std::unique_ptr<MusicPiece>, all_tracks.size()> opened_;
    std::atomic<MusicChoice> choice_{{Track::silence}};
    std::atomic<float> volume_ = 1;

    // The rest belongs to the sound device's thread.
    std::array<MusicPiece*, all_tracks.size()> playing_{};  // null for those that are not heard
    Track track_ = Track::silence;
    float duck_ = 0;
    StereoSample dull_;
};

}  // namespace dusk
