"""The spearman and the prowler, and the swordsman's and the chief's answers to her habits."""
import numpy as np

from .dsp import Signal, clock, drive, hertz, layer
from .effect import effect
from .enemies import alarm, fall_down, glint, startle
from .foley import BLADE, PLATE, WOOD, Foley
from .instruments import drum


def quiver(f: Foley, seconds: float) -> Signal:
    """A springy shaft, shaking itself still."""
    return f.ring(seconds, 190, WOOD, 0.75) * (1 + 0.9 * np.sin(2 * np.pi * 23 * clock(seconds)))


def yip(f: Foley, seconds: float, pitch: float) -> Signal:
    """A man barking like a fox."""
    return f.voice(seconds, (pitch * 0.8, pitch * 1.25, pitch * 0.85), "e", 0.45, 0.8)


@effect(-15, echo=0.2)
def telegraph_riposte(f: Foley) -> Signal:
    """His palm slaps the flat of the blade, and slides up it."""
    return layer((0, 0, glint(f, hertz(101))), (0, -4, f.clash(0.12, 900)), (0.08, -10, f.scrape(0.3, (1500, 3000))))


@effect(-13, echo=0.2)
def unblockable_kick(f: Foley) -> Signal:
    return layer((0, 0, alarm(f, 233)), (0, -12, f.cloth(0.2)), (0.2, -11, f.voice(0.28, (130, 150, 200), "u", 0.4)))


@effect(-15)
def strike_kick(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.2, (380, 720, 260), 0.25, 0.05)), (0.03, -3, f.burst(0.05, 600, 4200)),
                 (0, -5, f.thud(0.12, 100)), (0, -3, f.voice(0.16, (205, 215, 150), "o", 0.5)))


@effect(-12.5, echo=0.2)
def unblockable_punish(f: Foley) -> Signal:
    """The lowest horns of all, a snort and a stamp."""
    return layer((0, 0, alarm(f, 156)), (0, -6, drum(f, 55, 0.4)), (0.02, -12, f.hiss(0.14, 700, 3200, 0.2)),
                 (0.14, -7, f.voice(0.4, (88, 125, 160, 150), "a", 0.95, 1.12)))


@effect(-18, takes=2)
def notice_spearman(f: Foley) -> Signal:
    """A sentry's challenge, and the spear's butt on the ground."""
    return layer((0, 0, startle(f, f.voice(0.24, (150, 172, 168, 135), "o", 0.3, 1.05))), (0.2, -6, f.knock(230, 0.12)))


@effect(-15, takes=2, echo=0.18)
def death_spearman(f: Foley) -> Signal:
    bounces = [(start, level, f.knock(f.near(410), 0.11)) for start, level in ((0.42, -4), (0.56, -8), (0.65, -12))]
    return layer((0.02, -1, f.voice(0.42, (165, 150, 82), "o", 0.55, 1.05)), (0.3, 0, fall_down(f, 1.15)),
                 (0.34, -9, f.clash(0.3, 690, PLATE)), *bounces)


@effect(-15, echo=0.2)
def telegraph_spear(f: Foley) -> Signal:
    """The shaft slides back through his hand."""
    return layer((0, 0, glint(f, hertz(93))), (0, -7, f.knock(520, 0.06)),
                 (0.06, -12, f.whoosh(0.36, (1300, 900, 600), 0.5, 0.1)))


@effect(-15.5, takes=2)
def strike_jab(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.14, (900, 2300, 3200), 0.4, 0.9)), (0, -6, f.thud(0.09, 120)),
                 (0.08, -7, quiver(f, 0.4)), (0, -6, f.voice(0.12, (180, 195, 160), "e", 0.35, 1.05)))


@effect(-13, echo=0.2)
def unblockable_trip(f: Foley) -> Signal:
    return layer((0, 0, alarm(f, 262)), (0, -10, f.whoosh(0.22, (500, 1000, 450), 0.5)),
                 (0.22, -12, f.scrape(0.3, (800, 1300))))


@effect(-14.5, echo=0.15)
def strike_trip(f: Foley) -> Signal:
    """The point skips over the gravel."""
    return layer((0, 0, f.whoosh(0.28, (320, 900, 620, 300), 0.28, 0.7)), (0.02, -7, f.debris(0.24, 2800, 36)),
                 (0.02, -10, f.scrape(0.18, (2300, 1500), 0.3)), (0.15, -10, quiver(f, 0.35)))


@effect(-18, takes=2)
def notice_prowler(f: Foley) -> Signal:
    return startle(f, layer((0, 0, yip(f, 0.09, 400)), (0.12, 0, yip(f, 0.13, 460))))


@effect(-15.5, takes=2, echo=0.18)
def death_prowler(f: Foley) -> Signal:
    return layer((0.02, -1, f.voice(0.36, (430, 540, 380, 210), "e", 0.4, 0.8)), (0.28, 0, fall_down(f, 0.7)),
                 (0.32, -8, f.debris(0.2, 2900, 6, BLADE)))


@effect(-15, echo=0.2)
def telegraph_claws(f: Foley) -> Signal:
    """Three blades flick open, and he hisses."""
    flicks = [(0.03 * index, -6, f.click(2300 + 350 * index)) for index in range(3)]
    return layer((0, 0, glint(f, hertz(103))), *flicks, (0.08, -14, f.hiss(0.28, 2600, 7000, 0.4)))


@effect(-16, takes=2)
def strike_stab(f: Foley) -> Signal:
    blades = [(0.024 * index, -index, f.whoosh(0.12, (pitch, pitch * 1.2, pitch * 0.45), 0.2, 0.8))
              for index, pitch in enumerate((3000, 2400, 1900))]
    return layer(*blades, (0, -5, yip(f, 0.11, 330)))


@effect(-18, takes=2, echo=0.15)
def prowler_vault(f: Foley) -> Signal:
    """It rises and falls with him, so that the ear can follow him over her head."""
    tumble = 1 + 0.55 * np.sin(2 * np.pi * 9 * clock(0.6))
    return layer((0, -4, f.thud(0.09, 135)), (0, -10, f.debris(0.12, 2600, 10)), (0.03, -10, f.cloth(0.4)),
                 (0, 0, drive(f.whoosh(0.6, (450, 1200, 1500, 700), 0.35, 0.5) * tumble, 1.2)))
