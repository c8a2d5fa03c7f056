// The music alone, with no sound device.
#pragma once

#include "audio/listening.hpp"
#include "audio/music.hpp"

namespace dusk::listening {

class MusicRecorder {
public:
    explicit MusicRecorder(const AssetFolders& folders = assets) : music_(folders) {}

    /// Renders in small blocks, as a sound device asks for them. Returns what it has added to `heard`.
    Recording play(MusicChoice choice, double seconds) {
        music_.choose(choice);
        Recording sound(samples_in(seconds));
        for (std::size_t at = 0; at < sound.size(); at += block) {
            music_.render(std::span{sound}.subspan(at, std::min(block, sound.size() - at)));
        }
        heard.insert(heard.end(), sound.begin(), sound.end());
        return sound;
    }

    Recording heard;

private:
    static constexpr std::size_t block = 512;

    Music music_;
};

}  // namespace dusk::listening
