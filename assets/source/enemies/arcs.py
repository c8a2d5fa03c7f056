"""Weapon arcs, cut to the boxes of the tuning.

Each has a white-hot edge, a body in the danger colours and saw teeth behind. Nothing harmless looks like that.
"""
from collections.abc import Callable

import numpy as np

from enemies.shapes import Cell
from enemies.tuning import Table
from pixels.atlas import Frame

Field = np.ndarray
# A shape gives each pixel of the box a depth: 0 at its leading edge, 1 at its trailing one. `age` runs from 0 to 1.
Shape = Callable[[Cell, float], Field]
BLOCKABLE, UNBLOCKABLE = "EZYYX", "EYYYX"  # a blow that no shield stops has no pale band
BANDS = (.2, .33, .6, .87, 1)
OUTSIDE = 9.


def saw(along: Field) -> Field:
    """Teeth from 0 to 1, one for each unit of `along`. Each is steep on one side, so that it hooks backwards."""
    phase = along % 1
    return np.minimum(phase / .15, (1 - phase) / .85)


def toothed(inside: Field, body: Field | float, teeth: Field, age: float = 0) -> Field:
    """The depth at `inside` px behind the edge, for a smooth `body` with `teeth` behind it, both in px."""
    depth = np.where(inside < body, inside / body * .45, .45 + .55 * (inside - body) / np.maximum(teeth, 1e-3))
    return np.where((inside >= 0) & (depth < 1), depth + (1 - depth) * age * .2, OUTSIDE)


def crescent(c: Cell, age: float) -> Field:
    """A downward cut, from the top of the box round its far side to the bottom. It thins from its tail."""
    level = c.h * .62
    rise = np.where(c.y < level, level, (c.h - level) / .72)
    place = (c.x + .5) / c.w + 1j * (c.y + .5 - level) / rise
    along = np.clip((np.degrees(np.angle(place)) + 90) / 148, 0, 1)
    swell = abs(np.sin(np.pi * np.clip((along - age * .45) / (1 - age * .45), 0, 1) ** 1.45)) * c.w
    inside = 1 - abs(place)
    teeth = saw((along + inside * .3) * (5 + c.w // 20) - age) * swell * (.32 - .16 * age)
    return np.where(along >= age * .45, toothed(inside * c.w, swell * (.17 - .17 * age) + 1.3, teeth, age), OUTSIDE)


def ring(c: Cell, age: float) -> Field:
    """A spin, seen from a little above. Its far side passes behind him."""
    place = (c.x + .5) / c.w * 2 - 1 + 1j * ((c.y + .5) / c.h * 2 - 1)
    behind_blade = (np.angle(place) / -np.pi / 2 + age * 1.25) % 1
    size = (1 - .55 * behind_blade) * (1 - age * .3) * (.45 + .55 * abs(np.sin(np.angle(place))))
    teeth = saw(c.x * np.sign(place.imag) / 11 + age * 3) * size * .75
    hidden = (place.imag < 0) & (abs(c.x - c.w / 2) < 15)
    return np.where(hidden, OUTSIDE, toothed(1 - abs(place), size * .26, teeth, behind_blade))


def harpoon(c: Cell, age: float, length: float, barbs: float) -> Field:
    """A point with barbs down both sides, which shrink towards the hand. A slit leaves the weapon in view."""
    back, out = c.w - c.x - .5, abs(c.y + .5 - c.h / 2)
    pitch = length / barbs
    rank, along = np.divmod((back - out * .9) / pitch, 1)  # the barbs are swept back
    half = c.h / 2 * (1 - age * .4) * np.clip(1 - rank / barbs, 0, 1)
    inside = (.12 * (rank > 0) + along * 1.08) * half + .7 - out
    slit = (out < 1.6) & (back > pitch)
    depth = np.where(inside > 0, np.minimum(.55, inside / 8) + rank * .11 + age * .15, OUTSIDE)
    wake = (out == 2.5) & (rank > 0) & (back < c.w * (1 - age * .6))
    return np.where(slit | (rank < 0), OUTSIDE, np.minimum(depth, np.where(wake, .4 + .59 * back / c.w, OUTSIDE)))


def spearhead(c: Cell, age: float) -> Field:
    """The air parting round a long thrust. Its barbs pulse, since it lasts."""
    return harpoon(c, age * 3 % 1 * .5, c.w * .9, 4)


def needle(c: Cell, age: float) -> Field:
    """A quick thrust."""
    return harpoon(c, age, c.w * .62, 3 + c.w // 60)


def eruption(c: Cell, age: float) -> Field:
    """Spikes of force from the floor, which lift off it as they fade."""
    place = (c.x + .5) / c.w * 2 - 1 + 1j * (c.h - c.y - .5) / c.h
    spike = abs(np.angle(place) / np.pi * 8 % 1 - .5) * 2
    outer = .42 + .62 * spike ** 1.5
    inner = .22 + age * .6
    depth = (abs(place) - inner) / np.maximum(outer - inner, 1e-3)
    return np.where(depth >= 0, depth + age * .15, OUTSIDE)


def shock(c: Cell, age: float) -> Field:
    """The air driven before a blunt blow. Its teeth are short in the middle, to leave the limb in view."""
    back, out = c.w - c.x - .5, abs((c.y + .5) / c.h * 2 - 1)
    tooth = 1 - abs((c.h / 2 - abs(c.y + .5 - c.h / 2) + 1) / 5 % 1 - .3) / .7
    teeth = tooth ** 2 * c.w * (.2 + .5 * out ** 3) * (1 - age * .6)
    return toothed(back - c.w * .36 * out ** 2.2, 4.5 - age * 3, teeth, age)


def tusks(c: Cell, age: float) -> Field:
    """A charge: a blunt bow wave, torn into teeth that stream back from it."""
    back, out = 1 - (c.x + .5) / c.w, abs((c.y + .5) / c.h * 2 - 1)
    tooth = abs(((c.y + age * 12) / 6) % 1 - .5) * 2
    return toothed(back - .55 * out ** 2.2, .09, (.16 + .5 * out ** 2) * tooth ** 1.5)


def skim(c: Cell, age: float) -> Field:
    """Half a spin at ankle height: a line along the floor, with teeth that stand up from it and grow to its tip."""
    along = (c.x + .5) / c.w
    above = c.h - c.y - .5 - c.h * .8 * np.clip((along - .84) / .16, 0, 1) ** 2
    swell = np.clip((along - age * .6) / (1 - age * .6), 0, 1)
    teeth = saw((c.x + above * .8) / 11 - age) * c.h * (.15 + .75 * swell) * (1 - age * .6)
    return np.where(swell > 0, toothed(above, 1 + 2.6 * swell, teeth, age), OUTSIDE)


def rake(c: Cell, age: float) -> Field:
    """Two claws, drawn forwards and down."""
    place = (c.x + .5) / c.w + 1j * (c.h - c.y - .5) / c.h
    along = np.clip((1 - np.angle(place) / (np.pi / 2) - age * .5) / (1 - age * .5), 0, 1)
    swell = abs(np.sin(np.pi * along ** 1.4)) * (1 - age * .6)
    depth = np.full(along.shape, OUTSIDE)
    for rank, radius in enumerate((1.01, .68)):
        inside = (radius - abs(place)) * c.w
        teeth = saw((along + inside * .012) * (5 - rank)) * swell * (10 - 3 * rank)
        claw = toothed(inside, 1.3 + 2.2 * swell, teeth, age)
        depth = np.where((claw < 1) & (along > rank * .5), claw, depth)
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
