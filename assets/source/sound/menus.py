"""Cloth, wood and single strings. Going in rises, and coming out falls."""
from .dsp import Signal, drive, hertz, layer
from .effect import effect, plucked
from .foley import CHIME, WOOD, Foley
from .instruments import BASS, PIPA, cymbal, drum, gong


@effect(-22)
def menu_open(f: Foley) -> Signal:
    return layer((0, -2, f.cloth(0.15, 0.4)), (0, -6, f.whoosh(0.16, (500, 1500), 0.5, 0)),
                 (0.04, 0, plucked("6, 3", 0.05, 0.25)))


@effect(-23)
def menu_close(f: Foley) -> Signal:
    return layer((0, -2, f.cloth(0.13)), (0, -6, f.whoosh(0.14, (1400, 450), 0.3, 0)),
                 (0, -2, plucked("3 6,", 0.05, 0.18)), (0.1, -3, f.thud(0.07, 150, 1)))


@effect(-24, takes=3, echo=0.06)
def menu_move(f: Foley) -> Signal:
    return layer((0, 0, f.knock(1050, 0.06)), (0, -13, f.hiss(0.035, 2500, 8000)))


@effect(-21, echo=0.15)
def menu_confirm(f: Foley) -> Signal:
    return layer((0, -5, f.knock(hertz(81), 0.06)), (0, 0, plucked("6 2'", 0.05, 0.26, PIPA)))


@effect(-23)
def menu_cancel(f: Foley) -> Signal:
    return layer((0, -5, f.knock(hertz(74), 0.06)), (0, 0, plucked("5 2", 0.055, 0.15, PIPA)))


@effect(-24, echo=0.04)
def menu_refuse(f: Foley) -> Signal:
    return layer((0, 0, plucked("1, 1,", 0.1, 0.08, BASS)), (0, -5, f.knock(270, 0.06)), (0.1, -6, f.knock(255, 0.08)))


@effect(-17, echo=0.25)
def craft(f: Foley) -> Signal:
    """Two strokes of the pestle, a fizz, and it is done."""
    return layer((0, -1, f.knock(620)), (0.01, -9, f.debris(0.09, 2800, 16)), (0.12, -1, f.knock(690)),
                 (0.13, -9, f.debris(0.09, 3200, 16)), (0.2, -14, f.hiss(0.3, 4000, 10000)), (0.2, -8, f.bubble(600)),
                 (0.26, 0, plucked("5 1' 3'", 0.06, 0.55)), (0.38, -7, f.ring(0.7, hertz(101), CHIME, 0.4)))


@effect(-23)
def drop(f: Foley) -> Signal:
    return layer((0, -9, f.cloth(0.08)), (0.06, 0, f.thud(0.1, 135)), (0.06, -3, f.knock(430, 0.07)),
                 (0.17, -10, f.knock(470, 0.05)), (0.07, -13, f.debris(0.1, 2600, 7)))


@effect(-14, echo=0.45)
def ending(f: Foley) -> Signal:
    """The only cadence on 1, the scale's bright home."""
    roll = [(0.06 * index, index - 14.0, drum(f, hertz(48), 0.2)) for index in range(8)]
    return layer(*roll, (0, -3, plucked("5, 6, 1 2 3 5 6 1' 2' 3'", 0.05, 0.6)), (0.52, -2, drum(f, hertz(41), 0.9)),
                 (0.52, -5, gong(f, hertz(41.6), 2.8)), (0.52, -12, cymbal(f, 1.2)),
                 (0.52, 0, plucked("1, 5, 1 3 5 1' 1''", 0.02, 2.2)))


@effect(-17, echo=0.42)
def results(f: Foley) -> Signal:
    """The last notes of the theme, coming home to 6."""
    return layer((0, -2, plucked("2' 1' 5", 0.15, 0.5)), (0, -9, plucked("5,,", 0, 0.5, BASS)),
                 (0.5, 0, plucked("6, 3 6", 0.03, 1.7)), (0.5, -5, plucked("6,,", 0, 1.5, BASS)),
                 (0.5, -8, drum(f, hertz(50), 0.4)), (0.58, -15, f.ring(1.5, hertz(93), CHIME, 0.35)))


@effect(-25, echo=0.08)
def results_row(f: Foley) -> Signal:
    """A bead of an abacus."""
    return layer((0, 0, f.knock(hertz(86), 0.07)), (0, -9, f.ring(0.05, hertz(69), WOOD, 0.4)))


@effect(-15, echo=0.16)
def rank_stamp(f: Foley) -> Signal:
    """Stone on paper on a table. The things on the table jump, and the seal peels away."""
    blow = layer((0, 0, f.thud(0.26, 82, 3)), (0, -2, f.knock(210, 0.16)), (0, -4, f.burst(0.05, 900, 6000)))
    return layer((0, 0, drive(blow, 1.8)), (0.05, -19, f.debris(0.12, 1500, 4, WOOD)), (0.3, -22, f.cloth(0.11, 0.7)))


@effect(-26, echo=0.3)
def prompt_done(f: Foley) -> Signal:
    return plucked("3'", 0, 0.45)
