"""Drawing, the four swings and sheathing. A swing is in thirds: wind-up, active, recovery."""
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from hero import gear
from hero.pose import HILT, Clip, Hand, Legs, Upper, tween
from hero.stances import STAND
from pixels.canvas import Point

Swing = Mapping[str, Any]  # its table in the tuning


def blade(at: Point, aim: float, elbow: int = 1) -> Hand:
    return Hand(at, gear.sword, aim, elbow)


def cut(near: Hand, far: Point, lean: float, twist: float, smear: float = 0, nod: float = 0,
        face: str = "fierce") -> Upper:
    return Upper(near, Hand(far), lean, twist, nod, face, smear=smear)


def stepping(frames: list[Legs], swing: Swing) -> list[Legs]:
    """Feet are given on the ground, from where she starts. The swing's step carries her body over them."""
    ends = np.cumsum([0, swing["wind_up"], swing["active"], 0])
    moved = np.interp(np.arange(len(frames)) * 3 / len(frames), range(4), ends) * swing["step"] / 60
    return [replace(legs, near=legs.near - x, far=legs.far - x) for legs, x in zip(frames, moved)]


GRASP = Upper(HILT, Hand(-4 + 12j), 22, .6, 8, "fierce")
DRAW = Clip([Legs(-20j, -7, 6), Legs(-19j, -9, 7, wind=-3), Legs(-20j, -9, 7, wind=-4), Legs(-21j, -9, 7, wind=-3)],
            [GRASP, replace(GRASP, drawn=13, lean=14, twist=1.3), cut(blade(14 + 1j, -35), -9 + 11j, 8, 1, -75),
             cut(blade(11 - 9j, -90), -2 + 12j, 0, 0, -70)])

ON_GUARD = Legs(-20j, -10, 9, wind=-2)
SHEATHE = Clip(
    tween((0, ON_GUARD), (3, replace(ON_GUARD, hip=-21j, wind=-4)), (8, replace(ON_GUARD, hip=-21j)),
          (10, Legs(-22j, -7 - 2j, 7, 20)), (11, STAND)),
    [cut(blade(11 + 10j, 18), -8 + 12j, 14, .6), cut(blade(12 + 6j, -50), -7 + 12j, 8, .8, -60),
     cut(blade(15 + 3j, -100), -6 + 12j, 4, 1, -70, face="calm"),
     *tween((0, replace(GRASP, drawn=14, lean=4, twist=1.3, nod=0, face="calm")),
            (2, replace(GRASP, drawn=10, lean=5, twist=1.2, face="shut")),
            (5, replace(GRASP, drawn=4, lean=8, twist=1, face="shut"))),
     replace(GRASP, lean=13, face="shut", sink=1), replace(GRASP, lean=9, face="calm", nod=4),
     Upper(Hand(14j), HILT, 5, -.4)])

FALLING = Clip(
    tween((0, Legs(-2 - 21j, -9, 7)), (2, Legs(-3 - 21j, -9, 10 - 4j, 0, 10, 1)), (3, Legs(-19j, -9, 15 - 2j, 0, -15)),
          (4, Legs(3 - 16j, -9, 17, 0, 0, -8 - 2j)), (6, Legs(3 - 15j, -9, 17, 0, 0, -7 - 4j)),
          (8, Legs(2 - 16j, -9, 17, 0, 0, -3)), (11, Legs(1 - 19j, -6 - 1j, 17, 20, 0, -1))),
    [cut(blade(-10 - 9j, -135, -1), 8 + 8j, -8, -.8, -35), cut(blade(-13 - 6j, -155, -1), 12 + 5j, -15, -1.2),
     cut(blade(-14 - 4j, -166, -1), 13 + 4j, -17, -1.3), cut(blade(11 - 9j, -80), 8 + 8j, 8, .6, 75),
     *tween((0, cut(blade(14 + 8j, 18), -20 + 7j, 34, 1, nod=5, face="shout")),
            (1, cut(blade(11 + 11j, 28), -21 + 2j, 42, 1.2, nod=9, face="shout")),
            (3, cut(blade(9 + 12j, 30), -21 + 0j, 44, 1.2, nod=9)),
            (4, cut(blade(9 + 12j, 30), -21 + 2j, 41, 1, nod=7)),
            (7, cut(blade(8 + 13j, 30), -15 + 11j, 24, .6)))])

