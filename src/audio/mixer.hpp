// The open sound device, and the way to it: music and effects, then the hush, then the limiter.
#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "audio/limiter.hpp"
#include "audio/music.hpp"
#include "audio/sound_effects.hpp"
#include "content/asset_folders.hpp"

namespace dusk {

class Mixer {
public:
    /// Null, after one warning, if there is no sound device.
    static std::unique_ptr<Mixer> open(const AssetFolders& assets);
    ~Mixer();

    Music& music() { return music_; }
    SoundEffects& effects() { return effects_; }
    /// A mixer starts hushed.
    void set_hushed(bool hushed) { hushed_ = hushed; }

private:
    explicit Mixer(const AssetFolders& assets) : music_(assets), effects_(assets) {}

    bool start_device();
    void finish(std::span<StereoSample> mix);

    Music music_;
    SoundEffects effects_;
    Limiter limiter_;
    std::atomic<bool> hushed_ = true;
    float gain_ = 0;
};

}  // namespace dusk
