"""Encounters, broken postures, and the things in a level that crack, burn, shatter and ring."""
import numpy as np

from .dsp import Signal, curve, drive, hertz, layer, wander
from .effect import effect, plucked
from .enemies import cut
from .foley import BELL, CHIME, PLATE, WOOD, Foley
from .instruments import BASS, PIPA, cymbal, drum, gong

PORCELAIN = (1, 1.71, 2.33, 3.14, 4.4)


@effect(-10.5, echo=0.35)
def posture_break(f: Foley) -> Signal:
    """Something taut snaps, and a gong sinks with him. It must be heard over the parry that caused it."""
    return layer((0, 0, drive(f.clash(0.25, 520, PLATE), 3)), (0, -1, drum(f, hertz(38), 0.7)),
                 (0.02, -1, gong(f, hertz(57), 1.3, -0.14)), (0.03, -6, f.debris(0.5, 3400, 26, PORCELAIN)),
                 (0.05, -5, plucked("6 3 6,", 0.06, 0.5, PIPA)))


@effect(-9.5, echo=0.32)
def heavy_hit(f: Foley) -> Signal:
    return layer((0, 0, cut(f)), (0, -1, f.thud(0.65, 46, 5)), (0, -3, drum(f, hertz(45), 0.6)),
                 (0.05, -3, cut(f)), (0.02, -7, f.scrape(0.5, (5200, 2600, 1700), 0.06)),
                 (0.03, -9, f.rumble(0.9, 240)), (0.04, -6, plucked("6,, 6,", 0.01, 0.8, BASS)))


@effect(-17, echo=0.25)
def entrance(f: Foley) -> Signal:
    """A pellet pops, and the rush of its smoke rises until he stands there."""
    return layer((0, -2, f.knock(760, 0.05)), (0, -2, f.thud(0.16, 110)), (0, -7, f.hiss(0.6, 2500, 8000, 0.08)),
                 (0.05, 0, f.whoosh(0.65, (260, 520, 1300), 0.75, 0.25)), (0.5, -8, f.cloth(0.2)))


@effect(-13, echo=0.35)
def encounter_begins(f: Foley) -> Signal:
    """The opera's call to a fight: clappers and drums that quicken, then the gong."""
    beats = (0, 0.19, 0.33, 0.43)
    drums = [(start, -4 + index, drum(f, hertz(45), 0.3)) for index, start in enumerate(beats)]
    clappers = [(start, -8, f.knock(1150, 0.05)) for start in beats]
    return layer(*drums, *clappers, (0.56, 0, drum(f, hertz(38), 0.8)), (0.56, -2, gong(f, hertz(50.6), 1.5)),
                 (0.56, -9, cymbal(f, 0.6)), (0.56, -4, plucked("6, 3 6", 0.014, 0.7, PIPA)))


@effect(-15, echo=0.42)
def encounter_cleared(f: Foley) -> Signal:
    return layer((0, -4, drum(f, hertz(50), 0.35)), (0.05, -1, plucked("3 5 6", 0.12, 0.5, PIPA)),
                 (0.46, 0, plucked("1 5 1' 3'", 0.025, 1.4)), (0.46, -5, drum(f, hertz(38), 0.7)),
                 (0.46, -10, gong(f, hertz(62), 1.2, 0.03)), (0.52, -10, f.ring(1.3, hertz(98), CHIME, 0.35)))


@effect(-17, takes=2, echo=0.15)
def crumble_crack(f: Foley) -> Signal:
    """The snap comes first, because it is her warning to jump."""
    return layer((0, 0, drive(f.burst(0.04, 700, 7000), 3)), (0, -2, f.knock(f.near(330), 0.1)),
                 (0.03, -3, f.creak(0.42, (38, 70, 130), 360)), (f.near(0.17, 0.2), -5, f.knock(f.near(560), 0.05)),
                 (0.05, -10, f.debris(0.42, 2800, 26)), (0, -9, f.rumble(0.45, 260, 0.05)))


@effect(-16, takes=2, echo=0.22)
def crumble_fall(f: Foley) -> Signal:
    return layer((0, -1, drive(f.burst(0.08, 400, 5000), 3)), (0, -2, f.thud(0.24, 80, 3)),
                 (0.01, 0, f.debris(0.45, 520, 16, WOOD)), (0.04, -4, f.debris(0.55, 800, 22)),
                 (0.08, -11, f.debris(0.6, 2800, 34)), (0.08, -10, f.whoosh(0.55, (700, 380, 180), 0.3, 0)))


@effect(-17, echo=0.1)
def keg_fuse(f: Foley) -> Signal:
    """It lasts as long as the fuse, and rises, so that the blast can be timed by ear."""
    spitting = (0.5 + np.abs(wander(f.random, 0.66, 60))) * curve(0.66, [(0, 0), (0.02, 0.6), (0.62, 1), (0.66, 0)])
    crackles = [(f.random.uniform(0.04, 0.6), -5, f.burst(0.012, 1200, 9000)) for _ in range(14)]
    return layer((0, -1, f.burst(0.09, 900, 7000)), (0, -5, f.knock(260, 0.1)), *crackles,
                 (0, 0, f.noise(0.66, 3000, 9000) * spitting), (0, -5, f.whoosh(0.68, (900, 1500, 3200), 0.88, 1.5)))


@effect(-17, takes=3, echo=0.16)
def jar_break(f: Foley) -> Signal:
    return layer((0, 0, drive(f.clash(0.11, f.near(1450), PORCELAIN), 2)), (0, -4, f.ring(0.09, 310, (1, 2.4))),
                 (0.01, -3, f.debris(0.16, 2700, 14, PORCELAIN)), (0.2, -7, f.debris(0.3, 3500, 14, PORCELAIN)),
                 (0.02, -13, f.debris(0.3, 4500, 20)))


@effect(-13, echo=0.4)
def alarm_bell(f: Foley) -> Signal:
    """A stroke at each end of the bell's swing. It is higher and harsher than a shrine's."""
    def stroke(seconds: float) -> Signal:
        return layer((0, 0, drive(f.ring(seconds, hertz(81), BELL, 0.92), 1.5)), (0, -6, f.click(1900)))

    return layer(*((0.3 * index, -2.5 * (index % 2) - 0.4 * index, stroke(1.8 if index == 6 else 1.1))
                   for index in range(7)))
