"""Her sounds: light feet, silk, a thin bright blade, a rattan shield and a hand cannon."""
from .dsp import Signal, drive, hertz, layer
from .effect import effect, plucked
from .foley import BLADE, CHIME, WOOD, Foley
from .instruments import BASS, drum, gong

HER_THROAT = 0.84


@effect(-27, takes=4, echo=0.03)
def step(f: Foley) -> Signal:
    return layer((0, -2, f.thud(0.07, 120, 1)), (0, -2, f.burst(0.06, 400, 2600)),
                 (f.near(0.025, 0.4), -9, f.debris(0.05, 3000, 7)))


@effect(-23, takes=3, echo=0.04)
def jump(f: Foley) -> Signal:
    return layer((0, -4, f.thud(0.06, 150, 1)), (0, -8, f.debris(0.04, 2600, 6)),
                 (0, 0, f.whoosh(0.2, (420, 900, 1500), 0.25, 0.1)), (0.02, -7, f.cloth(0.16)))


@effect(-22, takes=3, echo=0.05)
def land(f: Foley) -> Signal:
    return layer((0, 0, f.thud(0.15, 85)), (0.028, -6, f.thud(0.08, 130)), (0, -5, f.burst(0.1, 350, 2400)),
                 (0.01, -10, f.debris(0.13, 2600, 14)), (0.01, -14, f.cloth(0.14)))


@effect(-19, takes=2, echo=0.06)
def dodge(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.32, (500, 1100, 600, 300), 0.22, 0.1)), (0, -5, f.cloth(0.26, 0.2)),
                 (0, -8, f.thud(0.07, 130)), (0.16, -14, f.debris(0.15, 2400, 22)))


@effect(-23, takes=2, echo=0.08)
def draw(f: Foley) -> Signal:
    return layer((0, -6, f.click(1700)), (0, 0, f.scrape(0.09, (2300, 3300))),
                 (0.06, -5, f.ring(0.3, 3300, BLADE, 0.6)))


@effect(-17, takes=3)
def slash_first(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.19, (2200, 3000, 1200, 700), 0.2)), (0, -9, f.whoosh(0.15, (500, 260), 0.25, 0)),
                 (0.02, -21, f.ring(0.25, 3500, BLADE, 0.6)))


@effect(-16.5, takes=3)
def slash_second(f: Foley) -> Signal:
    """The backhand, which rises where the first falls."""
    return layer((0, 0, f.whoosh(0.19, (1000, 2400, 3800, 4200), 0.27)), (0, -9, f.whoosh(0.15, (280, 600), 0.25, 0)),
                 (0.03, -19, f.ring(0.25, 4100, BLADE, 0.6)))


@effect(-14.5, takes=2, echo=0.16)
def slash_third(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.32, (1600, 2300, 700, 350), 0.15, 0.6)),
                 (0, -2, drive(f.whoosh(0.3, (330, 200, 90), 0.18, 0), 2)), (0.02, -15, f.ring(0.5, 2350, BLADE)),
                 (0, -10, f.voice(0.17, (340, 390, 290), "a", 0.15, HER_THROAT)))


@effect(-15.5, takes=2, echo=0.14)
def thrust(f: Foley) -> Signal:
    return layer((0, -5, f.thud(0.09, 120)), (0, 0, f.whoosh(0.3, (700, 2600, 3600, 3000), 0.2, 0.9)),
                 (0, -6, f.cloth(0.24, 0.2)), (0.03, -9, f.scrape(0.2, (2900, 3900), 0.2)))


@effect(-26, takes=2, echo=0.06)
def sheathe(f: Foley) -> Signal:
    return layer((0, -7, f.scrape(0.23, (3000, 2500, 1800))), (0.22, 0, f.click(1500)), (0.22, -4, f.knock(620, 0.06)))


@effect(-22, takes=2, echo=0.05)
def raise_shield(f: Foley) -> Signal:
    return layer((0, -3, f.whoosh(0.1, (400, 900), 0.5, 0)), (0.01, -7, f.creak(0.11, (90, 170), 900)),
                 (0.06, 0, f.knock(290, 0.11)))


@effect(-14, takes=3, echo=0.14)
def block(f: Foley) -> Signal:
    return drive(layer((0, 0, f.knock(260, 0.2)), (0, -6, f.thud(0.17, 100)), (0, -2, f.burst(0.07, 700, 5000)),
                       (0.01, -8, f.debris(0.12, 1500, 12, WOOD))), 2.2)


@effect(-10.5, takes=2, echo=0.3)
def parry(f: Foley) -> Signal:
    """The best sound in the game goes to the best move."""
    return layer((0, 0, drive(f.clash(0.3, 1180), 2)), (0, -1, f.ring(1.5, hertz(93), BLADE, 0.7)),
                 (0, -8, f.ring(1.1, hertz(86), CHIME, 0.5)), (0, -6, f.thud(0.2, 90)),
                 (0.01, -12, f.debris(0.22, 6500, 18)))


