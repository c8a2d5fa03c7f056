"""Things found, broken and passed through."""
from .dsp import Signal, drive, hertz, layer, lowpass
from .effect import effect, plucked
from .foley import BELL, BLADE, CHIME, PLATE, WOOD, Foley
from .instruments import BASS, PIPA, drum, gong


@effect(-20, echo=0.2)
def pick_up(f: Foley) -> Signal:
    return layer((0, -10, f.cloth(0.07)), (0, 0, plucked("3' 6'", 0.06, 0.28)),
                 (0.06, -9, f.ring(0.35, hertz(98), CHIME, 0.35)))


@effect(-23)
def bag_full(f: Foley) -> Signal:
    return layer((0, -4, f.cloth(0.16)), (0, 0, f.knock(300, 0.09)), (0.11, -1, f.knock(240, 0.13)),
                 (0.02, -12, f.debris(0.14, 1800, 4, CHIME)))


@effect(-15, echo=0.4)
def shrine(f: Foley) -> Signal:
    return layer((0, 0, f.ring(2.8, hertz(74), BELL, 0.8)), (0, -10, f.knock(300)),
                 (0.03, -12, f.whoosh(0.6, (200, 700, 400), 0.25, 0)), (0.25, -7, plucked("6 1' 3' 6'", 0.11, 1.0)))


@effect(-16, echo=0.45)
def secret(f: Foley) -> Signal:
    return layer((0, 0, plucked("2 3 5 6 1' 2' 3' 5' 6'", 0.048, 0.7)), (0.42, -5, f.ring(1.2, hertz(98), CHIME, 0.4)),
                 (0.58, -7, f.ring(1.1, hertz(105), CHIME, 0.3)))


@effect(-15, echo=0.25)
def smoke(f: Foley) -> Signal:
    return layer((0, 0, f.thud(0.22, 90)), (0, -3, f.knock(520, 0.06)),
                 (0, -1, f.whoosh(0.5, (1200, 500, 250), 0.08, 0)), (0.02, -7, f.hiss(1.2, 2200, 8000, 0.08)))


@effect(-9.5, takes=2, echo=0.35)
def explosion(f: Foley) -> Signal:
    return layer((0, 0, f.blast(1.1)), (0, -1, f.thud(0.7, 44, 5)), (0.05, -6, f.rumble(1.6, 260, 0.05)),
                 (0.12, -14, f.debris(0.9, 2000, 44)), (0.3, -17, f.burst(0.8, 120, 900)))


@effect(-15, takes=2, echo=0.2)
def rock_breaks(f: Foley) -> Signal:
    return layer((0, -1, drive(f.burst(0.09, 500, 6000), 3)), (0, -2, f.thud(0.25, 72, 3)),
                 (0.03, 0, f.debris(0.6, 650, 26)), (0.08, -7, f.debris(0.7, 2600, 46)))


@effect(-20, takes=3, echo=0.2)
def ricochet(f: Foley) -> Signal:
    return layer((0, 0, f.click(2400)), (0, -3, f.burst(0.05, 600, 5000)), (0.01, -12, f.debris(0.15, 3200, 8)),
                 (0.01, -7, f.whoosh(0.26, (f.near(3600, 0.2), 2400, 1500), 0.1, 4)))


@effect(-12, echo=0.35)
def gates_close(f: Foley) -> Signal:
    return layer((0, -9, f.debris(0.22, 1900, 20, BLADE)), (0, -7, f.whoosh(0.24, (500, 180), 0.8, 0)),
                 (0.2, 0, f.thud(0.6, 48, 4)), (0.2, -2, f.knock(140, 0.35)), (0.2, -7, f.clash(0.7, 190, PLATE)),
                 (0.22, -7, f.rumble(1.0, 220)), (0.44, -8, f.knock(210, 0.16)))


