#include "audio/converter.hpp"

#include <algorithm>
#include <numeric>

namespace dusk {
namespace {

/// SDL 2 resamples each block by itself, and drops the fraction of a sample that is left over. That would crackle,
/// and shorten every loop. So a block is a whole number of samples at both rates.
int samples_in_block(int rate) {
    const int step = rate / std::gcd(rate, mix_rate);
    const int least = std::max(rate / 50, 1024);  // more than SDL holds back, or it would cut the blocks up again
    return (least / step + 1) * step;
}

}  // namespace

void Converter::put(const float* const* channels, int count, SoundFormat format) {
    if (!stream_ || format != format_) start(format);
    for (int sample = 0; sample < count; ++sample) {
        for (int channel = 0; channel < format.channels; ++channel) input_.push_back(channels[channel][sample]);
    }
    samples_in_ += count;
    convert_whole_blocks();
}

// SDL holds back the end of its first block, which is then not a whole number of samples. So that block is silence.
void Converter::start(SoundFormat format) {
    finish();
    format_ = format;
    const auto channels = static_cast<Uint8>(format.channels);
    stream_.reset(SDL_NewAudioStream(AUDIO_F32SYS, channels, format.rate, AUDIO_F32SYS, 2, mix_rate));
    block_ = static_cast<std::size_t>(samples_in_block(format.rate)) * channels;
    input_.assign(block_, 0);
    samples_in_ = 0;
    samples_out_ = -at_mix_rate(samples_in_block(format.rate));
}

// Silence pushes the end out. SDL_AudioStreamFlush would lose it after a whole block.
void Converter::finish() {
    if (!stream_) return;
    input_.resize(2 * block_);
    convert_whole_blocks();
    output_.erase(output_.end() - std::max(samples_out_ - at_mix_rate(samples_in_), 0LL), output_.end());
    stream_.reset();
}

void Converter::convert_whole_blocks() {
    while (input_.size() >= block_) {
        SDL_AudioStreamPut(stream_.get(), input_.data(), static_cast<int>(block_ * sizeof(float)));
        input_.erase(input_.begin(), input_.begin() + static_cast<std::ptrdiff_t>(block_));

        const int bytes = SDL_AudioStreamAvailable(stream_.get());
        const int count = bytes / static_cast<int>(sizeof(StereoSample));
        output_.resize(output_.size() + count);
        const auto added = output_.end() - count;
        SDL_AudioStreamGet(stream_.get(), std::to_address(added), bytes);
        output_.erase(added, added + std::clamp<long long>(-samples_out_, 0, count));
        samples_out_ += count;
    }
}

}  // namespace dusk
