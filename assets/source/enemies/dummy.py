"""The training dummy: a sheaf of straw on a springy post."""
from math import cos, exp, pi, sin

from enemies.shapes import Cell
from enemies.tuning import Table
from figures.rig import finish, part
from pixels.atlas import Frame
from pixels.canvas import heading

FEET = 40 + 60j
HEAD = """
    ....r.l.r...
    ....qrlr....
    .....hi.....
    ...pqrrrr...
    ..pqrrCCCr..
    .pqrrrCCCCr.
    .pqrorCorCr.
    .pqrrorCorr.
    .pqqrrrrrrr.
    .opqrpopopr.
    ..opqqrrrq..
    ...oppqqp..."""
BODY = """
    ..........hiijji..........
    .r......pqghiiihrl......l.
    qrq..opqqrqrhirlrlrqp..rlr
    .qrhpqqqrqrrrhrrlrrrqqirl.
    qqphoppqqqrCCCCCrlrqppirrr
    .p....opqrCiiiiiCrrq....q.
    .......pqCiiCCCiiCr.......
    .......pqCiCCjCCiCl.......
    .......pqCiCjjjCiCr.......
    .......oqCiCCjCCiCr.......
    .......opCiiCCCiiCq.......
    .......opqCiiiiiCrq.......
    ........pqqCCCCCrr........
    ........opqrqrrlrq........
    ........noopopopop........
    ........opqqrqrrlr........
    .......opqpqrqrlrrl.......
    .......pqpqqrqrrqlr.......
    ......opqpqpqrqrqrlr......
    ......p.qp.qq.qr.r.r......
    ........p..p...q.........."""
BASE = "....tuuvv..... ..sttuuuvvu... .sstttuutuuvu. ssstsstttstuut"
STRAWS = ((-150, 30), (-115, 26), (-70, 24), (-35, 20), (-175, 22))  # the direction of each, and how far it flies


def draw(lean: float, nod: float, milliseconds: int, burst: float = 0) -> Frame:
    """The post bends, so the body leans further than its foot. Straws fly while `burst` runs from 0 to 1."""
    c = Cell(80, 64)
    waist = FEET - 3j + heading(lean * .6 - 90) * 12
    neck = waist + heading(lean - 90) * 17
    part(c, c.capsule(FEET - 2j, waist, 1.8, 1.8), "opq")
    c.stamp(BASE, 7 + 4j, FEET)
    c.stamp(BODY, 13 + 17j, waist, lean)
    c.stamp(HEAD, 6 + 12j, neck, lean + nod)
    crown = neck + heading(lean + nod - 90) * 12
    finish(c)
    for direction, distance in STRAWS if 0 < burst < 1 else ():
        straw = FEET - 26j + heading(direction) * (6 + distance * burst ** .6) + 16j * burst ** 2
        c.fill(c.line(straw, straw + heading(direction + 400 * burst) * (4 - 2 * burst)), "l")
    return Frame(c, milliseconds, {"origin": FEET, "head": crown, "glint": crown})


def wobble(ticks: int, frames: int, degrees: float, swings: float) -> list[Frame]:
    def at(t: float) -> Frame:
        size, phase = -degrees * exp(-1.5 * t) * (1 - t ** 3), pi * swings * t
        return draw(size * cos(phase), size * .7 * sin(phase), round(ticks / frames * 1000 / 60), (t * ticks + 1) / 14)
    return [at(frame / frames) for frame in range(frames)]


def animations(tuning: Table) -> dict[str, list[Frame]]:
    kind = tuning["dummy"]
    return {"idle": [draw(0, nod, 400) for nod in (0, 6, 0, -6)],
            "hurt": wobble(kind["hurt"], 7, 26, 2.4),
            "stagger": wobble(kind["stagger"], 16, 44, 5)}
