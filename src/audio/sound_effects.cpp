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
constexpr float widest_pan = 0.7F;  // a sound in one ear alone is tiring on headphones
// All the takes, decoded, would nearly double the game's memory. So one that has ended is freed: at once if it is long,
// as those are large and rare, and otherwise after a while.
constexpr int long_take = ticks_per_second * 3 / 4;
constexpr int short_take_kept_for = 5 * ticks_per_second;
constexpr int long_take_kept_for = ticks_per_second / 2;  // the sound device runs a little behind the ticks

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
        std::erase_if(takes.decoded, [this](const auto& take) { return tick_ > take.second.kept_until; });
    }
}

void SoundEffects::play(const Sound& sound, StereoSample ears) {
    if (ears.left + ears.right == 0) return;

    // Ten tiles that break together are one sound, not one ten times as loud.
    Takes& takes = takes_[sound.name];
    if (std::exchange(takes.played_at, tick_) == tick_) return;

    Mix_Chunk* chunk = next_chunk(sound, takes);
    if (chunk == nullptr) return;
    const int channel = take_channel();
    const StereoSample gains = ears * (effects_gain * volume_);
    Mix_SetPanning(channel, to_byte(gains.left), to_byte(gains.right));
    Mix_PlayChannel(channel, chunk, 0);
}

/// A take is decoded when it is first wanted, so that the game starts at once. Mix_LoadWAV is not used,
/// because it decodes while it holds the lock that the sound device needs.
Mix_Chunk* SoundEffects::next_chunk(const Sound& sound, Takes& takes) {
    takes.last = next_take(sound.takes, takes.last, random_);
    Take& take = takes.decoded[takes.last];
    if (!take.chunk) {
        try {
            take.samples = decode_ogg(effect_file(assets_, sound, takes.last));
        } catch (const FileError&) {
            return nullptr;  // it was there at the start, so someone is saving over it; that should not end the game
        }
        const auto bytes = static_cast<Uint32>(take.samples.size() * sizeof(StereoSample));
        take.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(take.samples.data()), bytes));
    }
    const long long length = std::ssize(take.samples) * ticks_per_second / mix_rate;
    take.kept_until = tick_ + length + (length < long_take ? short_take_kept_for : long_take_kept_for);
    return take.chunk.get();
}

void SoundEffects::FreeChunk::operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }

}  // namespace dusk
