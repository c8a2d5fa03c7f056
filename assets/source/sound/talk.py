"""Talk. Nobody has words: each speaker has an instrument, and starts a line with one of two short figures on it."""
from .bomber_and_duelist import breath_of_flute
from .dsp import Signal, hertz, layer, lowpass
from .effect import effect, plucked
from .foley import BELL, WOOD, Foley
from .instruments import BASS, PIPA, horn
from .notation import pitch_of

TEA_BOWL = (1, 2.32, 4.25)


def pitches(notes: str) -> list[float]:
    return [hertz(pitch_of(note)) for note in notes.split()]


@effect(-26, echo=0.2)
def talk_open(f: Foley) -> Signal:
    """A scroll unrolls. It has no note, because a speaker's figure comes with it."""
    return layer((0, 0, f.whoosh(0.24, (450, 800, 1300), 0.5, 0)), (0, -6, f.cloth(0.22, 0.5)),
                 (0.19, -3, f.ring(0.08, 390, WOOD, 0.4)))


@effect(-29, takes=2, echo=0.04)
def talk_next(f: Foley) -> Signal:
    return layer((0, 0, f.ring(0.035, 1500, WOOD, 0.45)), (0, -10, f.burst(0.015, 2000, 7000)))


@effect(-23, takes=2, echo=0.25, tuned=True)
def voice_yan(f: Foley) -> Signal:
    """The zheng, with the theme's leap upwards."""
    return plucked(("6 3'", "6 2' 3'")[f.take], (0.11, 0.08)[f.take], 0.42)


@effect(-24, takes=2, echo=0.2, tuned=True)
def voice_tao(f: Foley) -> Signal:
    """Tea bowls, tapped with a chopstick."""
    return layer(*((0.105 * index, -index, f.ring(0.42, pitch, TEA_BOWL, 0.4))
                   for index, pitch in enumerate(pitches(("6' 5' 3'", "5' 6' 3'")[f.take]))))


@effect(-23, takes=2, echo=0.15, tuned=True)
def voice_dou(f: Foley) -> Signal:
    """The pipa, high and in a hurry."""
    return plucked(("1' 2' 5'", "5' 3' 6'")[f.take], 0.06, 0.13, PIPA)


@effect(-23, takes=2, echo=0.35, tuned=True)
def voice_hui(f: Foley) -> Signal:
    """Two slow strokes on prayer bowls."""
    return layer(*((0.22 * index, 0, f.ring(0.9, pitch, BELL[1:], 0.45))
                   for index, pitch in enumerate(pitches(("3 6,", "2 3")[f.take]))))


@effect(-23, takes=2, echo=0.35, tuned=True)
def voice_bai(f: Foley) -> Signal:
    """His flute, with her leap turned downwards: they had the same teacher."""
    return breath_of_flute(f, ("3' 6", "3' 2' 6")[f.take], ((0.15, 0.32), (0.11, 0.09, 0.3))[f.take])


@effect(-23, takes=2, echo=0.25, tuned=True)
def voice_luo(f: Foley) -> Signal:
    """A low army horn, over the bass strings."""
    notes = ("3,, 6,,", "1, 6,,")[f.take]
    first, second = pitches(notes)
    call = layer((0, -2, horn(f, first, 0.14)), (0.16, 0, horn(f, second, 0.3)))
    return layer((0, 0, lowpass(call, 900)), (0, -3, plucked(notes, 0.16, 0.4, BASS)))
