"""The kind effects: healing, finding and resting."""
import numpy as np

from effects.shapes import burst, cooling, flipbook, ring, twinkle
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, heading


def motes(c: Canvas, at: Point, t: float, count: int, spread: float, rise: float, tones: str) -> None:
    """Lights that leave the ground one after another, and wind upwards."""
    for index in range(count):
        age = (t - index * .618 % 1 * .45) / .55
        if 0 <= age < 1:
            place = at + np.sin(index * 2.4 + age * 2.2) * spread - 1j * (4 + rise * age * (.6 + index % 3 * .2))
            if age < .5:
                c.fill(c.line(place + 3j, place + 7j), tones[0])
            twinkle(c, place, (2.6 + index % 3 * .7) * np.sin(np.pi * (.15 + age * .8)), tones[1:])


def heal(c: Canvas, at: Point, t: float) -> None:
    for delay in (0, .2):
        age = (t - delay) / .55
        if 0 <= age < 1:
            ring(c, at - 2j - 40j * age ** 1.5, 14 + 9 * np.sin(np.pi * age), 7 - 4 * age, cooling("Dffe", age),
                 1 + .28j, age - .45)
    motes(c, at, t, 16, 21, 54, "efE")


def shrine(c: Canvas, at: Point, t: float) -> None:
    if t < .5:
        ring(c, at - 1j, 10 + 42 * burst(t * 2), 7 - 10 * t, cooling("EDml", t * 2), 1 + .16j, t - .2)
    for x, height in ((-13, 44), (-6, 64), (0, 78), (7, 58), (14, 40)):
        if t < .55:
            foot, top = at + x - 1j * height * (t / .55) ** 2, at + x - 1j * height * burst(t * 2 + .1)
            c.fill(c.capsule(foot, top, 1.5 - t * 2, .4), cooling("EDml", t * 1.8))
    motes(c, at, t, 16, 26, 70, "klE")


def secret(c: Canvas, at: Point, t: float) -> None:
    for index in range(10):
        place = at + heading(index * 36 + t * 130) * (8 + (26 + index % 2 * 10) * burst(t))
        twinkle(c, place, (4.6 - (index + round(t * 14)) % 3) * (1.15 - t), "wE" if index % 2 else "mE")


def collect(c: Canvas, at: Point, t: float) -> None:
    if t < .6:
        ring(c, at, 5 + 9 * burst(t), 3 - 3.5 * t, cooling("EDm", t * 1.6))
    for index in range(6):
        twinkle(c, at + heading(index * 60 - 90) * (7 + 11 * burst(t)), 3.2 * (1 - t))


def glint(c: Canvas, at: Point, t: float) -> None:
    twinkle(c, at, 5 * np.sin(np.pi * (t + .08)) ** 2)


def glimmers() -> dict[str, list[Frame]]:
    return {"heal": flipbook(heal, 16, 50, 64), "shrine": flipbook(shrine, 20, 55, 84),
            "secret": flipbook(secret, 14, 60), "collect": flipbook(collect, 7, 45), "glint": flipbook(glint, 6, 60, 6)}
