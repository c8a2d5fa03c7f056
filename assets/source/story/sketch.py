"""Curves written as text. In "4,2 9,5! 3,8" the curve passes through each x,y, and "!" marks a sharp corner."""
import numpy as np
from PIL import Image, ImageDraw

from enemies.shapes import Cell, typed
from pixels.canvas import Mask, Point, grow
from pixels.palette import ramp

FINE = 4  # shapes are measured on a grid this much finer, so that their edges step evenly
OUTLINE_COLOURS = "012abgnost"


def spline(path: str, closed: bool) -> np.ndarray:
    """Many rows of numbers along the path. A third number, such as a brush's width, is blended too."""
    words = path.split()
    knots = np.array([[float(number) for number in word.rstrip("!").split(",")] for word in words])
    slopes = (np.roll(knots, -1, 0) - np.roll(knots, 1, 0)) / 2
    slopes[[word.endswith("!") for word in words]] = 0
    if not closed:
        slopes[[0, -1]] = 0
    t = np.linspace(0, 1, 13)[:, None]
    pairs = [(i, (i + 1) % len(words)) for i in range(len(words) - (not closed))]
    return np.vstack([knots[a] + (knots[b] - knots[a]) * t * t * (3 - 2 * t)
                      + t * (1 - t) * (slopes[a] * (1 - t) - slopes[b] * t) for a, b in pairs])


class Sketch(Cell):
    """Wherever a path is asked for, several may be given with "|" between them."""

    def __init__(self, w: int, h: int) -> None:
        super().__init__(w, h)
        self.outlines = np.zeros((h, w), bool)

    def shape(self, paths: str) -> Mask:
        image = Image.new("1", (self.w * FINE, self.h * FINE))
        for path in paths.split("|"):
            ImageDraw.Draw(image).polygon([tuple(point) for point in (spline(path, True) + .5) * FINE], 1)
        return np.array(image).reshape(self.h, FINE, self.w, FINE).mean((1, 3)) >= .5

    def curve(self, paths: str) -> Mask:
        """One pixel wide, with no doubled corners."""
        mask = np.zeros(self.px.shape, bool)
        for path in paths.split("|"):
            points, kept = spline(path, False), [(-99, -99)] * 2
            for x, y in np.floor(np.linspace(points[:-1], points[1:], 8, axis=1).reshape(-1, 2) + .5).astype(int):
                if (x, y) != kept[-1]:
                    if max(abs(x - kept[-2][0]), abs(y - kept[-2][1])) == 1:
                        kept.pop()
                    kept.append((x, y))
            for x, y in kept:
                if 0 <= x < self.w and 0 <= y < self.h:
                    mask[y, x] = True
        return mask

    def brush(self, paths: str, at: Point = 0j) -> Mask:
        """Each point is x,y,half-width."""
        return np.logical_or.reduce([self.capsule(at + complex(*a[:2]), at + complex(*b[:2]), a[2], b[2])
                                     for points in (spline(path, False) for path in paths.split("|"))
                                     for a, b in zip(points, points[1:])])

    def piece(self, shape: str | Mask, colour: str, outline: str = "") -> Mask:
        """Paints a shape over what is there, and returns it, for `tint` and `lines` to keep within."""
        mask = self.shape(shape) if isinstance(shape, str) else shape
        if outline:
            self.fill(grow(mask), outline)
            self.outlines |= grow(mask)
        self.outlines &= ~mask
        self.fill(mask, colour)
        return mask

    def tint(self, within: Mask, colour: str, paths: str) -> None:
        self.fill(within & self.shape(paths), colour)

    def lines(self, within: Mask, colour: str, paths: str) -> None:
        self.fill(within & self.curve(paths), colour)

    def put(self, grid: str, at: Point) -> None:
        self.blit(typed(grid), at)

    def ink(self) -> None:
        """One black line round the whole. Where a piece has its own outline there, that is the line."""
        body = self.solid & ~(self.outlines & grow(~self.solid) & np.isin(self.px, ramp(OUTLINE_COLOURS)))
        self.fill(~body, ".")
        self.fill(grow(body) & ~body, "0")
