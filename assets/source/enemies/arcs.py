"""Weapon arcs, cut to the boxes of the tuning: gold where a shield will do, red where it will not."""
from collections.abc import Callable

import numpy as np

from enemies.shapes import Cell
from enemies.tuning import Table
from pixels.atlas import Frame

Field = np.ndarray
# A shape gives each pixel of the box a depth: 0 at its leading edge, 1 at its trailing one. `age` runs from 0 to 1.
Shape = Callable[[Cell, float], Field]
BLOCKABLE, UNBLOCKABLE = "EDmlk", "Dkjih"
BANDS = (.25, .45, .65, .85, 1)
OUTSIDE = 9.


def crescent(c: Cell, age: float) -> Field:
    """A downward cut, from the top of the box round its far side to the bottom. It thins from its tail."""
    level = c.h * .62
    rise = np.where(c.y < level, level, (c.h - level) / .72)
    place = (c.x + .5) / c.w + 1j * (c.y + .5 - level) / rise
    along = np.clip((np.degrees(np.angle(place)) + 90) / 148, 0, 1)
    body = np.clip((along - age * .45) / (1 - age * .45), 0, 1)
    thickness = (.4 - .3 * age) * np.sin(np.pi * body ** 1.6) + 1.3 / c.w
    depth = (1 - abs(place)) / thickness
    echo = (abs(abs(place) - .9 + thickness) < .6 / c.w) & (along > .12 + age * .4) & (along < .5 + age * .4)
    return np.where(echo, .7, np.where((depth >= 0) & (along >= age * .4), depth + age * .3, OUTSIDE))


def ring(c: Cell, age: float) -> Field:
    """A spin, seen from a little above. Its far side passes behind him."""
    place = (c.x + .5) / c.w * 2 - 1 + 1j * ((c.y + .5) / c.h * 2 - 1)
    behind_blade = (np.angle(place) / -np.pi / 2 + age * 1.25) % 1
    thickness = (.46 - .3 * behind_blade) * (1 - age * .35) * (.55 + .45 * abs(np.sin(np.angle(place))))
    depth = (1 - abs(place)) / thickness
    hidden = (place.imag < 0) & (abs(c.x - c.w / 2) < 15)
    return np.where((depth >= 0) & ~hidden, depth * .75 + behind_blade * .3 + (depth > 1), OUTSIDE)


def spearhead(c: Cell, age: float) -> Field:
    """The air parting round a thrust: an open wedge, so that the blade shows inside it."""
    back, out = 1 - (c.x + .5) / c.w, abs((c.y + .5) / c.h * 2 - 1)
    width = np.minimum(1, (back * 1.25) ** .55)
    depth = (width - out) / (.5 * (1 - back) ** 1.5 + .09)
    broken = (back > .5) & ((c.x + age * 50 + c.y * 5) % 17 < 4)
    return np.where((depth >= 0) & (depth < 1) & ~broken, depth * .55 + back * .44, OUTSIDE)


def eruption(c: Cell, age: float) -> Field:
    """Spikes of force from the floor, which lift off it as they fade."""
    place = (c.x + .5) / c.w * 2 - 1 + 1j * (c.h - c.y - .5) / c.h
    spike = abs(np.angle(place) / np.pi * 8 % 1 - .5) * 2
    outer = .42 + .62 * spike ** 1.5
    inner = .22 + age * .6
    depth = (abs(place) - inner) / np.maximum(outer - inner, 1e-3)
    return np.where(depth >= 0, depth + age * .15, OUTSIDE)


def shock(c: Cell, age: float) -> Field:
    """The air driven before a blunt blow: a bowed front, and streaks that leave the limb in view between them."""
    x, out = (c.x + .5) / c.w, abs((c.y + .5) / c.h * 2 - 1)
    depth = (1 - .42 * out ** 2.2 - x) / (.17 * (1 - age * .7) * (1 - out ** 2) + 1.5 / c.w)
    streak = np.isin(c.y, (1, c.h - 7, c.h - 2)) & (x > age * .6 + (1 - out) * .6 - .1) & (x < .5 + (1 - out) * .4)
    return np.where(streak, .8 - x * .7, np.where((depth >= 0) & (depth < 1), depth * .75 + age * .3, OUTSIDE))


