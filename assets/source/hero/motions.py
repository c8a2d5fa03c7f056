"""The movement machine's animations: her legs, and the upper body that goes with them while she is Ready."""
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from hero.dodges import DODGE, DODGE_BACK
from hero.jumps import APEX, FALL, LAND, LAND_MOVING, LEAP, RISE, TAKE_OFF
from hero.pose import HILT, Clip, Hand, Legs, Upper, loop, tween
from hero.stances import AT_EASE, CROUCHED, KNEEL, STAND
from pixels.canvas import Point, heading

Foot = tuple[Point, float]  # where it is, and how far its toe points down


def planted(x: float, toe: float) -> Foot:
    """A foot whose print is at `x`, rolling on its heel or its ball, which stays where it is."""
    pivot = 3 + 2j if toe > 0 else -1 + 2j
    return x + pivot - heading(toe) * pivot, toe


def gait(stride: int, lands: float, roll: dict[float, float], swing: list[Foot]) -> Callable[[int], Foot]:
    """One foot, by the px she has covered since it landed. While it is down it goes back exactly as she goes on.

    `roll` gives the toe's angle by those px, up to lift-off; `swing` is the way through the air to the next landing.
    """
    lifts = max(roll)

    def on_ground(covered: float) -> Foot:
        return planted(lands - covered, float(np.interp(covered, list(roll), list(roll.values()))))

    path = [on_ground(lifts), *swing, on_ground(0)]
    times = np.linspace(lifts, 2 * stride, len(path))

    def foot(covered: int) -> Foot:
        covered %= 2 * stride
        if covered <= lifts:
            return on_ground(covered)
        at = complex(np.interp(covered, times, [at for at, _ in path]))
        return complex(at.real, min(at.imag, -1.6)), float(np.interp(covered, times, [toe for _, toe in path]))

    return foot


def strides(stride: int, foot: Callable[[int], Foot], hips: list[Point], wind: Point) -> list[Legs]:
    """Two steps, with a frame for every px of ground, so that a planted foot is still on the screen."""
    frames = []
    for covered in range(2 * stride):
        (near, near_toe), (far, far_toe) = foot(covered), foot(covered + stride)
        step = covered / stride % 1
        hip = complex(np.interp(step, np.linspace(0, 1, len(hips) + 1), [*hips, hips[0]]))
        flutter = np.sin(2 * np.pi * (step - .2)) * abs(wind) * .35j
        frames.append(Legs(hip, near, far, near_toe, far_toe, wind + flutter))
    return frames


def walk(stride: int) -> Clip:
    foot = gait(stride, stride * .46, {0: -18, 4: 0, stride * .62: 0, stride + 1: 42},
                [(-9 - 5j, 55), (-2 - 4j, 30), (7 - 3j, 0)])
    back, passing = Upper(Hand(-10 + 13j), HILT, 9), Upper(Hand(-3 + 15j), HILT, 8, -.5)
    forward = Upper(Hand(5 + 12j), HILT, 9, .2)
    return Clip(strides(stride, foot, [-21j, -21.6j, -23.2j, -22.6j], -2.6),
                loop([back, passing, forward, passing], 12))


def run(stride: int) -> Clip:
    foot = gait(stride, stride * .24, {0: -6, 3: 0, stride * .3: 0, stride * .58: 62},
                [(-18 - 7j, 95), (-17 - 12j, 120), (-11 - 13j, 115), (-2 - 11j, 80), (8 - 10j, 40), (15 - 7j, 0),
                 (15 - 3j, -18)])
    back = Upper(Hand(-18 + 6j), HILT, 31, face="fierce")
    passing = Upper(Hand(-7 + 12j), HILT, 35, -.4, face="fierce")
    forward = Upper(Hand(10 + 6j), HILT, 31, 1, face="fierce")
    cycle = loop([back, passing, forward, passing], 16)
    return Clip(strides(stride, foot, [1 - 20j, 1 - 18.6j, 1 - 19.6j, 1 - 21.6j, 1 - 22j], -4.6),
                cycle[1:] + cycle[:1])


def crawl(stride: int) -> Clip:
    foot = gait(stride, stride * .4, {0: -10, 3: 0, stride * .45: 0, stride: 65},
                [(-8 - 4j, 60), (0 - 3j, 30), (8 - 3j, 0)])
    reach = replace(CROUCHED, near=Hand(13 + 9j), twist=.6, lean=52)
    pull = replace(CROUCHED, near=Hand(8 + 9j), lean=48)
    return Clip(strides(stride, foot, [-1 - 10j, -2 - 10j, -3 - 11j, -1 - 11j], -2.2), loop([reach, pull], 8))


def breathing(legs: Legs, upper: Upper) -> Clip:
    """Two breaths and a blink. Her hat follows her head a frame late, and the wind stirs her hem."""
    out = replace(upper, sink=upper.sink + 1)
    breath = [upper, upper, upper, replace(out, hat=-1j), out, out, out, upper]
    blink = replace(upper, face="shut")
    gusts = [replace(legs, wind=legs.wind + gust) for gust in (0, -.8, -1.6, -.6, .4, -.6, -1.2, -.3)]
    return Clip(loop(gusts, 16), breath + [upper, blink] + breath[2:])


