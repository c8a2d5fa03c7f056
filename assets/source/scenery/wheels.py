"""Fixtures that turn."""
import numpy as np

from pixels.canvas import Canvas, Point
from scenery.brush import form
from scenery.piece import Piece, loop


def great_wheel(radius: int, paddles: bool, tones: str, phase: float) -> Canvas:
    """One loop turns it by one spoke."""
    c, hub = Canvas(radius * 2 + 5, radius * 2 + 5), (radius + 2) * (1 + 1j)
    p = c.x + 1j * c.y - hub
    angle = np.angle(p) - phase / 10
    form(c, (abs(np.sin(angle * 5)) * abs(p) < 8) & (abs(p) < radius - 8), tones, shade=1)
    if paddles:
        form(c, (abs(np.sin(angle * 10)) * abs(p) < 22) & (abs(abs(p) - radius + 7) < 7), tones, shade=1)
    for ring, half in ((radius - 9, 2.6), (radius / 2, 1.3)):
        form(c, abs(abs(p) - ring) < half, tones, shade=1)
    form(c, abs(p) < radius / 8, "stu")
    return c


def fixtures() -> dict[str, tuple[Piece, Point]]:
    """Each with its origin."""
    return {
        "mill_wheel": (loop(lambda phase: great_wheel(56, True, "457", phase), 6, 100), 58 + 58j),
        "winding_wheel": (loop(lambda phase: great_wheel(36, False, "opq", phase), 5, 110), 38 + 38j),
    }
