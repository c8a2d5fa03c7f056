"""The bomber is an old man's cackle and a spitting fuse. The duelist is silk, thin steel and a phrase on the zheng."""
import numpy as np

from .dsp import Signal, clock, fall, glide, hertz, layer, phase_of, swell
from .effect import effect, plucked
from .enemies import alarm, fall_down, glint, startle
from .foley import BELL, BLADE, CHIME, WOOD, Foley
from .instruments import BASS, XIAO, drum, gong
from .notation import Note, pitch_of

OLD_THROAT = 0.88
JIAN = hertz(98)  # his blade rings on D, the note on which the music rests


def fuse(f: Foley, seconds: float, peak: float = 0.15) -> Signal:
    return layer((0, -3, f.hiss(seconds, 4000, 10000, peak)), (0, 0, f.debris(seconds, 5000, round(seconds * 110))))


def gourd(f: Foley, pitch: float) -> Signal:
    """Hollow, with grains of powder shaking inside."""
    return layer((0, 0, f.knock(pitch, 0.2)), (0.01, -13, f.hiss(0.12, 2500, 7000, 0.2)))


def quiver(seconds: float, pitch: float) -> Signal:
    """A jian is so thin that it whips, and its note wavers."""
    phase = phase_of(pitch * (1 + 0.012 * np.sin(2 * np.pi * 23 * clock(seconds)) * fall(seconds) ** 0.4))
    return (np.sin(phase) + 0.4 * np.sin(phase * BLADE[1]) + 0.2 * np.sin(phase * BLADE[2])) * fall(seconds, 0.01)


def breath_of_flute(f: Foley, notes: str, lengths: tuple[float, ...]) -> Signal:
    return XIAO.blow([Note(0, length, pitch_of(sign)) for sign, length in zip(notes.split(), lengths)], f.random)


@effect(-18, takes=2)
def notice_bomber(f: Foley) -> Signal:
    """He cackles."""
    return startle(f, layer(*((0.095 * index, -1.2 * index, f.voice(0.08, (pitch, pitch * 0.86), "e", 0.6, OLD_THROAT))
                              for index, pitch in enumerate((330, 350, 305, 270)))))


@effect(-15, takes=2, echo=0.18)
def death_bomber(f: Foley) -> Signal:
    """A yelp, the gourd bouncing, and a fuse that goes out."""
    return layer((0.02, -1, f.voice(0.34, (300, 370, 280, 150), "a", 0.6, OLD_THROAT)), (0.3, 0, fall_down(f, 0.8)),
                 (0.31, -2, gourd(f, 290)), (0.47, -7, gourd(f, 310)), (0.58, -12, gourd(f, 325)),
                 (0.5, -17, fuse(f, 0.35)))


@effect(-13, echo=0.2)
def unblockable_powder(f: Foley) -> Signal:
    return layer((0, 0, alarm(f, 311)), (0.1, -9, f.burst(0.08, 1500, 8000)), (0.14, -7, fuse(f, 0.6, 0.6)))


@effect(-17, takes=2, echo=0.15)
def strike_powder(f: Foley) -> Signal:
    """A heave, and a whistle that climbs away."""
    whistle = np.sin(phase_of(glide(0.5, (900, 1500, 1850)))) * swell(0.5, 0.35)
    return layer((0, -2, f.voice(0.12, (240, 320), "u", 0.5, OLD_THROAT)),
                 (0, 0, f.whoosh(0.3, (280, 700, 900), 0.25, 0.1)), (0.06, -15, whistle), (0.02, -9, fuse(f, 0.5)))


@effect(-14, echo=0.35)
def notice_duelist(f: Foley) -> Signal:
    """He says nothing: a slow draw, and a run up the zheng that is left hanging."""
    return layer((0, -4, drum(f, 73, 0.5)), (0, -5, f.scrape(0.34, (1500, JIAN), 0.8)), (0.3, -4, quiver(1.0, JIAN)),
                 (0.04, 0, plucked("6, 1 2 3 5 6", 0.05, 0.7)), (0.42, -1, plucked("3'", 0, 1.2)))


