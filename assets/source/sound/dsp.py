"""Signals, and the few operations that every sound is built from. Times are in seconds and pitches in Hz."""
from typing import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 32000  # src/audio/format.hpp mixes at the same rate, so nothing is resampled on loading

Signal = NDArray[np.float64]
Random = np.random.Generator
Points = Sequence[tuple[float, float]]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def hertz(midi: float) -> float:
    return 440 * 2 ** ((midi - 69) / 12)


def curve(seconds: float, points: Points) -> Signal:
    """Straight lines through (time, value) points."""
    return np.interp(clock(seconds), [time for time, _ in points], [value for _, value in points])


def glide(seconds: float, pitches: Sequence[float]) -> Signal:
    """Passes through evenly spaced pitches, at a speed that the ear hears as even."""
    return np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches)))


def phase_of(pitch: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def fall(seconds: float, attack: float = 0.001) -> Signal:
    """The envelope of something struck: it has lost 50 dB by its end, where it meets zero."""
    time = clock(seconds)
    return np.minimum(time / attack, 1) * (np.exp(-5.75 * time / seconds) - np.exp(-5.75))


def swell(seconds: float, peak: float = 0.5) -> Signal:
    """The envelope of something that passes by, loudest at the fraction `peak` of its length."""
    return np.square(np.sin(curve(seconds, [(0, 0), (seconds * peak, np.pi / 2), (seconds, np.pi)])))


def lowpass(sound: Signal, pitch: float, order: int = 2) -> Signal:
    return signal.sosfilt(signal.butter(order, pitch, "lowpass", fs=RATE, output="sos"), sound)


def highpass(sound: Signal, pitch: float, order: int = 2) -> Signal:
    return signal.sosfilt(signal.butter(order, pitch, "highpass", fs=RATE, output="sos"), sound)


def band(sound: Signal, low: float, high: float) -> Signal:
    return lowpass(highpass(sound, low), min(high, RATE * 0.45))


def resonate(sound: Signal, pitch: float, sharpness: float) -> Signal:
    return signal.lfilter(*signal.iirpeak(pitch, sharpness, fs=RATE), sound)


def unit(sound: Signal) -> Signal:
    return sound / np.abs(sound).max()


def drive(sound: Signal, amount: float) -> Signal:
    """Saturates. The overtones make a low sound heard on small speakers."""
    return unit(np.tanh(amount * unit(sound)))


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Mixes (start, level in dB, sound) parts, each first brought to the same peak."""
    mix = np.zeros(max(samples(start) + len(sound) for start, _, sound in parts))
    for start, level, sound in parts:
        mix[samples(start):samples(start) + len(sound)] += gain(level) * unit(sound)
    return mix


def play_at(sound: Signal, speed: Signal) -> Signal:
    """Plays a sound as a tape whose speed changes, which bends its pitch."""
    return np.interp(np.cumsum(speed) - speed[0], np.arange(len(sound)), sound, right=0)


def fade_out(sound: Signal, seconds: float) -> Signal:
    return sound * np.minimum(np.arange(len(sound), dtype=np.float64)[::-1] / samples(seconds), 1)


def wander(random: Random, seconds: float, rate: float) -> Signal:
    """A random curve of about unit size that changes course `rate` times a second."""
    turns = random.standard_normal(int(seconds * rate) + 2)
    return np.interp(clock(seconds) * rate, np.arange(len(turns)), turns)


def noise_around(random: Random, pitch: Signal, width: float) -> Signal:
    """Noise `width` Hz wide that follows a moving pitch."""
    drift = lowpass(random.standard_normal((2, len(pitch))), width / 2)
    phase = phase_of(pitch)
    return (drift[0] * np.sin(phase) + drift[1] * np.cos(phase)) / drift.std()
