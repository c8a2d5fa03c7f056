"""Things that share a boss's frames in a scene, and go by the frame's number rather than by his pose."""
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from effects.shapes import billow
from enemies.motion import Clip
from enemies.puppet import Held, Puppet
from enemies.shapes import Cell
from pixels.atlas import Frame
from pixels.canvas import Point

# How far out each puff of a gust is, its radius and its height, as shares of the gust's reach.
PUFFS = ((.88, .06, .1), (.56, .04, 0), (.74, .06, 0), (1, .08, 0))


@dataclass(frozen=True)
class Stage:
    """One frame's two spare layers, and what a prop needs to know to draw on them."""
    behind: Cell
    front: Cell
    feet: Point
    held: Held
    index: int
    count: int


Props = Mapping[str, Callable[[Stage], None]]  # by tag


def staged(frame: Frame, puppet: Puppet, clip: Clip, index: int, draw: Callable[[Stage], None]) -> Frame:
    behind, front = (Cell(frame.picture.w, frame.picture.h) for _ in range(2))
    draw(Stage(behind, front, puppet.feet, puppet.arms(clip.poses[index])[2], index, len(clip.poses)))
    behind.blit(frame.picture)
    behind.blit(front)
    behind.rect(0, int(puppet.feet.imag) + 1, behind.w, behind.h, ".")
    return replace(frame, picture=behind)


def with_props(tags: dict[str, list[Frame]], puppet: Puppet, clips: Mapping[str, Clip],
               props: Props) -> dict[str, list[Frame]]:
    return tags | {tag: [staged(frame, puppet, clips[tag], index, draw) for index, frame in enumerate(tags[tag])]
                   for tag, draw in props.items() if tag in tags}


def draw_whirl(c: Cell, hub: Point, radius: float, width: float, degrees: float, length: float) -> None:
    """The trail of a flourish, `length` degrees long. It is plain steel and smooth, since it does no harm."""
    offset = c.x + 1j * c.y - hub
    behind_blade = (degrees - np.degrees(np.angle(offset))) % 360 / length
    trail = (abs(offset) <= radius) & (abs(offset) > radius - width * np.clip(1 - behind_blade, 0, 1) ** 1.5 - .8)
    for limit, colour in ((1, "u"), (.7, "v"), (.4, "w")):
        c.fill(trail & (behind_blade < limit), colour)


def draw_gust(c: Cell, floor: Point, age: float, reach: float) -> None:
    """Dust that rolls away to both sides. `age` runs from 0 to 1, and after that there is none."""
    if age < 1:
        spread = reach * (.45 + .55 * (1 - (1 - age) ** 2))
        puffs = [(floor + side * spread * share - 1j * (reach * size * .6 + lift * (.4 + age) * reach),
                  reach * size * (1 - age ** 2 * .7)) for side in (-1, 1) for share, size, lift in PUFFS]
        billow(c, puffs, "ACD", .15 + age * .6)
        for side in (-1, 1):
            c.fill(c.line(floor + side * spread * (.2 + age * .8) - 1j, floor + side * spread - 1j), "C")
