"""What every effect is made of. Effects have no outline. `t` is an effect's progress, from 0 to 1."""
from collections.abc import Callable, Iterable

import numpy as np

from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, heading
from pixels.palette import ramp

Puff = tuple[Point, float]
Effect = Callable[[Canvas, Point, float], None]


def flipbook(effect: Effect, count: int, milliseconds: int, radius: int = 48) -> list[Frame]:
    frames = []
    for index in range(count):
        c, middle = Canvas(2 * radius + 1, 2 * radius + 1), complex(radius, radius)
        effect(c, middle, index / count)
        frames.append(Frame(c, milliseconds, {"origin": middle}))
    return frames


def burst(t: float) -> float:
    """Fast at first, then slowing."""
    return 1 - (1 - min(max(t, 0), 1)) ** 3


def cooling(tones: str, t: float) -> str:
    return tones[min(max(int(t * len(tones)), 0), len(tones) - 1)]


def star(c: Canvas, at: Point, rays: Iterable[float], turn: float, tones: str, waist: float = 2.4) -> None:
    """Nested stars, outermost tone first."""
    lengths = list(rays)
    step = 360 / len(lengths)
    points = [p for i, length in enumerate(lengths)
              for p in (heading(turn + i * step) * length, heading(turn + (i + .5) * step) * waist)]
    for depth, colour in enumerate(tones):
        c.fill(c.polygon([at + p * (1 - depth / (len(tones) + .8)) for p in points]), colour)


def needle(c: Canvas, tail: Point, tip: Point, half: float, tones: str) -> None:
    """A sliver that is sharp at both ends. The first tone edges it, so that it shows against a bright sky."""
    middle, side = (tail + tip) / 2, (tip - tail) / abs(tip - tail) * 1j
    for colour, width in zip(tones, (half + 1, half)):
        c.fill(c.polygon([tail, middle + side * width, tip, middle - side * width]), colour)


def ring(c: Canvas, at: Point, radius: float, width: float, colour: str, squash: Point = 1 + 1j,
         gaps: float = 0) -> None:
    p = (c.x - at.real) / squash.real + 1j * (c.y - at.imag) / squash.imag
    c.fill((abs(p) <= radius) & (abs(p) > radius - width) & (np.sin(np.angle(p) * 7) < 1.01 - 2 * gaps), colour)


def sparks(c: Canvas, at: Point, t: float, count: int, reach: float, fan: tuple[float, float], tones: str,
           seed: int) -> None:
    """Streaks that fly out, shorten, droop and cool."""
    rng = np.random.default_rng(seed)
    for angle in np.linspace(*fan, count):
        flight = heading(angle + rng.uniform(-12, 12)) * reach * rng.uniform(.5, 1)
        age = (t + .12) / rng.uniform(.75, 1.15)
        if age < 1:
            tail, head = (at + flight * burst(a * .8) + 7j * a * a for a in (max(age - .16, .04), age))
            c.fill(c.line(tail, head), cooling(tones[1:], age))
            c.dot(head, cooling(tones[:-1], age))


def billow(c: Canvas, puffs: Iterable[Puff], tones: str, eaten: float = 0) -> None:
    """Puffs in three tones, lit from above, each over the last. `eaten` hollows them out from below."""
    pixel = c.x + 1j * c.y
    for at, radius in puffs:
        if radius < .7:
            continue
        p = (pixel - at) / radius
        if radius > 6:  # large ones are lumpy
            p *= 1.07 - .12 * abs(np.sin(np.angle(p) * 3.5 + radius * .4))
        mask = (abs(p) <= 1) & (abs(p - (-.35 + .8j) * (1 - eaten * .6)) >= eaten * 1.35)
        lit = (abs(p - (.14 - .24j)) < 1).astype(int) + (abs(p + (.14 - .3j) * (1 + 3 / radius)) > 1)
        c.px[mask] = ramp(tones)[lit][mask]


def twinkle(c: Canvas, at: Point, size: float, tones: str = "mE") -> None:
    if size >= .5:
        arm = round(size - .5)
        c.fill(c.line(at - arm, at + arm) | c.line(at - arm * 1j, at + arm * 1j), tones[0])
        c.fill(abs(c.x - round(at.real)) + abs(c.y - round(at.imag)) <= arm // 2, tones[1])
