#include "audio/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <iostream>

#include "platform/host.hpp"

namespace dusk {
namespace {

constexpr int effect_channels = 24;
constexpr float hush_seconds = 0.08F;

std::span<StereoSample> as_samples(Uint8* bytes, int size) {
    return {reinterpret_cast<StereoSample*>(bytes), static_cast<std::size_t>(size) / sizeof(StereoSample)};
}

}  // namespace

std::unique_ptr<Mixer> Mixer::open(const AssetFolders& assets) {
    std::unique_ptr<Mixer> mixer{new Mixer(assets)};
    if (mixer->start_device()) return mixer;
    std::cerr << "warning: playing in silence, as no sound device would open (" << SDL_GetError() << ")\n";
    return nullptr;
}

Mixer::~Mixer() {
    // SDL2_mixer would remember the hooks after closing.
    Mix_HookMusic(nullptr, nullptr);
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool Mixer::start_device() {
    // No change of format is allowed: SDL converts for a device that wants another.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(mix_rate, AUDIO_F32SYS, 2, platform::sound_buffer_samples(), nullptr, 0) != 0) {
        return false;
    }
    Mix_AllocateChannels(effect_channels);
    Mix_SetPostMix(
        [](void* self, Uint8* bytes, int size) { static_cast<Mixer*>(self)->finish(as_samples(bytes, size)); }, this);
    Mix_HookMusic(
        [](void* self, Uint8* bytes, int size) {
            // The music waits while time stands still.
            auto& mixer = *static_cast<Mixer*>(self);
            if (!mixer.hushed_ || mixer.gain_ > 0) mixer.music_.render(as_samples(bytes, size));
        },
        this);
    return true;
}

void Mixer::finish(std::span<StereoSample> mix) {
    const float target = hushed_ ? 0 : 1;
    for (StereoSample& sample : mix) {
        gain_ = faded(gain_, target, hush_seconds);
        sample = limiter_.pass(sample * gain_);
    }
}

}  // namespace dusk
