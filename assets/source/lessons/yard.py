"""The training yard of a mountain school. She plays in front of its wall, so the wall is plain and of middle value."""
import numpy as np

from lessons import study
from lessons.marks import BLOSSOM
from pixels.atlas import Frame
from pixels.canvas import HEIGHT, WIDTH, Canvas, edge, grow, shift
from pixels.noise import bands, value
from scenery import flora, sky
from scenery.brush import area, beam, form, masonry, paint, recoloured, seeded, shadow, warm
from scenery.carving import stroke
from scenery.fixtures import HANG, lantern, standard
from scenery.great_trees import trunk
from scenery.peaks import cloud_sea, far_temple, far_waterfall, forest, ridge, sink, skyline, stacked
from scenery.tableaux import one_screen
from scenery.wayside import tumbling
from story.sketch import Sketch

FLOOR, WALL_TOP = 296, 218
SUN = 384 + 166j
GATE = 384 + 265j  # the centre of the moon gate
PIERS = (186, 288, 480, 582)
LANTERN_HOOK, BANNER_HOOK = 122 + 188j, 282 + 134j
LIFE_FRAMES = 24
FRET = "4444444442 4222222242 4244444242 4242224242 4242444242 4242222242 4244444442 4222222222 4444444444"


def distance() -> Canvas:
    heavens = sky.sky("0123456789AB", (1.2, 2.2, 4.2, 7, 9.4), SUN, 4, 100)
    sky.stars(heavens, 60, 50, "579")
    sky.disc(heavens, SUN, 40, "CD")
    far = ridge([(250, 132, 17), (312, 164, 12), (452, 158, 13), (500, 128, 18)], 9, 0, 61)
    near = stacked(ridge([(30, 62, 32), (112, 104, 22)], 6, 6, 62, 1.3, 1),
                   ridge([(622, 72, 32), (544, 112, 25)], 6, 6, 65, 1.3))
    far_temple(near, 544 + 114j, 5, 7, "4", "l")
    sink(near, 9, 160, 70)
    far_waterfall(near, 536, 150, 220, "9AC")
    halls = Canvas(near.w, HEIGHT)
    for foot, storeys, half in ((318 + 208j, 2, 14), (458 + 210j, 3, 11), (488 + 212j, 1, 18)):
        far_temple(halls, foot, storeys, half, "7", "C")
    valley = ridge([(362, 246, 9), (410, 238, 10)], 8, 4, 66)  # seen through the moon gate
    return one_screen(stacked(heavens, sky.clouds("235", "457", "68A", 7), sink(skyline(172, 10, 3), 11, 190, 30),
                              sink(far, 11, 168, 50), cloud_sea(204, 10, 5, 11), near, halls,
                              sink(forest(208, 8, 4), 10, 214, 18), sink(valley, 9, 256, 26),
                              cloud_sea(277, 9, 5, 12, 1), forest(280, 7, 9)))


