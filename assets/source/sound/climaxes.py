"""The great moments: a boss's entrance, his change of phase, and the blow that ends a fight."""
import numpy as np

from .bomber_and_duelist import JIAN, breath_of_flute, quiver
from .dsp import Signal, curve, drive, fade_out, hertz, layer, resonate, wander
from .effect import effect, plucked
from .enemies import cut
from .foley import BLADE, CHIME, PLATE, Foley
from .instruments import BASS, DIZI, PIPA, cymbal, drum, gong, horn
from .notation import Note, pitch_of

ACCENT = 1.0  # when a boss's weapon and name land, in his entrance
RIP = 0.44  # when the duelist's binding tears


def backwards(sound: Signal) -> Signal:
    """A struck sound played backwards sucks the ear towards its end."""
    return fade_out(sound[::-1], 0.02)


def long_cut(f: Foley, seconds: float) -> Signal:
    """A blade in slow motion: its song sinks, as on a slowed tape."""
    return layer((0, 0, cut(f)), (0, 1, f.scrape(seconds, (4400, 3300, JIAN), 0.2)),
                 (0, -3, f.whoosh(seconds, (5200, 3000, 1300), 0.25, 1.2)),
                 (0, -1, f.ring(seconds * 2.6, JIAN, BLADE, 0.65)))


@effect(-11, echo=0.45)
def entrance_duelist(f: Foley) -> Signal:
    """His flute climbs over a slow draw of the blade. After a breath of silence, the blade is out."""
    run = [(0.42 + 0.055 * index, -19 + 1.2 * index, plucked(note, 0, 0.16))
           for index, note in enumerate("6, 1 2 3 5 6 1' 2' 3'".split())]
    climb = breath_of_flute(f, "6 1' 2' 3'", (0.3, 0.14, 0.14, 0.36))
    return layer((0, -18, plucked("6,", 0, 0.6)), (0, -13, climb * np.linspace(0.15, 1, len(climb))),
                 *run, (0.2, -11, f.scrape(0.76, (1100, 1500, JIAN), 0.9)),
                 (ACCENT, 0, drive(f.clash(0.5, JIAN / 2), 2)), (ACCENT, -3, drum(f, hertz(38), 0.8)),
                 (ACCENT, -1, plucked("6, 3 6 3'", 0.008, 1.2, PIPA)), (ACCENT, -5, plucked("6,, 3,", 0, 2.2)),
                 (ACCENT, -6, quiver(2.6, JIAN)), (ACCENT, -13, cymbal(f, 1.4)),
                 (ACCENT + 0.2, -23, breath_of_flute(f, "6' 3'", (0.35, 1.35))))


@effect(-10, echo=0.42)
def entrance_chief(f: Foley) -> Signal:
    """War drums quicken under a horn, and the butt of his glaive strikes the stones."""
    beats = (0, 0.26, 0.45, 0.59, 0.69, 0.77, 0.84)
    drums = [(start, -9 + 0.8 * index, drum(f, hertz(45 if index % 2 else 38), 0.3))
             for index, start in enumerate(beats)]
    call = horn(f, hertz(45), 0.8) * curve(0.8, [(0, 0.1), (0.8, 1)])
    return layer(*drums, (0.14, -10, call), (0.36, -11, backwards(cymbal(f, 0.38))),
                 (ACCENT, 0, f.thud(0.8, 46, 5)), (ACCENT, -1, drum(f, hertz(38), 1.1)),
                 (ACCENT, -2, drive(f.clash(0.7, 290, PLATE), 2)), (ACCENT, 0, gong(f, hertz(38.6), 3.4)),
                 (ACCENT, -8, cymbal(f, 1.3)), (ACCENT, -8, horn(f, hertz(50), 0.9)),
                 (ACCENT, -11, horn(f, hertz(57), 0.8)), (ACCENT + 0.04, -15, f.debris(0.7, 1800, 28)))


@effect(-12, echo=0.35)
def duelist_unbind(f: Foley) -> Signal:
    """He draws breath, the cloth tears, and his flute is blown until it screams."""
    air = f.hiss(0.4, 500, 6000, 0.8)
    breath = resonate(air, 1250, 4) + resonate(air, 2500, 5) + 0.15 * air
    threads = f.creak(0.3, (150, 330, 700), 1300) * np.abs(wander(f.random, 0.3, 90))
    shriek = DIZI.blow([Note(0, 0.62, pitch_of("6''"), "/", 1.5), Note(0, 0.26, pitch_of("3''"))], f.random)
    return layer((0, -10, breath), (RIP, 0, drive(f.burst(0.3, 900, 8000), 2)), (RIP, -1, drive(threads, 3)),
                 (RIP, -3, drum(f, hertz(38), 0.6)), (RIP, -5, shriek), (RIP, -5, plucked("6, 3 6", 0.01, 0.7, PIPA)),
                 (RIP + 0.25, -13, f.cloth(0.5, 0.2)))


@effect(-10, echo=0.4)
def last_blow(f: Foley) -> Signal:
    return layer((0, 0, long_cut(f, 0.7)), (0, -4, drum(f, hertz(38), 1.4)), (0, -10, f.thud(0.7, 44, 4)),
                 (0.03, -15, f.rumble(1.3, 200, 0.1)))


@effect(-9.5, echo=0.5)
def boss_falls(f: Foley) -> Signal:
    """The music is cut for it, so the gong is left to ring alone."""
    return layer((0, 0, long_cut(f, 1.0)), (0, -2, drum(f, hertz(33), 1.6)), (0, -5, f.thud(0.9, 42, 5)),
                 (0, -9, cymbal(f, 1.6)), (0.02, -2, gong(f, hertz(38.6), 5.2)),
                 (0.02, -7, gong(f, hertz(50.6), 4.6)), (0, -8, plucked("6,,, 6,,", 0.01, 1.6, BASS)),
                 (0.05, -17, f.ring(3.4, hertz(93), CHIME, 0.3)))
