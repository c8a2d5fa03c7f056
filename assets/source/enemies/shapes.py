"""Drawing that the enemies need beyond the shared canvas: turned sprites, and patterns that follow a limb."""
from functools import cache

import numpy as np

from pixels.canvas import Canvas, Mask, Point, heading, snap
from pixels.palette import CLEAR


class Cell(Canvas):
    """One frame's canvas. It is mostly empty, so a capsule is worked out only where it lies."""

    def capsule(self, a: Point, b: Point, ra: float, rb: float) -> Mask:
        margin = max(ra, rb) + 1
        rows = slice(max(0, int(min(a.imag, b.imag) - margin)), max(0, int(max(a.imag, b.imag) + margin + 1)))
        columns = slice(max(0, int(min(a.real, b.real) - margin)), max(0, int(max(a.real, b.real) + margin + 1)))
        offset, axis = self.x[rows, columns] + 1j * self.y[rows, columns] - a, b - a
        along = np.clip((offset * axis.conjugate()).real / max(abs(axis) ** 2, 1e-6), 0, 1)
        mask = np.zeros(self.px.shape, bool)
        mask[rows, columns] = abs(offset - along * axis) <= ra + (rb - ra) * along
        return mask

    def disc(self, centre: Point, radius: float) -> Mask:
        return self.capsule(centre, centre, radius, radius)

    def stamp(self, grid: str, pivot: Point, at: Point, degrees: float = 0, mirrored: bool = False) -> None:
        """Draws a typed sprite with its `pivot` on `at`, turned clockwise."""
        sprite = turned(grid, pivot, round(degrees / 3) * 3)
        self.blit(sprite.flipped() if mirrored else sprite, snap(at) - (1 + 1j) * (sprite.w // 2))

    def weave(self, mask: Mask, grid: str, origin: Point, down: Point) -> None:
        """Fills `mask` with a repeating typed pattern, whose columns run along `down`."""
        tile = typed(grid).px
        offset = self.x[mask] + 1j * self.y[mask] - snap(origin)
        if abs(down.real) > abs(down.imag):
            offset, down = offset * 1j * np.sign(down.real), down * 1j * np.sign(down.real)
        slope = round(down.real / down.imag * 3) / 3  # only slopes that step evenly
        column = offset.real - np.round(offset.imag * slope)
        row = offset.imag + np.round(column * slope / 2)
        self.px[mask] = tile[row.astype(int) % tile.shape[0], column.astype(int) % tile.shape[1]]


def unit(vector: Point) -> Point:
    return vector / abs(vector)


@cache
def typed(grid: str) -> Canvas:
    return Canvas.typed(grid)


def doubled(px: np.ndarray) -> np.ndarray:
    """Twice the size, with stair-steps rounded off."""
    padded = np.pad(px, 1, constant_values=CLEAR)
    up, down, left, right = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    out = px.repeat(2, 0).repeat(2, 1)
    for row, upright in enumerate((up, down)):
        for column, beside in enumerate((left, right)):
            out[row::2, column::2] = np.where((upright == beside) & (up != down) & (left != right), beside, px)
    return out


@cache
def turned(grid: str, pivot: Point, degrees: int) -> Canvas:
    """A square picture with the pivot in its middle. Near a right angle it is sheared, which loses no pixel."""
    sprite = typed(grid)
    radius = max(sprite.w, sprite.h) + 4
    out = Canvas(2 * radius + 1, 2 * radius + 1)
    offset = out.x + 1j * out.y - radius * (1 + 1j)
    quarter = round(degrees / 90) * 90
    if abs(degrees - quarter) <= 15:
        offset = np.round(offset * heading(-quarter))
        source, scale = sprite.px, 1
        offset += np.round(offset.imag * np.tan(np.radians(degrees - quarter)))
    else:
        offset, source, scale = offset * heading(-degrees), doubled(doubled(sprite.px)), 4
    place = (offset + pivot + .5 + .5j) * scale
    x, y = np.floor(place.real).astype(int), np.floor(place.imag).astype(int)
    inside = (x >= 0) & (x < source.shape[1]) & (y >= 0) & (y < source.shape[0])
    out.px[inside] = source[y[inside], x[inside]]
    return out


def patched(grid: str, patch: str, at: Point) -> str:
    """A typed grid with another laid over it; dots let the first show through."""
    rows = [list(row) for row in grid.split()]
    for y, row in enumerate(patch.split(), int(at.imag)):
        for x, colour in enumerate(row, int(at.real)):
            if colour != ".":
                rows[y][x] = colour
    return " ".join("".join(row) for row in rows)


def flame(c: Cell, base: Point, height: float, width: float, phase: float, drift: float = 0) -> None:
    """One tongue of fire. `phase` runs from 0 to 1 round its flicker."""
    angle = 2 * np.pi * phase
    height *= 1 + .22 * np.sin(angle * 2 + 1)
    for size, colour in ((1, "j"), (.78, "k"), (.55, "l"), (.3, "m")):
        spine = [base + size * (drift * t * t + width * .55 * t * np.sin(5 * t - angle) - 1j * height * t)
                 for t in (0, .25, .5, .75, 1)]
        radii = [size * width * share for share in (.85, 1, .68, .36, .1)]
        for i in range(4):
            c.fill(c.capsule(spine[i], spine[i + 1], radii[i], radii[i + 1]), colour)
    c.dot(base + drift + width * np.sin(angle) - 1j * height * (1 + phase % 1 * .5), "l")
