"""The bandits. A warning that is high and clean can be blocked; one that is low, harsh and doubled cannot."""
import numpy as np

from .dsp import Signal, clock, drive, hertz, layer
from .effect import effect, plucked
from .foley import BLADE, CHIME, PLATE, WOOD, Foley
from .instruments import BASS, PIPA, cymbal, drum, gong, horn


def cut(f: Foley) -> Signal:
    return drive(layer((0, -4, f.thud(0.16, 115, 3)), (0, 0, f.burst(0.07, 1400, 9000)),
                       (0.005, 0, f.whoosh(0.17, (3400, 1300, 700), 0.1, 0.3)), (0, -2, f.burst(0.14, 250, 900)),
                       (0.01, -6, f.debris(0.08, 1100, 10))), 2.5)


def fall_down(f: Foley, weight: float) -> Signal:
    return layer((0, 0, f.thud(0.22 * weight, 85 / weight ** 0.5, 3)), (0.11, -6, f.thud(0.14, 110)),
                 (0, -7, f.burst(0.16, 300, 2200)), (0.02, -12, f.debris(0.25 * weight, 2000, 16)))


def glint(f: Foley, pitch: float) -> Signal:
    """A blow that can be blocked."""
    return layer((0, -7, f.scrape(0.07, (pitch * 0.7, pitch), 0.6)), (0.03, 0, f.ring(0.55, pitch, CHIME, 0.55)),
                 (0.03, -6, f.ring(0.4, pitch * 1.5, CHIME, 0.4)))


def alarm(f: Foley, pitch: float) -> Signal:
    """A blow that cannot: two blasts on horns a tritone apart."""
    def blast(seconds: float) -> Signal:
        return layer((0, 0, horn(f, pitch, seconds)), (0, -1, horn(f, pitch * 1.414, seconds)),
                     (0, -5, horn(f, pitch / 2, seconds)), (0, -4, drum(f, 70, seconds)))

    return layer((0, -1, blast(0.1)), (0.16, 0, blast(0.34)), (0.16, -10, gong(f, pitch, 0.7, bend=-0.1)))


def startle(f: Foley, voice: Signal) -> Signal:
    """The clapper that marks an entrance in opera."""
    return layer((0, -2, f.knock(hertz(81), 0.07)), (0.07, 0, f.knock(hertz(86), 0.1)), (0.05, -3, voice))


@effect(-13, takes=4, echo=0.12)
def hit(f: Foley) -> Signal:
    return cut(f)


@effect(-12.5, takes=3, echo=0.14)
def hit_armour(f: Foley) -> Signal:
    return layer((0, 0, cut(f)), (0, -7, f.thud(0.22, 75, 3)), (0, -3, f.clash(0.22, 780, PLATE)),
                 (0.02, -13, f.debris(0.14, 3200, 8, BLADE)))


@effect(-15, takes=3)
def hit_straw(f: Foley) -> Signal:
    return drive(layer((0, 0, f.knock(340, 0.16)), (0, -4, f.thud(0.11, 125)), (0, -4, f.debris(0.15, 4200, 45)),
                       (0.09, -15, f.creak(0.2, (70, 35), 520))), 2)


@effect(-11, echo=0.3)
def sneak_hit(f: Foley) -> Signal:
    return layer((0, 0, cut(f)), (0, -6, f.thud(0.5, 50, 4)), (0, -6, f.scrape(0.25, (4200, 2400), 0.08)),
                 (0.03, -4, plucked("6, 3 6", 0.012, 0.5, PIPA)))


@effect(-14, takes=3, echo=0.18)
def shield_clang(f: Foley) -> Signal:
    return drive(layer((0, 0, f.clash(0.42, 390, PLATE)), (0, -5, f.thud(0.1, 130))), 1.8)


@effect(-11, echo=0.28)
def guard_break(f: Foley) -> Signal:
    return layer((0, 0, drive(f.clash(0.6, 250, PLATE), 3)), (0, -1, f.thud(0.4, 58, 4)), (0, -5, cymbal(f, 0.55)),
                 (0.01, -4, f.debris(0.35, 1100, 24, WOOD)))


@effect(-18, takes=2)
def notice_swordsman(f: Foley) -> Signal:
    return startle(f, f.voice(0.2, (140, 165, 215), "a"))


@effect(-18, takes=2)
def notice_crossbowman(f: Foley) -> Signal:
    return startle(f, f.voice(0.16, (190, 250, 240), "e", 0.2, 0.95))


@effect(-17)
def notice_brute(f: Foley) -> Signal:
    return startle(f, f.voice(0.38, (72, 80, 108), "o", 0.7, 1.2))


