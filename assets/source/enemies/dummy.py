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


def draw(lean: float, nod: float, milliseconds: int) -> Frame:
    """The post bends, so the body leans further than its foot."""
    c = Cell(80, 64)
    waist = FEET - 3j + heading(lean * .6 - 90) * 12
    neck = waist + heading(lean - 90) * 17
    part(c, c.capsule(FEET - 2j, waist, 1.8, 1.8), "opq")
    c.stamp(BASE, 7 + 4j, FEET)
    c.stamp(BODY, 13 + 17j, waist, lean)
    c.stamp(HEAD, 6 + 12j, neck, lean + nod)
    crown = neck + heading(lean + nod - 90) * 12
    return Frame(finish(c), milliseconds, {"origin": FEET, "head": crown, "glint": crown})


def wobble(ticks: int, frames: int, degrees: float, swings: float) -> list[Frame]:
    def at(t: float) -> Frame:
        size, phase = -degrees * exp(-1.5 * t) * (1 - t ** 3), pi * swings * t
        return draw(size * cos(phase), size * .7 * sin(phase), round(ticks / frames * 1000 / 60))
    return [at(frame / frames) for frame in range(frames)]


def animations(tuning: Table) -> dict[str, list[Frame]]:
    kind = tuning["dummy"]
    return {"idle": [draw(0, nod, 400) for nod in (0, 6, 0, -6)],
            "hurt": wobble(kind["hurt"], 7, 26, 2.4),
            "stagger": wobble(kind["stagger"], 16, 44, 5)}
