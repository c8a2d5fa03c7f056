// Plays sounds on SDL2_mixer's channels.
#pragma once

#include <map>
#include <memory>
#include <random>
#include <vector>

#include "audio/packed_sound.hpp"
#include "audio/sound_table.hpp"
#include "content/asset_folders.hpp"

struct Mix_Chunk;

namespace dusk {

/// How much of a cue reaches each ear, from 0 to 1.
StereoSample heard_from(Vec listener, const Cue& cue);

/// Any of `takes` but `last`, unless there is no other.
int next_take(int takes, int last, std::minstd_rand& random);

/// The sound device must be open for as long as this plays.
class SoundEffects {
public:
    explicit SoundEffects(AssetFolders assets) : assets_(std::move(assets)) {}

    /// Call before each tick's cues.
    void begin_tick();
    void play(const Sound& sound, StereoSample ears);
    void set_volume(float volume) { volume_ = volume; }

private:
    struct FreeChunk {
        void operator()(Mix_Chunk* chunk) const;
    };
    struct Take {
        PackedSound sound;
        long long played_at = 0;
    };
    struct Takes {
        std::map<int, Take> decoded;
        int last = 0;
        long long played_at = -1;
    };
    struct Playing {
        std::vector<StereoSample> samples;
        std::unique_ptr<Mix_Chunk, FreeChunk> chunk;  // it only points at the samples, so it must be freed first
    };

    const PackedSound* choose_take(const Sound& sound, Takes& takes);

    AssetFolders assets_;
    std::map<std::string_view, Takes> takes_;
    std::map<int, Playing> playing_;  // by channel
    std::minstd_rand random_;         // not the game's own, so that sound cannot change a replay
    long long tick_ = 0;
    float volume_ = 1;
};

}  // namespace dusk