RISING = Clip(
    tween((0, Legs(-17j, -11, 11)), (2, Legs(-2 - 14j, -8 - 1j, 11, 30, 0, 1)), (3, Legs(1 - 16j, -8 - 1j, 11, 35)),
          (4, Legs(4 - 22j, -5 - 2j, 11, 60, 0, -7 + 1j)), (6, Legs(4 - 24j, -3 - 5j, 11 - 1j, 80, 25, -6 - 3j)),
          (8, Legs(3 - 23j, -3 - 4j, 11, 70, 0, -3 - 2j)), (11, Legs(-20j, -3, 12, 0, 0, -1))),
    [cut(blade(-6 + 12j, 160), 3 + 9j, 32, 0), cut(blade(-16 + 5j, 186), 9 + 7j, 42, -1, nod=9),
     cut(blade(-18 + 3j, 194), 10 + 7j, 46, -1.3, nod=9), cut(blade(5 + 14j, 30), 2 + 9j, 28, 0),
     *tween((0, cut(blade(15 - 1j, -36), -13 + 10j, 4, 1, nod=-8, face="shout")),
            (1, cut(blade(14 - 3j, -46), -13 + 11j, -8, 1.2, nod=-12, face="shout")),
            (3, cut(blade(13 - 6j, -56), -12 + 12j, -14, 1.2, nod=-12)),
            (4, cut(blade(13 - 6j, -60), -11 + 12j, -12, 1, nod=-9)),
            (7, cut(blade(13 + 1j, -48), -8 + 13j, 2, .8)))])

SLAM = Upper(blade(12 + 9j, 16), Hand(9 + 9j), 54, 1, 12, "shout")
FINISHER = Clip(
    tween((0, Legs(-1 - 16j, -9, 7)), (1, Legs(-25j, -5 - 3j, 8 - 9j, 70, 40, 2 + 2j)),
          (2, Legs(-31j, -2 - 14j, 10 - 19j, 80, 40, 4 - 2j)), (3, Legs(-33j, -7 - 19j, 13 - 20j, 110, 40, -4 - 3j)),
          (4, Legs(1 - 27j, -7 - 14j, 20 - 10j, 100, 0, -6 - 6j)), (5, Legs(4 - 12j, -4 - 1j, 26, 50, 0, -9 - 6j)),
          (7, Legs(3 - 10j, -4 - 1j, 26, 50, 0, -8 - 3j)), (11, Legs(1 - 12j, -4 - 1j, 26, 50, 0, -2)),
          (14, Legs(1 - 18j, 3 - 2j, 26, 30, 0, -1))),
    [cut(blade(-12 + 8j, 170), 9 + 7j, 30, -1, nod=8), cut(blade(12 + 4j, -8), -11 + 6j, 6, 1.3, face="away"),
     cut(blade(-3 - 12j, -135, -1), -1 - 10j, -12, 0, -80, face="front"),
     cut(blade(-9 - 9j, 160, -1), -7 - 10j, -28, -.5, -50, -10), cut(blade(11 - 9j, -70), 8 - 7j, 16, .8, 95),
     *tween((0, SLAM), (1, replace(SLAM, near=blade(11 + 9j, 14), lean=62)),
            (4, replace(SLAM, near=blade(11 + 9j, 13), lean=60, face="fierce")),
            (6, replace(SLAM, near=blade(11 + 11j, 18), lean=52, face="fierce")),
            (9, cut(blade(10 + 12j, 26), -4 + 12j, 26, .8)))])

LUNGE = Legs(4 - 17j, -15 - 3j, 15, 75, 0, -10 - 3j)
EXTENDED = cut(blade(18 + 1j, 0), -22 + 2j, 42, 1.4, face="shout")
THRUST = Clip(
    tween((0, Legs(-18j, -9 - 3j, 6, 60, 0, -6)), (2, Legs(-2 - 16j, -10 - 1j, 5 - 6j, 40, 30, -4)),
          (3, Legs(2 - 17j, -15 - 2j, 11 - 6j, 70, 10, -8)), (4, replace(LUNGE, near=-16 - 7j, far=17 - 3j)),
          (6, replace(LUNGE, near=-16 - 5j, far=17 - 2j, wind=-10 - 6j)), (7, LUNGE),
          (8, Legs(4 - 15j, -14 - 1j, 15, 45, 0, -5)), (11, Legs(1 - 19j, -11, 12, 0, 0, 0))),
    [replace(GRASP, lean=32, drawn=6), cut(blade(-7 + 7j, -3), 12 + 4j, 20, -1),
     cut(blade(-11 + 5j, 0), 13 + 3j, 16, -1.4), cut(blade(2 + 5j, 0), 1 + 8j, 32, 0),
     *tween((0, EXTENDED), (3, replace(EXTENDED, lean=48)), (4, replace(EXTENDED, lean=46, face="fierce")),
            (7, cut(blade(12 + 8j, 10), -16 + 10j, 22, .8)))])