@effect(-14, echo=0.3)
def notice_chief(f: Foley) -> Signal:
    """He laughs."""
    laughs = [(0.06 + 0.19 * index, -1.5 * index, f.voice(0.16, (pitch, pitch * 0.85), "a", 0.55, 1.12))
              for index, pitch in enumerate((132, 122, 108))]
    return layer((0, -2, drum(f, 65, 0.6)), *laughs)


@effect(-24)
def lose_sight(f: Foley) -> Signal:
    return layer((0, 0, f.knock(hertz(79), 0.1)), (0.14, -3, f.knock(hertz(72), 0.14)),
                 (0.08, -5, f.voice(0.3, (125, 108, 140), "o", 0.15)))


@effect(-15, echo=0.2)
def telegraph_blade(f: Foley) -> Signal:
    return layer((0, 0, glint(f, hertz(98))), (0, -16, f.cloth(0.2)))


@effect(-15, echo=0.2)
def telegraph_bolt(f: Foley) -> Signal:
    return layer((0, 0, glint(f, hertz(101))), (0, -5, f.click(1300)), (0.08, -9, f.creak(0.5, (35, 120), 1100)))


@effect(-14, echo=0.25)
def telegraph_glaive(f: Foley) -> Signal:
    return layer((0, 0, glint(f, hertz(96))), (0.05, -9, f.scrape(0.4, (1100, 2000))),
                 (0, -11, f.debris(0.2, 3000, 7, BLADE)))


@effect(-14, echo=0.25)
def telegraph_knives(f: Foley) -> Signal:
    return layer(*((0.09 * index, 0, glint(f, hertz(pitch))) for index, pitch in enumerate((96, 98, 101))))


@effect(-13, echo=0.2)
def unblockable_club(f: Foley) -> Signal:
    return layer((0, 0, alarm(f, 208)), (0.18, -11, f.voice(0.45, (68, 80, 104), "u", 0.8, 1.2)))


@effect(-13, echo=0.2)
def unblockable_sweep(f: Foley) -> Signal:
    return layer((0, 0, alarm(f, 247)), (0.18, -11, f.scrape(0.42, (500, 950))))


@effect(-13, echo=0.2)
def unblockable_leap(f: Foley) -> Signal:
    return layer((0, 0, alarm(f, 185)), (0.16, -10, f.voice(0.35, (95, 120, 165), "a", 0.7, 1.12)))


@effect(-13, echo=0.2)
def unblockable_firepot(f: Foley) -> Signal:
    return layer((0, 0, alarm(f, 277)), (0.1, -9, f.debris(0.5, 5500, 70)))


@effect(-16, takes=3)
def strike_slash(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.24, (1100, 1600, 650, 380), 0.2)), (0, -5, f.voice(0.17, (175, 190, 135), "a", 0.4)))


@effect(-15, takes=2, echo=0.15)
def strike_bolt(f: Foley) -> Signal:
    return layer((0, -2, f.click(1200)), (0, 0, f.knock(380, 0.08)), (0.005, -1, drive(plucked("2,", 0, 0.2, PIPA), 2)),
                 (0.02, -6, f.whoosh(0.3, (4200, 3000, 2200), 0.15, 1.2)))


@effect(-12, takes=2, echo=0.22)
def strike_club(f: Foley) -> Signal:
    return layer((0, -3, f.whoosh(0.16, (520, 330, 150), 0.4, 0.1)), (0.07, 0, f.thud(0.45, 54, 4)),
                 (0.07, -3, f.knock(170, 0.2)), (0.07, -5, f.blast(0.3)), (0.1, -11, f.debris(0.4, 1600, 26)))


@effect(-12.5, echo=0.22)
def strike_cleave(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.22, (1500, 1000, 280), 0.25, 0.7)), (0.08, -1, f.thud(0.32, 64, 3)),
                 (0.08, -4, f.clash(0.45, 620)), (0.1, -12, f.debris(0.3, 2600, 18)))


@effect(-13, echo=0.2)
def strike_sweep(f: Foley) -> Signal:
    return layer((0, 0, f.whoosh(0.2, (450, 1100, 400), 0.3, 0.6)), (0.11, 0, f.whoosh(0.3, (400, 950, 260), 0.3, 0.6)),
                 (0, -9, f.scrape(0.34, (1500, 2100, 1200), 0.3)), (0.04, -11, f.debris(0.3, 2400, 30)))


@effect(-13, echo=0.2)
def strike_lunge(f: Foley) -> Signal:
    return layer((0, -2, f.thud(0.18, 75, 3)), (0, 0, f.whoosh(0.48, (350, 1300, 1700, 800), 0.25, 0.8)),
                 (0, -4, f.voice(0.3, (150, 170, 120), "a", 0.6, 1.12)), (0.03, -9, f.cloth(0.4)))


