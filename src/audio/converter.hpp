// Turns sound of any rate and any number of channels into the mixer's format, with SDL's resampler.
#pragma once

#include <SDL_audio.h>

#include <memory>
#include <span>
#include <vector>

#include "audio/format.hpp"

namespace dusk {

struct SoundFormat {
    int channels = 2;
    int rate = mix_rate;

    bool operator==(const SoundFormat&) const = default;
};

class Converter {
public:
    /// `channels` has `count` samples for each of the format's channels.
    void put(const float* const* channels, int count, SoundFormat format);
    /// Converts what is being held back, at the end of a sound.
    void finish();

    /// The converted sound. The caller removes what it has used.
    std::vector<StereoSample>& output() { return output_; }

private:
    struct FreeStream {
        void operator()(SDL_AudioStream* stream) const { SDL_FreeAudioStream(stream); }
    };

    void start(SoundFormat format);
    void convert_whole_blocks();
    long long at_mix_rate(long long samples) const { return samples * mix_rate / format_.rate; }

    SoundFormat format_;
    std::unique_ptr<SDL_AudioStream, FreeStream> stream_;
    std::size_t block_ = 0;  // in floats
    long long samples_in_ = 0;
    long long samples_out_ = 0;  // below zero while the silence that went first is coming out
    std::vector<float> input_;   // with its channels interleaved
    std::vector<StereoSample> output_;
};

}  // namespace dusk
