#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "audio/format.hpp"

namespace dusk {

/// A sound in sixteen bits, with one channel if its two are alike. That is a quarter of the room that the mixer's
/// format takes, and far quicker to play again than its file.
class PackedSound {
public:
    /// Whatever is more than twice full scale is cut off.
    explicit PackedSound(std::span<const StereoSample> sound);

    std::vector<StereoSample> unpacked() const;

private:
    std::vector<std::int16_t> left_;
    std::vector<std::int16_t> right_;  // empty if it is the same
};

}  // namespace dusk
