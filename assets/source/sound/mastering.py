"""From a dry signal to a file: a room, a level, and Ogg Vorbis."""
import subprocess
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

from .dsp import RATE, Signal, band, clock, gain, highpass, samples

CEILING = gain(-2)  # leaves room for the peaks that the encoder adds


def room(seconds: float, seed: int) -> Signal:
    """The echo of a space that rings for `seconds`, with unit energy. Its highs die first."""
    random = np.random.default_rng(seed)
    time = clock(seconds)
    echo = np.zeros(len(time))
    for low, high, life, level in ((140, 600, 1.0, 1.0), (600, 2400, 0.85, 0.8), (2400, 7000, 0.45, 0.5)):
        echo += level * band(random.standard_normal(len(time)), low, high) * np.exp(-6.9 * time / (seconds * life))
    echo *= np.clip((time - 0.015) / 0.03, 0, 1)  # the gap before the first reflection keeps attacks clear
    return echo / np.sqrt(np.sum(echo ** 2))


def weighted_power(sound: Signal) -> Signal:
    """Power as the ear weighs it, close to the K curve of broadcast meters: less bass, 4 dB more treble."""
    weighted = highpass(sound + 0.585 * highpass(sound, 1500, order=1), 60)
    return weighted ** 2


def punch(sound: Signal) -> float:
    """The level in dB of the loudest tenth of a second, which is how loud a short sound seems."""
    return 10 * np.log10(ndimage.uniform_filter1d(weighted_power(sound), samples(0.1), mode="constant").max())


def limit(sound: Signal) -> Signal:
    """Turns peaks down to the ceiling. It looks round the ends, so that a loop stays seamless."""
    room_left = CEILING / np.maximum(np.abs(np.atleast_2d(sound)).max(axis=0), CEILING)
    span = samples(0.004) + 1
    return sound * ndimage.uniform_filter1d(ndimage.minimum_filter1d(room_left, span, mode="wrap"), span, mode="wrap")


def master_effect(dry: Signal, level: float, echo: float) -> Signal:
    sound = np.pad(dry, (0, samples(1)))
    sound += echo * signal.fftconvolve(sound, room(0.9, seed=1))[:len(sound)]
    sound = highpass(sound, 40)
    for _ in range(3):  # limiting costs a little level, which the next round gives back
        sound = limit(sound * gain(level - punch(sound)))
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * gain(-42))[-1]
    return sound[:audible] * np.minimum(np.arange(audible)[::-1] / (audible * 0.15), 1)


def master_loop(dry: Signal, sent: Signal, hall: float, level: float) -> Signal:
    """Filters by one FFT of the whole loop. That is circular, so what rings past the end comes in at the start."""
    length = dry.shape[1]
    echo = np.fft.rfft([room(hall, seed=2), room(hall, seed=3)][:len(dry)], length)
    pitches = np.fft.rfftfreq(length, 1 / RATE)
    without_rumble = pitches ** 2 / np.sqrt(pitches ** 4 + 45.0 ** 4)
    mix = np.fft.irfft((np.fft.rfft(dry) + np.fft.rfft(sent) * echo) * without_rumble, length)
    return limit(mix * gain(level - 10 * np.log10(weighted_power(mix).mean())))


def write_ogg(sound: Signal, file: Path, quality: float) -> None:
    channels = np.atleast_2d(sound)
    file.parent.mkdir(parents=True, exist_ok=True)
    # A fixed serial number makes a rebake give the same bytes.
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}", "--serial=1",
                    f"--quality={quality}", f"--output={file}", "-"],
                   input=np.round(channels.T * 32767).astype("<i2").tobytes(), check=True)
