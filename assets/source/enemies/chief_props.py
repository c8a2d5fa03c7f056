"""What shares the chief's scenes: his camp stool, his fallen helmet, the trail of his glaive, and dust."""
from math import pi, sin

import numpy as np

from enemies.chief_armour import HELMET
from enemies.props import Props, Stage, draw_gust, draw_whirl
from enemies.shapes import Cell, unit
from enemies.strands import Chain
from figures.rig import finish, part
from pixels.canvas import Point, edge, grow, heading
from pixels.palette import DARKER

ACCENT = 20  # the frame of `entrance` in which the glaive strikes the floor
LANDING = 19  # the frame of `death` in which his knee does
# The ends of each stick of the stool, its colours, and where it flies when the stool bursts.
STICKS = ((-13 - 1j, 9 - 15j, "pqr", -48 - 46j), (9 - 1j, -13 - 15j, "pqr", -66 - 30j),
          (-15 - 16j, 11 - 16j, "hij", -58 - 66j))


def draw_plume(c: Cell, chain: Chain) -> None:
    """A barred feather, widest two thirds of the way along."""
    widths = .6 + .95 * np.sin(np.pi * np.linspace(0, 1, len(chain)) ** 1.3)
    vane = np.logical_or.reduce([c.capsule(chain[i], chain[i + 1], widths[i], widths[i + 1])
                                 for i in range(len(chain) - 1)]) | c.line(*chain)
    c.remap(grow(vane), DARKER)
    c.fill(vane, "r")
    c.fill(edge(vane, 0, -1), "l")
    for before, at in zip(chain[1:], chain[2:-2]):
        across = unit(at - before) * (.6 + 2j)
        c.fill(c.capsule(at - across, at + across, .7, .7) & vane, "o")
    c.fill(c.line(*chain[-3:]), "D")


def draw_helmet(c: Cell, floor: Point, frame: int) -> None:
    """It is struck off in frame 1 of `death`, flies back, bounces once, and lies with its plumes on the floor."""
    flight, bounce = min(1, frame / 12), min(1, max(0, frame - 12) / 5)
    lift = 170 * flight * (1 - flight) + 6 * sin(pi * bounce)
    at = floor - 18 - 66j + (-32 + 60j) * flight - 5 * bounce - 1j * lift
    degrees = -30 - 50 * flight + 65 * bounce
    helmet = Cell(c.w, c.h)
    droop = min(1, frame / 20) ** 2
    for start, curl in ((-68, 150), (-94, 135)):
        ways = np.radians(degrees + start - curl * (.35 + .65 * droop) * np.linspace(0, 1, 14) ** (1 - droop * .3))
        chain = at + heading(degrees) * (1 - 5j) + np.cumsum([0, *np.exp(1j * ways) * 3.8])
        draw_plume(helmet, chain.real + 1j * np.minimum(chain.imag, floor.imag - 2))
    helmet.stamp(HELMET, 10 + 8j, at, degrees)
    helmet.fill(grow(helmet.solid) & ~helmet.solid, "0")
    c.blit(helmet)


def draw_stool(c: Cell, floor: Point, burst: float = 0) -> None:
    """`burst` runs from 0, when it is whole, to 1, when its last splinter has gone."""
    stool = Cell(c.w, c.h)
    for start, end, tones, flight in STICKS:
        middle = floor + (start + end) / 2 + flight * burst + 44j * burst ** 2
        half = (end - start) / 2 * heading(flight.real * burst * 7) * (1 - burst) ** .8
        part(stool, stool.capsule(middle - half, middle + half, 1.6 - burst, 1.6 - burst), tones)
        for tip in (middle - half, middle + half):
            stool.fill(stool.disc(tip, 1.6 - burst), "l")
    c.blit(finish(stool))


def entrance(stage: Stage) -> None:
    """The shock of the glaive's butt bursts the stool, so none is left when the fight starts."""
    since = stage.index - ACCENT
    if 9 <= stage.index <= 16:
        draw_whirl(stage.behind, stage.held(-stage.held.pose.slide), 47, 15, stage.held.pose.aim, 130)
    if 0 <= since < 6:
        draw_stool(stage.front, stage.feet, (since + 2) / 8)
    butt = stage.feet + 25
    if since >= 0:
        draw_gust(stage.behind, butt, since / 8, 60)
    if 0 <= since < 2:
        for degrees, length in ((-168, 30), (-140, 20), (-115, 26), (-65, 26), (-40, 20), (-12, 30)):
            way = heading(degrees) * length
            ray = stage.front.capsule(butt + way * (.15 + since * .6), butt + way * (1 + since * .3), 1.7 - since, .4)
            stage.front.fill(ray, "Em"[since])


def death(stage: Stage) -> None:
    if stage.index > 0:
        draw_helmet(stage.behind, stage.feet, stage.index)
    if stage.index >= LANDING:
        draw_gust(stage.behind, stage.feet - 6, (stage.index - LANDING) / 7, 48)


def kneeling(stage: Stage) -> None:
    draw_helmet(stage.behind, stage.feet, frame=99)


PROPS: Props = {"entrance": entrance, "death": death, "kneeling": kneeling}