STOP = Clip(
    [Legs(-3 - 18j, -8, 11, 0, -20, 3 - 1j), Legs(-2 - 19j, -7, 9, 0, 0, 4), Legs(-21j, -5, 6, wind=2),
     Legs(-22j, -5, 5, wind=0)],
    [Upper(Hand(-12 + 9j), HILT, -10), Upper(Hand(-7 + 13j), HILT, -4),
     Upper(Hand(-1 + 15j), HILT, 11, nod=5), Upper(Hand(-3 + 15j), HILT, 6)])
TURN = Clip(
    [Legs(-2 - 20j, -8, 4, 0, 0, 5 - 1j), Legs(-1 - 20j, -8, 4, 20, 0, 2 - 1j)],
    [Upper(Hand(-10 + 12j), Hand(10 + 11j, elbow=-1), 4, -1.4, face="front"),
     Upper(Hand(-9 + 13j), Hand(7 + 11j), 14)])
DUCK = Clip([replace(KNEEL, hip=-2 - 11j, wind=-5 - 4j)], [replace(CROUCHED, near=Hand(12 + 5j), lean=52)])

STRUCK = Upper(Hand(-12 + 9j), Hand(17 + 2j), -30, nod=-20, face="wince", hat=-2 - 3j, hat_tilt=-4)
DOUBLED = Upper(Hand(1 + 10j), Hand(7 + 12j), 26, 0, 12, "wince", 1)
HURT = Clip(
    tween((0, Legs(-3 - 22j, -4 - 1j, 10 - 6j, 30, -10, 5 - 2j)), (2, Legs(-3 - 20j, -9, 8 - 3j, 0, -20, 4 - 1j)),
          (3, Legs(-3 - 18j, -10, 6, wind=2)), (5, Legs(-1 - 21j, -7, 5))),
    [STRUCK, replace(STRUCK, lean=-36, hat=-3 - 4j), replace(STRUCK, lean=-12, nod=-8, hat=-1j, far=Hand(12 + 7j)),
     DOUBLED, replace(DOUBLED, lean=22), Upper(Hand(-2 + 14j), HILT, 11, nod=5, face="fierce")])
HURT_LOW = Clip(
    [replace(KNEEL, hip=-5 - 8j, wind=3), replace(KNEEL, hip=-4 - 9j, wind=1), KNEEL],
    [Upper(Hand(-11 + 11j), Hand(13 + 4j), 24, nod=-12, face="wince", sink=2),
     replace(CROUCHED, near=Hand(1 + 9j), nod=12, face="wince", lean=56), replace(CROUCHED, face="fierce")])


def death() -> tuple[Clip, Clip]:
    """Her hat is knocked off; she drops to her knees, sways, and falls. Where she cannot stand, she only falls."""
    knees = Legs(-2 - 12j, -13 - 1j, -11 - 1j, 110, 110, -1)
    prone = Legs(-3 - 5j, -23 - 1j, -21 - 3j, 150, 130, -6)
    legs = tween((0, HURT.legs[0]), (3, Legs(-3 - 21j, -9, 6 - 2j, 0, -10, 3)), (5, Legs(-3 - 17j, -10, 0, 20, 0, 0)),
                 (7, replace(knees, wind=-4 - 4j)), (8, knees), (12, knees), (14, replace(knees, hip=-10j)),
                 (16, prone), (17, replace(prone, near=-22 - 6j, wind=-6 - 3j)), (18, prone), (29, prone))
    limp = Upper(Hand(-2 + 16j), Hand(3 + 16j), 10, nod=14, face="shut", sink=1)
    down = Upper(Hand(-11 + 3j), Hand(15 + 4j), 86, 0, 90, "shut")
    upper = tween((0, STRUCK), (3, replace(STRUCK, lean=-38, near=Hand(-6 + 13j), far=Hand(11 - 5j))),
                  (5, replace(limp, lean=-10, nod=-12, face="wince")), (7, replace(limp, lean=20)), (9, limp),
                  (12, replace(limp, lean=18, nod=20)), (14, replace(limp, lean=50, nod=30)),
                  (15, replace(down, lean=72, near=Hand(-8 + 7j))), (16, down), (17, replace(down, lean=82)),
                  (18, down), (29, down))
    # The hat's own flight, measured from her feet: frame numbers, where its wearer's neck would be, and its tilt.
    times = (0, 3, 6, 9, 12, 14, 16)
    flight = (-10 - 35j, -19 - 42j, -27 - 36j, -32 - 22j, -31 - 8j, -35 + 3j, -36 + 5j)
    tilts = (-24, -50, -10, 20, -14, 10, 0)
    upper = [replace(top, hat=complex(np.interp(frame, times, flight)) - low.hip - top.neck,
                     hat_tilt=float(np.interp(frame, times, tilts)) - top.nod)
             for frame, (low, top) in enumerate(zip(legs, upper))]
    return Clip(legs, upper), Clip(legs[14:] + legs[-1:] * 14, upper[14:] + upper[-1:] * 14)


def motions(walk_stride: int, run_stride: int) -> dict[str, Clip]:
    die, die_low = death()
    return {"idle": breathing(STAND, AT_EASE), "walk": walk(walk_stride), "run": run(run_stride), "stop": STOP,
            "turn": TURN, "duck": DUCK, "squat": breathing(KNEEL, CROUCHED), "crawl": crawl(walk_stride),
            "take_off": TAKE_OFF, "rise": RISE, "apex": APEX, "fall": FALL, "land": LAND,
            "leap": LEAP, "land_moving": LAND_MOVING,
            "dodge": DODGE, "dodge_back": DODGE_BACK, "hurt": HURT, "hurt_low": HURT_LOW, "die": die,
            "die_low": die_low}
