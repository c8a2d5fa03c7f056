// The one format that everything is mixed in.
#pragma once

namespace dusk {

/// The rate that the sounds are baked at, so that only the finished mix is ever resampled.
inline constexpr int mix_rate = 32000;

/// One instant of sound. Floats can pass full scale without clipping, which leaves the limiter something to save.
struct StereoSample {
    float left = 0;
    float right = 0;

    constexpr StereoSample operator*(float gain) const { return {left * gain, right * gain}; }
    constexpr StereoSample operator+(StereoSample other) const { return {left + other.left, right + other.right}; }
};

/// `gain` one sample further on a fade towards `target`. A gain that jumped would click.
constexpr float faded(float gain, float target, float seconds) {
    const float step = 1 / (seconds * mix_rate);
    if (gain < target) return gain + step < target ? gain + step : target;
    return gain - step > target ? gain - step : target;
}

}  // namespace dusk