@effect(-10.5, takes=3, echo=0.3)
def shot(f: Foley) -> Signal:
    return layer((0, 0, f.blast(0.55)), (0, -6, f.thud(0.26, 66, 3)), (0, -1, f.burst(0.025, 1500, 12000)),
                 (0, -15, f.ring(0.3, 640, BLADE)), (0.05, -21, f.debris(0.3, 4500, 16)),
                 (0.21, -21, f.burst(0.4, 200, 1400)))  # the far side of the valley answers


@effect(-23)
def dry_click(f: Foley) -> Signal:
    return layer((0, -5, f.click(2300)), (0.04, 0, f.click(1250)), (0.04, -9, f.ring(0.13, 640, BLADE, 0.5)))


@effect(-23, echo=0.06)
def reload(f: Foley) -> Signal:
    """Powder is poured, the ball rolls in, and the rod rams it twice."""
    return layer((0, -2, f.click(1100)), (0.04, -13, f.hiss(0.2, 3500, 9000)), (0.2, -6, f.debris(0.1, 2100, 5, BLADE)),
                 (0.32, -9, f.scrape(0.1, (1200, 800))), (0.41, 0, f.knock(410, 0.07)),
                 (0.48, -10, f.scrape(0.09, (1300, 850))), (0.56, 0, f.knock(450, 0.07)))


@effect(-20)
def reloaded(f: Foley) -> Signal:
    return layer((0, -4, f.click(1400)), (0.07, 0, f.click(2000)), (0.07, -5, f.thud(0.06, 190)),
                 (0.07, -10, f.ring(0.28, hertz(93), CHIME, 0.5)))


@effect(-21)
def uncork(f: Foley) -> Signal:
    return layer((0, -10, f.cloth(0.09)), (0.02, -10, f.creak(0.06, (300, 600), 1400)), (0.08, 0, f.bubble(420, 0.08)),
                 (0.08, -5, f.burst(0.015, 900, 5000)), (0.18, -10, f.bubble(310)), (0.25, -11, f.bubble(370)))


@effect(-22)
def light_fuse(f: Foley) -> Signal:
    return layer((0, -2, f.click(2600)), (0.07, 0, f.click(2900)), (0.08, -6, f.whoosh(0.14, (400, 1400), 0.3, 0)),
                 (0.09, -9, f.hiss(0.36, 3500, 10000, 0.2)), (0.1, -6, f.debris(0.3, 5500, 40)))


@effect(-18, echo=0.35)
def heal(f: Foley) -> Signal:
    return layer((0, -2, f.bubble(260, 0.1)), (0.02, 0, plucked("1 3 5 1' 3'", 0.055, 0.6)),
                 (0.05, -19, f.whoosh(0.7, (2000, 5500), 0.4, 1)), (0.27, -11, f.ring(0.8, hertz(96), CHIME, 0.4)))


@effect(-20)
def throw_item(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.22, (450, 1200, 800), 0.3, 0.15)), (0, -8, f.cloth(0.12)),
                 (0.05, -12, f.debris(0.35, 6000, 45)))


@effect(-25, echo=0.05)
def next_item(f: Foley) -> Signal:
    return layer((0, -6, f.cloth(0.07)), (0.01, -2, f.knock(900, 0.05)), (0.05, 0, f.ring(0.13, 2093, CHIME, 0.4)))


@effect(-12, takes=3, echo=0.14)
def hurt(f: Foley) -> Signal:
    return layer((0, -2, f.thud(0.25, 72, 4)), (0, -2, drive(f.burst(0.15, 500, 4500), 3)),
                 (0.03, -3, f.voice(0.21, (400, 440, 290), "u", 0.25, HER_THROAT)), (0.04, -14, f.cloth(0.2)))


@effect(-13, echo=0.22)
def hazard(f: Foley) -> Signal:
    return layer((0, 0, f.thud(0.35, 58, 3)), (0, -2, f.debris(0.16, 1300, 14, WOOD)),
                 (0, -4, f.whoosh(0.5, (1700, 600, 180), 0.1, 0.7)), (0.05, -11, f.debris(0.4, 1800, 22)))


@effect(-12, echo=0.35)
def death(f: Foley) -> Signal:
    """The theme's leap, turned downwards."""
    return layer((0, 0, f.thud(0.5, 52, 3)), (0, -3, gong(f, hertz(50), 2.0, bend=-0.1)),
                 (0.02, -6, f.voice(0.45, (430, 400, 230), "a", 0.2, HER_THROAT)),
                 (0.35, -4, plucked("3 2 6,", 0.24, 0.9)), (0.5, -12, f.debris(0.25, 2600, 4, BLADE)))


@effect(-19, echo=0.4)
def respawn(f: Foley) -> Signal:
    return layer((0, -9, f.whoosh(0.45, (300, 900, 2600), 0.7, 0.5)), (0.1, 0, plucked("6, 3 6", 0.13, 0.8)),
                 (0.36, -7, drum(f, hertz(50), 0.3)))


@effect(-25, echo=0.02)
def refused(f: Foley) -> Signal:
    """Heard often, and never the player's fault: a string stopped by the hand."""
    return layer((0, 0, plucked("2,", 0, 0.09, BASS)), (0, -3, f.ring(0.07, 330, WOOD, 0.4)))
