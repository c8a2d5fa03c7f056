"""Saltpetre fire, which hurts: magenta, white at its heart, and barbed. A harmless flame is round and orange."""
from collections.abc import Sequence
from dataclasses import dataclass
from math import sin, tau

from enemies.shapes import Cell
from pixels.canvas import Canvas, Point, grow, heading

# From the outside in: each colour, and the share of a flame's height and width that it fills.
LAYERS = (("X", 1, 1), ("Y", .84, .74), ("Z", .52, .46), ("E", .36, .3))


@dataclass(frozen=True)
class Tongue:
    base: Point
    height: float
    width: float    # from its middle to one side
    phase: float    # from 0 to 1 round its flicker
    drift: float = 0  # how far its tip leans forwards

    def outline(self, tall: float, wide: float) -> list[Point]:
        """Its barbs climb as it flickers, on the left and the right in turn."""
        height = self.height * tall * (1 + .14 * sin(tau * self.phase * 2 + 1))
        barbs = max(1, round(self.height / 9))

        def at(up: float, out: float) -> Point:
            return self.base + self.drift * tall * up + out * self.width * wide - 1j * height * up

        def side(way: int) -> list[Point]:
            points = [at(-.08, way * .5)]
            for barb in range(barbs):
                up = .2 + .62 * (barb + (self.phase + way / 4) % 1) / barbs
                points += [at(up, way * (1.65 - up * 1.1)), at(up - .07, way * .62 * (1 - up))]
            return points
        return [*side(-1), at(1, .35 * sin(tau * self.phase)), *side(1)[::-1]]


def draw_fire(c: Canvas, tongues: Sequence[Tongue]) -> None:
    """The tongues run together into one fire, with an ink outline that parts it from a red sky."""
    fire = Cell(c.w, c.h)
    for colour, tall, wide in LAYERS:
        for tongue in tongues:
            fire.fill(fire.polygon(tongue.outline(tall, wide)), colour)
    c.fill(grow(fire.solid) & ~c.solid, "1")
    c.blit(fire)


def draw_spark(c: Canvas, at: Point, size: float, degrees: float) -> None:
    """A burning fuse: a star with long and short points."""
    points = [heading(degrees + 36 * corner) * (.36 if corner % 2 else 1 - corner % 3 * .17) for corner in range(10)]
    c.fill(grow(c.polygon([at + point * size for point in points])) & ~c.solid, "1")
    for colour, share in (("Y", 1), ("Z", .55), ("E", .35)):
        c.fill(c.polygon([at + point * size * share for point in points]), colour)