@effect(-16, takes=3, echo=0.15)
def strike_knives(f: Foley) -> Signal:
    spin = 1 + 0.7 * np.sin(2 * np.pi * 42 * clock(0.24))
    return layer((0, 0, f.whoosh(0.24, (4600, 3600, 2400), 0.12, 1) * spin), (0, -7, f.ring(0.16, 3900, BLADE)))


@effect(-10.5, echo=0.3)
def strike_leap(f: Foley) -> Signal:
    return layer((0, 0, f.thud(0.65, 46, 5)), (0, -2, f.blast(0.5)), (0, -8, f.clash(0.4, 480, PLATE)),
                 (0.02, -5, f.rumble(1.0, 240)), (0.05, -10, f.debris(0.7, 1300, 36)))


@effect(-17, echo=0.15)
def strike_firepot(f: Foley) -> Signal:
    tumble = 1 + 0.6 * np.sin(2 * np.pi * 11 * clock(0.5))
    return layer((0, 0, f.whoosh(0.5, (300, 750, 520), 0.2, 0.1) * tumble), (0, -7, f.ring(0.12, 520, WOOD)),
                 (0.02, -11, f.debris(0.45, 4500, 36)))


@effect(-24)
def enemy_reload(f: Foley) -> Signal:
    ratchet = [(0.085 * index, -3, f.knock(1000 + 70 * index, 0.035)) for index in range(6)]
    return layer(*ratchet, (0, -7, f.creak(0.5, (40, 95), 620)), (0.56, 0, f.click(1050)))


@effect(-18, takes=2, echo=0.18)
def stagger(f: Foley) -> Signal:
    """The small opera gong, which marks a stumble."""
    return layer((0.04, 0, gong(f, 520, 0.6, bend=0.16)), (0, -5, f.thud(0.1, 110)), (0.15, -7, f.thud(0.09, 125)),
                 (0.02, -12, f.debris(0.25, 2400, 16)))


@effect(-15, takes=2, echo=0.18)
def death_swordsman(f: Foley) -> Signal:
    return layer((0.02, -1, f.voice(0.38, (185, 170, 95), "a", 0.5)), (0.3, 0, fall_down(f, 1)),
                 (0.36, -9, f.clash(0.2, 1750)), (0.48, -14, f.clash(0.25, 1790)))


@effect(-15, takes=2, echo=0.18)
def death_crossbowman(f: Foley) -> Signal:
    return layer((0.02, -1, f.voice(0.32, (250, 240, 130), "e", 0.35, 0.95)), (0.28, 0, fall_down(f, 0.85)),
                 (0.33, -6, f.debris(0.25, 900, 7, WOOD)))


@effect(-13, echo=0.22)
def death_brute(f: Foley) -> Signal:
    return layer((0.02, -2, f.voice(0.65, (105, 92, 52), "o", 0.85, 1.2)), (0.42, 0, fall_down(f, 2)),
                 (0.52, -7, f.clash(0.45, 370, PLATE)), (0.72, -14, f.clash(0.35, 380, PLATE)))


@effect(-10.5, echo=0.4)
def death_chief(f: Foley) -> Signal:
    return layer((0, 0, f.thud(0.7, 46, 4)), (0, -2, gong(f, hertz(38.6), 3.2)), (0, -7, cymbal(f, 1.2)),
                 (0.06, -2, f.voice(1.15, (150, 165, 120, 58), "a", 0.85, 1.12)), (1.0, -2, fall_down(f, 2.2)),
                 (1.15, -10, f.clash(0.6, 620)), (1.5, -6, plucked("6,,, 3,, 6,,", 0.05, 1.2, BASS)))


@effect(-16, echo=0.15)
def leap(f: Foley) -> Signal:
    return layer((0, 0, f.thud(0.2, 70, 3)), (0, -1, f.whoosh(0.5, (200, 600, 1200), 0.35, 0.3)),
                 (0.03, -8, f.cloth(0.4)), (0, -11, f.debris(0.2, 3000, 8, BLADE)))


@effect(-11, echo=0.4)
def roar(f: Foley) -> Signal:
    return layer((0, -3, drum(f, 58, 0.9)), (0.03, 0, f.voice(1.3, (95, 150, 158, 140, 88), "a", 1, 1.12)),
                 (0.03, -4, f.voice(1.3, (60, 76, 78, 70, 50), "o", 1, 1.35)), (0, -8, f.rumble(1.5, 200, 0.2)),
                 (0, -10, gong(f, hertz(45), 1.6)))


@effect(-14, echo=0.2)
def ignite(f: Foley) -> Signal:
    return layer((0, -2, f.debris(0.13, 2300, 14, WOOD)), (0, -5, f.burst(0.05, 1200, 9000)),
                 (0.02, 0, drive(f.whoosh(0.8, (160, 620, 380, 220), 0.14, 0), 2)), (0.1, -9, f.debris(1.0, 3800, 46)))
