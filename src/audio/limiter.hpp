#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "audio/format.hpp"

namespace dusk {

/// Keeps the mix under a ceiling, however many sounds meet. It holds the sound back by two blocks (2 ms), so that
/// it sees each peak coming and has turned down smoothly by the time that the peak is heard.
class Limiter {
public:
    static constexpr float ceiling = 0.89F;  // -1 dB

    StereoSample pass(StereoSample sample) {
        peak_ = std::max({peak_, std::abs(sample.left), std::abs(sample.right)});
        std::swap(sample, held_[next_]);
        gain_ += slope_;
        next_ = (next_ + 1) % held_.size();
        if (next_ % block == 0) plan_next_block();
        return sample * gain_;
    }

private:
    static constexpr std::size_t block = 32;
    static constexpr float recovery = 0.004F;  // gain won back in each block

    void plan_next_block() {
        const float allowed = ceiling / std::max(std::exchange(peak_, 0.0F), ceiling);
        const float target = std::min({allowed, std::exchange(allowed_, allowed), gain_ + recovery});
        slope_ = (target - gain_) / block;
    }

    std::array<StereoSample, 2 * block> held_{};
    std::size_t next_ = 0;
    float peak_ = 0;     // of the block that is coming in
    float allowed_ = 1;  // the most gain that the block before it can take
    float gain_ = 1;
    float slope_ = 0;
};

}  // namespace dusk