@effect(-17, echo=0.3)
def gates_open(f: Foley) -> Signal:
    links = [(0.1 + 0.1 * index, -11, f.click(f.near(800))) for index in range(9)]
    return layer((0, -1, f.knock(200, 0.2)), (0.08, 0, f.creak(1.0, (28, 75, 50, 110), 330)), *links,
                 (0.05, -7, f.rumble(1.3, 180, 0.4)), (1.05, -2, f.thud(0.25, 75)), (1.05, -6, f.knock(260)))


@effect(-16, echo=0.15)
def lever(f: Foley) -> Signal:
    """The catch falls as the handle reaches the end of its swing."""
    return layer((0, 0, f.knock(420, 0.1)), (0, -8, f.thud(0.09, 130)), (0.035, -13, f.click(1150)),
                 (0.08, -1, f.click(1500)), (0.08, -5, f.clash(0.24, 610, PLATE)), (0.08, -3, f.knock(250, 0.13)))


@effect(-18, echo=0.22)
def gate_rise(f: Foley) -> Signal:
    pawl = [(0.05 + 0.06 * index, -5, f.click(f.near(900 + 45 * index, 0.03))) for index in range(7)]
    chain = [(start, -10, f.debris(0.22, 2300, 12, BLADE)) for start in (0.02, 0.16, 0.3)]
    return layer((0, -3, f.knock(230, 0.12)), (0.02, -3, f.creak(0.46, (45, 80, 120), 380)), *pawl, *chain,
                 (0, -10, f.rumble(0.6, 240, 0.15)), (0.47, -3, f.knock(310, 0.11)))


@effect(-14, echo=0.25)
def gate_fall(f: Foley) -> Signal:
    """Shorter and lighter than gates_close, which starts the chief's fight."""
    links = [(start, -9, f.click(f.near(1100))) for start in (0, 0.05, 0.09, 0.125, 0.155, 0.18)]
    return layer(*links, (0, -10, f.debris(0.2, 2300, 20, BLADE)), (0.2, 0, f.thud(0.38, 58, 3.5)),
                 (0.2, -2, f.knock(170, 0.24)), (0.2, -9, f.clash(0.35, 290, PLATE)),
                 (0.23, -14, f.debris(0.3, 1900, 12, BLADE)), (0.33, -10, f.knock(230, 0.1)))


@effect(-22, echo=0.15)
def lift_start(f: Foley) -> Signal:
    ratchet = [(start, -5 - 1.5 * index, layer((0, 0, f.knock(f.near(680, 0.03), 0.04)), (0, -5, f.click(1300))))
               for index, start in enumerate((0, 0.13, 0.23, 0.31, 0.38, 0.44))]
    return layer((0, 0, f.creak(0.4, (35, 95, 70), 470)), (0.16, -7, f.creak(0.3, (110, 170), 760)), *ratchet)


@effect(-23, echo=0.12)
def lift_stop(f: Foley) -> Signal:
    knock = lowpass(f.knock(220, 0.15), 2200)
    return layer((0, 0, knock), (0, -8, f.thud(0.12, 95, 1.5)), (0.1, -11, lowpass(f.knock(270, 0.08), 2200)),
                 (0.04, -17, f.creak(0.2, (70, 35), 470)))


@effect(-17, echo=0.4)
def leave_level(f: Foley) -> Signal:
    return layer((0, 0, plucked("6, 1 2 3 5 6", 0.07, 0.8)), (0, -11, f.whoosh(0.9, (300, 800, 2200), 0.5, 0.2)),
                 (0.35, -4, drum(f, hertz(50), 0.4)), (0.35, -12, f.debris(0.3, 1500, 4, WOOD)))


@effect(-19, echo=0.4)
def enter_level(f: Foley) -> Signal:
    return layer((0, -2, drum(f, hertz(38), 0.8)), (0, -6, gong(f, hertz(50.6), 1.8)),
                 (0, -4, plucked("6,,", 0, 1.0, BASS)), (0.12, 0, plucked("6, 3", 0.2, 0.9, PIPA)))