def ginkgo() -> Canvas:
    c, rng = Sketch(220, 180), seeded(6)
    mounds = ((96 + 30j, 32), (52 + 52j, 28), (142 + 50j, 30), (100 + 66j, 22), (168 + 84j, 22), (40 + 86j, 22))
    for at, span in mounds:
        flora.crown(c, at + 9j, span * 1.05, "3", rng)
    trunk(c, [([108 + 184j, 114 + 150j, 96 + 120j, 102 + 90j], 10, 7), ([102 + 94j, 106 + 60j, 96 + 34j], 6, 2),
              ([104 + 122j, 126 + 100j, 146 + 108j, 168 + 88j], 5, 2), ([102 + 98j, 126 + 80j, 142 + 54j], 4, 2),
              ([102 + 110j, 76 + 92j, 54 + 56j], 5, 2), ([80 + 92j, 60 + 100j, 40 + 88j], 3, 2)], "223345", 5)
    for at, span in mounds:
        for down in np.linspace(.5, -.4, span * 3 // 4):
            place = at + span * complex(rng.uniform(-1, 1) * (.85 - abs(down - .15)), down)
            flora.crown(c, place, rng.uniform(8, 12), "opxk" if down > .3 else "pxkl" if down > 0 else "xklm", rng)
    return c


def old_pine() -> Canvas:
    tree = flora.pine(190, 200, [168 + 200j, 174 + 160j, 154 + 124j, 166 + 84j, 142 + 52j, 128 + 26j], 8,
                      [(5, 120 + 20j, 27), (4, 84 + 46j, 22), (3, 184 + 56j, 22), (2, 118 + 116j, 23),
                       (5, 166 + 26j, 17)])
    return recoloured(tree, "abcdn6", "1abc17")


def draw_lattice_window(c: Canvas, x: int) -> None:
    across, down = abs(c.x - x), abs(c.y - 254)
    reach = np.maximum(np.maximum(across, down), (across + down) * .7)
    form(c, reach < 13.5, "567", "5", 1)
    c.fill(reach < 10.5, "5")
    c.fill((reach < 10.5) & (((c.x - x + c.y - 254) % 6 == 0) | ((c.x - x - c.y + 254) % 6 == 0)), "6")
    c.fill(edge(reach < 10.5, 0, -1), "4")


def draw_coping(c: Canvas, top: np.ndarray) -> None:
    down = c.y - top
    paint(c, (down >= 0) & (down < 10), "3456", np.array((3, 2, 2, 1))[c.x % 4] - (down % 4 == 1))
    for row, colour in ((0, "A"), (1, "5"), (2, "4"), (10, "4"), (11, "3"), (12, "4")):
        c.fill(down == row, colour)
    c.fill((down == 9) & (c.x % 4 < 2), "7")


def wall() -> Canvas:
    """Its coping rises in a wave over the moon gate."""
    c = Canvas()
    top = np.round(WALL_TOP - 4.5 * (1 + np.cos(np.pi * np.minimum(abs(c.x - GATE.real) / 72, 1))))
    down = c.y - top
    stain = 5 * value(c.x / 2.5, c.y / 18, 5)
    paint(c, down > 0, "56", down + stain * .5 > 17)
    worn = (value(c.x / 15, c.y / 8, 12) > .66) & (down > 24) & (abs(c.x - GATE.real) > 90)
    masonry(c, worn, "5666", 10, 4)
    masonry(c, c.y >= FLOOR - 14, "4556", 20, 7)
    c.rect(0, FLOOR - 15, WIDTH, 1, "7")
    for x in PIERS:
        pier = area(c, x - 5, WALL_TOP, 11, FLOOR)
        c.fill(grow(pier), "5")
        masonry(c, pier, "5666", 11, 6)
        c.fill(edge(pier, 1 if x < GATE.real else -1, 0), "7")
    for x in (237, 531):
        draw_lattice_window(c, x)
    draw_coping(c, top)
    ring, hole = c.oval(GATE, 41.5, 41.5), c.oval(GATE, 36.5, 36.5)
    form(c, ring, "578", "4", 1)
    c.fill(ring & (np.angle(c.x + 1j * c.y - GATE) % (np.pi / 12) < .03), "5")
    c.fill(grow(grow(hole)), "4")
    c.fill(grow(hole), "B")
    c.fill(hole, ".")
    return c


def draw_planting(c: Canvas) -> None:
    """In the wall's own tones, so that none of it is taken for a prop."""
    for x, length in ((150, 30), (500, 22), (296, 16)):
        c.blit(flora.vines(30, length, 5, "455", x), complex(x, WALL_TOP + 12))
    rng = seeded(2)
    for x in (140, 176, 196, 280, 299, 352, 418, 470, 491, 572, 594, 630):
        flora.tuft(c, complex(x, FLOOR), rng.uniform(4, 8), "445", rng)


def draw_terrace(c: Sketch) -> None:
    below = c.y >= FLOOR
    masonry(c, below, "1223", 40, 14, 3)
    c.fill(below & (value(c.x / 3, c.y / 2, 8) > .72), "2")
    c.rect(0, FLOOR, WIDTH, 26, "2")
    c.weave(area(c, 0, FLOOR + 12, WIDTH, 9), FRET, (FLOOR + 12) * 1j, 1j)
    for row, colour in ((9, "0"), (10, "1"), (23, "4"), (24, "3"), (25, "0")):
        c.rect(0, FLOOR + row, WIDTH, 1, colour)
    for x in range(32, WIDTH, 96):
        form(c, area(c, x - 6, FLOOR + 11, 13, 15), "234", "1", 1)
        c.put("..545.. .54.45. 54.q.43 4.qrp.3 44.p.33 .43.33. ..333..", complex(x - 3, FLOOR + 15))
    slabs = area(c, 0, FLOOR, WIDTH, 9)
    paint(c, slabs, "34568", np.interp(c.y - FLOOR, (1, 2, 3, 7, 8), (4.5, 3.5, 2.6, 1.9, .5))
          + value(c.x / 7, c.y / 1.5, 2) * .45)
    joints = slabs & (c.x % 48 == 8)
    c.fill(joints, "2")
    c.fill(shift(joints, 1, 0) & (c.y < FLOOR + 7), "6")
    c.rect(0, FLOOR, WIDTH, 1, "B")
    c.fill((c.y == FLOOR) & (abs(c.x - GATE.real) < 60 + 30 * value(c.x / 5, 0., 1)), "D")
    shadow(c, bands((c.y - FLOOR - 30) / 30 + .2 * value(c.x / 30, c.y / 9, 4), .4) > 0)
    for x, width, length in ((118, 26, 24), (436, 20, 16), (556, 34, 30)):
        c.blit(flora.vines(width, length, width // 5, "bcd", x), complex(x, FLOOR + 8))
    rng = seeded(9)
    for x in rng.normal(190, 46, 22):
        c.put(str(rng.choice(("kl", "qk", "lk .q", "q"))), complex(x, FLOOR + rng.integers(0, 3)))
    for x, y in ((8, 338), (30, 346), (-2, 354), (54, 354), (24, 362), (78, 362), (632, 336), (610, 346), (640, 352),
                 (586, 356), (614, 362), (562, 364)):
        for _ in range(5):
            flora.crown(c, complex(x + rng.uniform(-10, 10), y + rng.uniform(-4, 4)), rng.uniform(7, 11), "0abc", rng)


def draw_banner_pole(c: Canvas) -> None:
    form(c, area(c, BANNER_HOOK.real + 9, BANNER_HOOK.imag - 12, 3, 100), "348", "", 1)
    beam(c, BANNER_HOOK - 9 - 2j, BANNER_HOOK + 14 - 2j, .6, "334")
    form(c, stroke(c, [BANNER_HOOK + 10 - 13j, BANNER_HOOK + 10 - 19j], 1.8, .4), "pqr", "1", 1)


def yard() -> Canvas:
    c = Sketch(WIDTH, HEIGHT)
    c.blit(distance())
    c.blit(ginkgo(), 66 + 54j)
    c.blit(old_pine(), 452 + 36j)
    draw_banner_pole(c)
    c.blit(wall())
    draw_planting(c)
    study.draw(c, FLOOR)
    draw_terrace(c)
    warm(c, LANTERN_HOOK + (HANG + 6) * 1j, 24, 1)
    return c


def life(turn: float) -> Canvas:
    """All of it is near the ginkgo, so that the trimmed frame is small and quick to draw."""
    c, phase = Canvas(), 2 * np.pi * turn
    c.blit(standard(48, "hij", Canvas.typed(BLOSSOM), 0, phase * 3), BANNER_HOOK - 14)
    lamp = lantern(phase)
    c.blit(recoloured(lamp, "klm", "lmD") if np.sin(phase * 5) > .3 else lamp, LANTERN_HOOK - 8)
    leaves = tumbling("qkl")
    for index, start in enumerate((226 + 146j, 200 + 128j, 166 + 136j, 240 + 150j)):
        fallen = (turn + index * .27) % 1
        at = start + complex(-22 * fallen + 5 * np.sin(fallen * 9 + index), (WALL_TOP - start.imag) * fallen)
        c.blit(leaves[int(fallen * 18) % len(leaves)], at)
    c.fill(c.y >= WALL_TOP, ".")  # the leaves fall behind the wall
    return c


def animations() -> dict[str, list[Frame]]:
    return {"yard": [Frame(yard(), anchors={"origin": 0j})],
            "life": [Frame(life(index / LIFE_FRAMES), 130, {"origin": 0j}) for index in range(LIFE_FRAMES)]}
