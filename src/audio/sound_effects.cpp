#include "audio/sound_effects.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/ogg.hpp"
#include "audio/sound_files.hpp"
#include "content/file_error.hpp"

namespace dusk {
namespace {

constexpr float effects_gain = 0.8F;    // leaves the limiter little to do in an ordinary fight
constexpr float screen_edge = px(320);  // from the middle of the picture
constexpr float earshot = px(720);
constexpr float widest_pan = 0.7F;                    // a sound in one ear alone is tiring on headphones
constexpr int take_kept_for = 10 * ticks_per_second;  // all of them would add a fifth to the game's memory

/// A free channel, or else the one whose sound started first.
int take_channel() {
    const int free = Mix_GroupAvailable(-1);
    const int channel = free >= 0 ? free : std::max(Mix_GroupOldest(-1), 0);
    Mix_HaltChannel(channel);  // now, since halting clears a channel's panning
    return channel;
}

Uint8 to_byte(float gain) { return static_cast<Uint8>(std::lround(gain * 255)); }

}  // namespace

StereoSample heard_from(Vec listener, const Cue& cue) {
    if (!comes_from_a_place(cue.kind)) return {1, 1};
    const auto across = static_cast<float>(cue.at.x - listener.x);
    const float distance = std::hypot(across, static_cast<float>(cue.at.y - listener.y));
    const float nearness = std::clamp((earshot - distance) / (earshot - screen_edge / 2), 0.0F, 1.0F);
    const float pan = widest_pan * std::clamp(across / screen_edge, -1.0F, 1.0F);
    return StereoSample{std::min(1 - pan, 1.0F), std::min(1 + pan, 1.0F)} * nearness;
}

int next_take(int takes, int last, std::minstd_rand& random) {
    if (takes == 1) return 0;
    return (last + 1 + static_cast<int>(random() % static_cast<unsigned>(takes - 1))) % takes;
}

void SoundEffects::begin_tick() {
    ++tick_;
    for (auto& [name, takes] : takes_) {
        std::erase_if(takes.decoded,
                      [this](const auto& take) { return tick_ > take.second.played_at + take_kept_for; });
    }
    std::erase_if(playing_, [](const auto& channel) { return Mix_Playing(channel.first) == 0; });
}

void SoundEffects::play(const Sound& sound, StereoSample ears) {
    if (ears.left + ears.right == 0) return;

    // Ten tiles that break together are one sound, not one ten times as loud.
    Takes& takes = takes_[sound.name];
    if (std::exchange(takes.played_at, tick_) == tick_) return;

    const PackedSound* take = choose_take(sound, takes);
    if (take == nullptr) return;
    const int channel = take_channel();
    playing_.erase(channel);
    auto& [samples, chunk] = playing_[channel];
    samples = take->unpacked();
    const auto bytes = static_cast<Uint32>(samples.size() * sizeof(StereoSample));
    chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(samples.data()), bytes));

    const StereoSample gains = ears * (effects_gain * volume_);
    Mix_SetPanning(channel, to_byte(gains.left), to_byte(gains.right));
    Mix_PlayChannel(channel, chunk.get(), 0);
}

/// A take is decoded when it is first wanted, so that the game starts at once. Mix_LoadWAV is not used,
/// because it decodes while it holds the lock that the sound device needs.
const PackedSound* SoundEffects::choose_take(const Sound& sound, Takes& takes) {
    takes.last = next_take(sound.takes, takes.last, random_);
    if (!takes.decoded.contains(takes.last)) {
        try {
            takes.decoded.emplace(takes.last, Take{PackedSound(decode_ogg(effect_file(assets_, sound, takes.last)))});
        } catch (const FileError&) {
            return nullptr;  // it was there at the start, so someone is saving over it; that should not end the game
        }
    }
    Take& take = takes.decoded.at(takes.last);
    take.played_at = tick_;
    return &take.sound;
}

void SoundEffects::FreeChunk::operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }

}  // namespace dusk
