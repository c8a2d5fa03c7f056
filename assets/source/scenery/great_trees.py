"""Trees that are landmarks."""
from collections.abc import Sequence

import numpy as np

from pixels.canvas import Canvas, Point
from pixels.noise import value
from scenery import flora
from scenery.brush import form, sagging, seeded
from scenery.carving import carve, curve, stroke
from scenery.piece import Fixture, Piece, still

Limb = tuple[Sequence[Point], float, float]  # its path, and its radius at each end


def trunk(c: Canvas, limbs: Sequence[Limb], tones: str, radius: int) -> None:
    wood = np.logical_or.reduce([stroke(c, *one) for one in limbs])
    twist = c.x + 7 * value(c.x / 40, c.y / 26, 2)
    carve(c, wood, tones, radius, abs(value(twist / 4.5, c.y / 30, 5)) * 3)


def wishing_tree() -> Piece:
    """A ginkgo in autumn, on which travellers have tied red ribbons."""
    c, rng = Canvas(352, 256), seeded(4)
    clouds = [(176 + 34j, 46), (110 + 52j, 42), (242 + 50j, 44), (58 + 88j, 38), (298 + 86j, 38), (150 + 78j, 32),
              (214 + 88j, 30), (96 + 112j, 28), (262 + 120j, 30), (34 + 128j, 22), (322 + 128j, 20)]
    for at, span in clouds:
        flora.crown(c, at + 12j, span * 1.05, "o", rng)
    trunk(c, [([176 + 262j, 182 + 210j, 168 + 170j, 176 + 130j], 25, 14),
              ([172 + 160j, 140 + 124j, 96 + 134j, 36 + 130j], 11, 2),
              ([178 + 166j, 214 + 128j, 262 + 142j, 320 + 130j], 11, 2),
              ([172 + 140j, 140 + 100j, 108 + 60j], 9, 3), ([178 + 136j, 196 + 96j, 240 + 60j], 10, 3),
              ([174 + 130j, 170 + 80j, 178 + 40j], 7, 3), ([110 + 130j, 84 + 110j, 60 + 92j], 4, 2),
              ([244 + 136j, 280 + 112j, 296 + 90j], 4, 2), ([166 + 226j, 152 + 252j, 120 + 257j], 11, 3),
              ([190 + 226j, 202 + 252j, 236 + 257j], 11, 3)], "nnoopq", 11)
    for at, span in clouds:
        for down in np.linspace(.5, -.4, span * 2 // 3):
            place = at + span * complex(rng.uniform(-1, 1) * (.85 - abs(down - .15)), down)
            flora.crown(c, place, rng.uniform(9, 15), "opqk" if down > .25 else "pqkl" if down > -.05 else "qklm", rng)
    for y in (186, 190):
        form(c, stroke(c, sagging(complex(156, y), complex(194, y - 3), 4, 5), 1.6, 1.6), "ghi", "n", 1)
    ribbons: list[Fixture] = [("ribbon" if i % 3 else "wish", complex(x, 135 + i * 5 % 6)) for i, x in enumerate(
        (30, 46, 60, 78, 92, 108, 122, 138, 214, 228, 244, 258, 274, 290, 304, 320))]
    return still(c, *ribbons, ("ribbon", 166 + 193j), ("ribbon", 186 + 191j))


def crane_pine() -> Piece:
    """It leans over the duel from one side, and leaves the ground clear."""
    c, rng = Canvas(384, 240), seeded(2)
    pads = [(60 + 66j, 34), (128 + 34j, 42), (206 + 46j, 38), (178 + 88j, 24), (272 + 70j, 36), (338 + 100j, 30),
            (250 + 116j, 22), (30 + 122j, 22)]
    for at, span in pads:
        flora.needles(c, at + 8 + 7j, span * .9, "aab", rng)
    trunk(c, [([52 + 246j, 70 + 204j, 40 + 164j, 84 + 122j, 124 + 92j], 16, 9),
              ([122 + 94j, 160 + 62j, 200 + 110j, 250 + 84j, 290 + 112j, 340 + 106j], 9, 2),
              ([112 + 100j, 100 + 70j, 130 + 62j, 128 + 38j], 6, 2), ([104 + 78j, 84 + 84j, 60 + 70j], 4, 1.5),
              ([160 + 78j, 186 + 66j, 206 + 50j], 4, 1.5), ([240 + 92j, 256 + 86j, 272 + 74j], 3, 1.5),
              ([214 + 96j, 226 + 122j, 250 + 120j], 3, 1), ([60 + 150j, 44 + 136j, 28 + 126j], 4, 1.5),
              ([50 + 226j, 36 + 238j, 16 + 241j], 8, 2), ([64 + 224j, 78 + 238j, 100 + 241j], 8, 2)], "11nnopx", 7)
    for at, span in pads:
        for offset, part in ((-.45 + .12j, .6), (.45 + .1j, .6), (-.08j, .75)):
            flora.needles(c, at + span * offset, span * part, "abcd", rng)
    return still(c, ("crane_resting", 272 + 59j), ("chime", 300 + 109j), ("ribbon", 150 + 84j), ("ribbon", 160 + 84j))


def willow() -> Piece:
    c, rng = Canvas(176, 176), seeded(7)

    def strands(count: int, tones: str) -> None:
        for _ in range(count):
            out = rng.uniform(-1, 1)
            top = complex(88 + out * 50, 10 + out ** 2 * 26 + rng.uniform(0, 34))
            line = curve(top - out * 16 + 6j, top - 6j, top + out * 26 + 8j, top + out * 28 + rng.uniform(40, 84) * 1j)
            twig = c.line(*line)
            c.fill(twig | np.roll(twig, 1, 1) & (c.y % 4 < 2), tones[0])
            c.fill(twig & (c.y % 4 < 3) & (c.y < top.imag + 34), tones[1])

    strands(60, "ab")
    trunk(c, [([84 + 180j, 96 + 140j, 76 + 104j, 88 + 62j], 9, 4), ([84 + 100j, 60 + 70j, 50 + 44j], 4, 1),
              ([86 + 80j, 112 + 58j, 122 + 38j], 4, 1)], "11not", 5)
    strands(40, "bc")
    strands(26, "cd")
    return still(c, *[("withy", complex(x, 76 + x * 7 % 22)) for x in (18, 34, 52, 120, 138, 156)])


def variants() -> dict[str, Piece]:
    """More of the common trees, so that neighbours differ."""
    return {
        "pine_windswept": still(flora.pine(
            160, 112, [30 + 112j, 34 + 86j, 56 + 66j, 70 + 42j, 100 + 28j], 6,
            [(4, 112 + 22j, 30), (3, 58 + 28j, 20), (2, 118 + 60j, 24)])),
        "pine_slender": still(flora.pine(
            96, 176, [44 + 176j, 50 + 136j, 42 + 98j, 50 + 60j, 46 + 20j], 4.5,
            [(4, 46 + 16j, 16), (3, 70 + 46j, 16), (3, 24 + 58j, 14), (2, 68 + 88j, 17), (1, 24 + 116j, 12)])),
        "plum_white": still(flora.broadleaf(
            144, 112, [44 + 112j, 52 + 90j, 42 + 68j, 66 + 50j, 84 + 26j], 5,
            [(4, 88 + 20j, 20), (3, 40 + 30j, 18), (3, 116 + 50j, 19), (2, 20 + 62j, 13)], "78BCD")),
        "maple_leaning": still(flora.broadleaf(
            144, 128, [36 + 128j, 40 + 102j, 60 + 80j, 66 + 54j, 84 + 30j], 5.5,
            [(4, 84 + 24j, 27), (3, 36 + 46j, 22), (3, 114 + 54j, 22), (2, 104 + 84j, 15)], "ghijk")),
    }
