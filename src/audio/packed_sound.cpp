#include "audio/packed_sound.hpp"

#include <algorithm>

namespace dusk {
namespace {

constexpr float full_scale = 1 << 14;  // and not 1 << 15, since a loud sound overshoots when it is decoded

std::vector<std::int16_t> channel_of(std::span<const StereoSample> sound, float StereoSample::* ear) {
    std::vector<std::int16_t> channel(sound.size());
    std::ranges::transform(sound, channel.begin(), [ear](const StereoSample& sample) {
        // Not std::clamp, which would let a NaN through.
        return static_cast<std::int16_t>(
            std::min<float>(INT16_MAX, std::max<float>(INT16_MIN, sample.*ear * full_scale)));
    });
    return channel;
}

}  // namespace

PackedSound::PackedSound(std::span<const StereoSample> sound) : left_(channel_of(sound, &StereoSample::left)) {
    if (std::ranges::any_of(sound, [](StereoSample sample) { return sample.left != sample.right; }))
        right_ = channel_of(sound, &StereoSample::right);
}

std::vector<StereoSample> PackedSound::unpacked() const {
    std::vector<StereoSample> sound(left_.size());
    std::ranges::transform(left_, right_.empty() ? left_ : right_, sound.begin(),
                           [](float left, float right) { return StereoSample{left, right} * (1 / full_scale); });
    return sound;
}

}  // namespace dusk