SWINGS = {"first": FALLING, "second": RISING, "third": FINISHER, "thrust": THRUST}

# Her legs through each third of a swing in the air: gathered, flung out against the blade, and let go.
TUCKED, LOOSE = Legs(-23j, -4 - 11j, 6 - 12j, 75, 40, -3), Legs(-23j, -9 - 7j, 6 - 7j, 80, 40, -5 - 3j)
KICKED = Legs(1 - 22j, -16 - 10j, 7 - 12j, 110, 50, -7 - 3j)
IN_AIR = {
    "first": [TUCKED, KICKED, LOOSE],
    "second": [replace(TUCKED, hip=-20j), Legs(2 - 24j, -8 - 2j, 8 - 13j, 85, 45, -6 + 1j), LOOSE],
    "third": [replace(TUCKED, hip=-25j, near=-6 - 15j), replace(KICKED, hip=-20j, near=-19 - 14j, wind=-9 - 6j), LOOSE],
    "thrust": [replace(TUCKED, hip=-20j, near=-6 - 7j, far=6 - 8j),
               replace(LUNGE, near=-16 - 9j, far=9 - 6j, far_toe=40),
               replace(LOOSE, hip=2 - 19j, near=-12 - 4j, far=7 - 3j)],
}


def low_cut(near: Hand, far: Point, lean: float, twist: float, smear: float = 0, face: str = "fierce") -> Upper:
    return replace(cut(near, far, lean, twist, smear, face=face), sink=1)


# With no room overhead, her blade stays flat.
LOW = {
    "draw": [replace(GRASP, lean=54, sink=1, drawn=drawn) for drawn in (0, 7, 13)]
    + [low_cut(blade(11 + 5j, 186), -9 + 9j, 48, 1)],
    "first": tween((0, low_cut(blade(-7 + 1j, -172, -1), 9 + 8j, 46, -.6)),
                   (2, low_cut(blade(-14 + 0j, -172, -1), 11 + 7j, 44, -1.3)),
                   (3, low_cut(blade(6 + 1j, -28), 4 + 9j, 50, 0)),
                   (4, low_cut(blade(16 + 6j, 8), -23 + 2j, 60, 1.3, face="shout")),
                   (7, low_cut(blade(13 + 8j, 12), -23 + 0j, 64, 1.3)),
                   (11, low_cut(blade(11 + 9j, 12), -9 + 9j, 52, .6))),
    "second": tween((0, low_cut(blade(-4 + 11j, 174), 7 + 9j, 56, 0)),
                    (2, low_cut(blade(-15 + 8j, 178), 10 + 8j, 60, -1.3)),
                    (3, low_cut(blade(7 + 11j, 10), 2 + 9j, 56, 0)),
                    (4, low_cut(blade(16 + 2j, -16), -21 + 6j, 50, 1.3, face="shout")),
                    (7, low_cut(blade(15 - 1j, -26), -21 + 7j, 45, 1.3)),
                    (11, low_cut(blade(12 + 6j, -8), -9 + 9j, 48, .6))),
    "third": [low_cut(blade(13 + 6j, 0), -9 + 9j, 50, 1), low_cut(blade(2 + 6j, 178), 9 + 6j, 46, 1.3, face="away"),
              low_cut(blade(-14 + 4j, 184), 11 + 6j, 45, -1.3, face="front"),
              low_cut(blade(-15 + 1j, 192, -1), 12 + 6j, 44, -1.4), low_cut(blade(5 + 2j, -24), 4 + 6j, 52, 0),
              *tween((0, low_cut(blade(16 + 6j, 6), 12 + 7j, 66, 1.3, face="shout")),
                     (5, low_cut(blade(14 + 7j, 9), 10 + 9j, 70, 1.3)),
                     (9, low_cut(blade(11 + 9j, 12), -6 + 10j, 52, .6)))],
}
LOW["thrust"] = [replace(pose, near=replace(pose.near, at=pose.near.at.real + 5j), lean=46 + pose.lean / 4, sink=1)
                 for pose in THRUST.upper]
LOW["sheathe"] = [low_cut(blade(12 + 8j, 8), -9 + 9j, 50, .8), low_cut(blade(13 + 5j, -22), -9 + 9j, 48, 1, -30),
                  *[replace(GRASP, lean=50, sink=1, drawn=drawn, face=face) for drawn, face in
                    ((17, "calm"), (14, "calm"), (10, "shut"), (7, "shut"), (4, "shut"), (0, "shut"), (0, "calm"))]]
