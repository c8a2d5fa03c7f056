"""The streaks that stand for a movement too fast to draw. They are painted last, so they have no outline."""
import numpy as np

from pixels.canvas import Canvas, Point

WHIRL_LENGTH = 250  # degrees


def draw_whirl(c: Canvas, centre: Point, radius: float, head: float, tones: str) -> None:
    """A level ring that is thick at its `head` and thins behind it. 0 degrees is ahead of her, and 90 is nearest."""
    around = (c.x - centre.real) / radius + 1j * (c.y - centre.imag) / (radius * .2)
    behind = (head - np.angle(around, deg=True)) % 360 / WHIRL_LENGTH
    thickness = np.clip(np.minimum(behind * 9, 1.1 - behind), 0, 1) * (behind < 1)
    seen = (abs(around) <= 1) & ((around.imag > 0) | ~c.solid)
    for colour, share in zip(tones, (.5, .4, .26)):
        c.fill(seen & (1 - abs(around) < thickness * share), colour)


def draw_rush(c: Canvas, middle: Point, rush: float) -> None:
    """Level streaks that trail from her outline for `rush` px: to the left if it is negative."""
    for down, share, colour in ((-4, .6, "v"), (-2, 1, "E"), (-1, .7, "w"), (2, .85, "w"), (4, .5, "v")):
        y = round(middle.imag) + down
        painted = np.nonzero(c.solid[y])[0]
        if painted.size:
            start = complex(painted[0] if rush < 0 else painted[-1], y)
            c.fill(c.line(start, start + rush * share), colour)
