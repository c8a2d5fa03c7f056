"""Fixtures of water that falls, foams and ripples."""
import numpy as np

from pixels.canvas import Canvas, Point, grow
from scenery.brush import form, looped, paint
from scenery.piece import Piece, loop


def torrent(w: int, phase: float) -> Canvas:
    """A length of falling water. Lengths join end to end."""
    c, turn = Canvas(w + 4, 48), phase / (2 * np.pi)
    lanes = looped(c.x / c.w, 0., (c.w // 2, 1), 3)
    streak = looped(c.x / c.w, c.y / 48 - turn, (c.w * 2 // 3, 2), 8)
    across = abs(c.x + .5 - c.w / 2) / (w / 2 + streak * .8)
    paint(c, across < 1, "tuvw", 2.7 - across * 1.1 + lanes * .7 + streak * 1.1)
    return c


def foam(phase: float) -> Canvas:
    c = Canvas(44, 18)
    for i in range(9):
        swell = 3.2 + 1.4 * np.sin(phase + i * 2.4)
        form(c, c.oval(complex(7 + i * 19 % 31, 12 - (i < 4) * 3), swell * 1.3, swell), "uvw", "")
        c.dot(complex(4 + i * 4.4, 5 - 4 * np.sin(phase + i * 1.7)), "w")
    return c


def ripples(phase: float) -> Canvas:
    c = Canvas(64, 12)
    for i in range(9):
        length = round(3 + 3 * np.sin(phase + i * 2.2))
        c.rect(6 + i * 23 % 52 - length, i * 5 % 12, length * 2, 1, "v" if i % 3 else "w")
    return c


def floating_lamp(phase: float) -> Canvas:
    c = Canvas(13, 14)
    c.blit(Canvas.typed("....m.... .9..D..9. .A9lml9A. 9.ABCBA.9 .89AAA98."), complex(2, 2 + np.sin(phase) * .7))
    c.fill((abs(c.x - 6 - np.sin(phase + c.y)) < 8 - c.y / 2) & (c.y > 7) & (c.y % 2 == 0) & ~grow(c.solid), "q")
    return c


def fixtures() -> dict[str, tuple[Piece, Point]]:
    """Each with its origin."""
    return {
        "torrent": (loop(lambda phase: torrent(26, phase), 6, 70), 15 + 0j),
        "spout": (loop(lambda phase: torrent(8, phase), 6, 70), 6 + 0j),
        "foam": (loop(foam, 6, 90), 22 + 12j),
        "ripples": (loop(ripples, 8, 170), 32 + 0j),
        "floating_lamp": (loop(floating_lamp, 6, 260), 6 + 7j),
    }