def tusks(c: Cell, age: float) -> Field:
    """A charge: a blunt bow wave, torn into flames that stream back from it."""
    back, out = 1 - (c.x + .5) / c.w, abs((c.y + .5) / c.h * 2 - 1)
    behind_front = back - .55 * out ** 2.2
    tongue = abs(((c.y + age * 12) / 6) % 1 - .5) * 2
    length = .08 + (.12 + .5 * out ** 2) * tongue ** 1.5
    return np.where(behind_front >= 0, behind_front / length, OUTSIDE)


def needle(c: Cell, age: float) -> Field:
    """A quick thrust: a sharp wedge round the point, and streaks along the weapon."""
    back, out = c.w - c.x - .5, abs(c.y + .5 - c.h / 2)
    inside = (back * c.h / 54 + .6 - out) / (c.h / 16 * (3.4 - 2 * age) * np.clip(1.15 - back / 34, .01, 1))
    wedge = np.where((inside >= 0) & (inside < 1), inside * .5 + back / 80 + age * .2, OUTSIDE)
    start, end = np.where(c.y < c.h / 2, 26, 20) + age * 16, np.where(c.y < c.h / 2, c.w, c.w * .75)
    streak = (out == c.h // 4 + .5) & (back > start) & (back < end) & ((back + age * 30) % 26 > age * 12)
    return np.where(streak, .2 + back / c.w * .75, wedge)


def skim(c: Cell, age: float) -> Field:
    """Half a spin at ankle height, seen from a little above. It thins from its tail."""
    place = (c.x + .5) / c.w + 1j * ((c.y + .5) / c.h * 2 - 1)
    along = np.angle(place) / np.pi + .5
    thickness = (.12 + .3 * along) * (1 - age * .6)
    depth = (1.02 - abs(place)) / thickness
    return np.where((depth >= 0) & (depth < 1) & (along > age * .5), depth * .8 + .15 * (1 - along) + age * .2, OUTSIDE)


def rake(c: Cell, age: float) -> Field:
    """Three claws, drawn forwards and down."""
    place = (c.x + .5) / c.w + 1j * (c.h - c.y - .5) / c.h
    along = np.clip((1 - np.angle(place) / (np.pi / 2) - age * .5) / (1 - age * .5), 0, 1)
    depth = np.full(along.shape, OUTSIDE)
    for rank, radius in enumerate((1.01, .85, .69)):
        thickness = (.08 - .04 * age) * np.sin(np.pi * along ** 1.4) + .035
        inside = (radius - abs(place)) / thickness
        claw = (inside >= 0) & (inside < 1) & (along > rank * .14)
        depth = np.where(claw, inside * .6 + (1 - along) * .25 + age * .25, depth)
    return depth


SHAPES: dict[str, tuple[Shape, int]] = {
    "slash": (crescent, 3), "riposte": (needle, 3), "kick": (shock, 3),
    "club": (crescent, 3),
    "jab": (needle, 3), "trip": (skim, 4),
    "stab": (rake, 3),
    "cleave": (crescent, 3), "sweep": (ring, 5), "lunge": (spearhead, 6), "leap": (eruption, 3), "punish": (tusks, 8),
}


def arc(move: Table, shape: Shape, frames: int) -> list[Frame]:
    left, top, right, bottom = move["box"]
    out = []
    for index in range(frames):
        c = Cell(right - left, bottom - top)
        depth = shape(c, index / frames)
        for limit, colour in reversed(list(zip(BANDS, BLOCKABLE if move["blockable"] else UNBLOCKABLE))):
            c.fill(depth < limit, colour)
        origin = complex(-left, -top)
        out.append(Frame(c, round(move["active"] / frames * 1000 / 60), {"origin": origin}))
    return out


def animations(kind: Table) -> dict[str, list[Frame]]:
    return {f"{name}_arc": arc(kind[name], *SHAPES[name]) for name in SHAPES if name in kind}
