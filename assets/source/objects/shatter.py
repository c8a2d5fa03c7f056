"""Breaks a picture into pieces, so that what flies apart is the very thing that stood there."""
from dataclasses import dataclass

import numpy as np

from pixels.canvas import Canvas, Point, heading
from pixels.noise import cells
from pixels.palette import CLEAR


@dataclass(frozen=True)
class Piece:
    picture: Canvas  # as large as the whole, and clear outside the piece
    centre: Point
    luck: float  # a random number from 0 to 1, which sets how it flies


def shatter(whole: Canvas, size: Point, seed: int) -> list[Piece]:
    """Pieces about `size` across. Crumbs of a few pixels are dropped."""
    owner = cells(whole.x / size.real, whole.y / size.imag, seed, power=1.3)[0]
    pieces = []
    for luck in np.unique(owner[whole.solid]):
        mask = whole.solid & (owner == luck)
        if mask.sum() > 5:
            centre = complex(whole.x[mask].mean(), whole.y[mask].mean())
            pieces.append(Piece(Canvas.of(np.where(mask, whole.px, CLEAR)), centre, float(luck)))
    return pieces


def draw_piece(c: Canvas, piece: Piece, at: Point, degrees: float, scale: float = 1, outline: str = "0") -> None:
    """With its centre at `at`."""
    if scale < .2:
        return
    source = piece.centre + (c.x + 1j * c.y - at) / heading(degrees) / scale
    x, y = np.round(source.real).astype(int), np.round(source.imag).astype(int)
    inside = (x >= 0) & (x < piece.picture.w) & (y >= 0) & (y < piece.picture.h)
    turned = Canvas(c.w, c.h)
    turned.px[inside] = piece.picture.px[y[inside], x[inside]]
    c.blit(turned.outlined(outline), -1 - 1j)