@effect(-11.5, echo=0.4)
def death_duelist(f: Foley) -> Signal:
    """His sword spins away and sticks in the floor, and a flute ends the run that he began as he falls."""
    spin = 1 + 0.9 * np.sin(2 * np.pi * 9 * clock(0.7))
    return layer((0, 0, f.thud(0.5, 55, 3)), (0, -2, f.clash(0.7, JIAN / 2)), (0, -5, gong(f, hertz(50), 2.4)),
                 (0.05, -6, f.voice(0.45, (190, 170, 110), "a", 0.25)),
                 (0.12, -13, f.whoosh(0.7, (2400, 3000, 1900), 0.5, 1) * spin),
                 (0.85, -5, f.knock(420, 0.12)), (0.85, -9, quiver(0.9, JIAN / 2)), (1.5, -10, f.thud(0.14, 105)),
                 (1.5, -9, breath_of_flute(f, "3 2 1 6,", (0.3, 0.18, 0.22, 1.1))),
                 (2.62, -6, fall_down(f, 0.9)), (2.62, -8, plucked("6,, 3, 6,", 0.07, 1.3, BASS)))


@effect(-14, echo=0.25)
def telegraph_cut(f: Foley) -> Signal:
    return layer((0, 0, glint(f, hertz(103))), (0.03, -8, quiver(0.4, JIAN)), (0, -14, f.cloth(0.22)))


@effect(-15, takes=3, echo=0.16)
def strike_cut(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.17, (2000, 3600, 1500), 0.2, 1.1)), (0, -7, f.whoosh(0.16, (620, 300), 0.25, 0)),
                 (0.03, -13, quiver(0.32, JIAN)), (0.06, -11, f.cloth(0.16, 0.15)))


@effect(-13, echo=0.2)
def unblockable_pierce(f: Foley) -> Signal:
    """His fingers run down the blade, rising until the moment he goes."""
    return layer((0, 0, alarm(f, 220)), (0.08, -8, f.scrape(0.44, (900, 1500, 3000), 0.88)))


@effect(-12.5, echo=0.25)
def strike_pierce(f: Foley) -> Signal:
    return layer((0, -3, f.thud(0.14, 95, 3)), (0, -3, f.burst(0.04, 2000, 11000)),
                 (0, 0, f.whoosh(0.42, (4200, 3200, 1700, 800), 0.12, 1.2)),
                 (0, -5, f.whoosh(0.36, (700, 420, 220), 0.2, 0)), (0, -6, f.voice(0.14, (215, 235, 180), "a", 0.25)),
                 (0.04, -10, f.cloth(0.36)), (0.22, -13, quiver(0.5, JIAN)))


@effect(-15, echo=0.22)
def telegraph_dart(f: Foley) -> Signal:
    """Two small chimes, as a dart slips from his sleeve."""
    return layer((0, -2, glint(f, hertz(101))), (0.07, 0, glint(f, hertz(105))), (0, -10, f.cloth(0.14)))


@effect(-16, takes=2, echo=0.15)
def strike_dart(f: Foley) -> Signal:
    return layer((0, -2, f.burst(0.05, 600, 4200)), (0.01, 0, f.whoosh(0.26, (5200, 4300, 3300), 0.1, 1.6)),
                 (0, -7, f.cloth(0.1, 0.2)), (0.01, -12, f.ring(0.14, hertz(105), CHIME, 0.4)))


@effect(-12.5, echo=0.25)
def unblockable_counter(f: Foley) -> Signal:
    """Her blow turned aside, and his blade whirling."""
    whirl = 1 + 0.9 * np.sin(2 * np.pi * 14 * clock(0.4))
    return layer((0, 0, alarm(f, 165)), (0, -4, f.clash(0.3, JIAN / 2)), (0, -8, f.ring(0.8, hertz(74), BELL)),
                 (0.04, -9, f.whoosh(0.4, (1400, 2000, 3000), 0.7, 1) * whirl))


@effect(-12, echo=0.28)
def strike_counter(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.3, (900, 3400, 1500, 500), 0.2, 0.9)), (0, -2, drum(f, 73, 0.4)),
                 (0, -5, f.voice(0.2, (200, 240, 160), "a", 0.35)), (0.01, -4, plucked("6, 3 6 3'", 0.014, 0.45)),
                 (0.06, -11, quiver(0.6, JIAN)))


@effect(-18, echo=0.18)
def duelist_vault(f: Foley) -> Signal:
    """A light push from the floor, and robes turning over twice."""
    return layer((0, -6, f.ring(0.08, 210, WOOD, 0.5)), (0, 0, f.whoosh(0.3, (400, 1100, 1500), 0.4, 0.15)),
                 (0.02, -2, f.cloth(0.28)), (0.24, -5, f.cloth(0.32)),
                 (0.24, -6, f.whoosh(0.3, (1300, 600), 0.4, 0.15)))
