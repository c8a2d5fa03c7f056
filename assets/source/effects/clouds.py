"""Dust, smoke and fire."""
from functools import partial

import numpy as np

from effects.shapes import Puff, billow, burst, cooling, flipbook, ring, sparks, star, twinkle
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, heading
from pixels.noise import BAYER, bands, value
from pixels.palette import ramp

DUST = "ACD"
SMOKE = "tuv"  # mid-value, so that both her white and the bandits' black stand out against it


def dust(puffs: tuple[Puff, ...], c: Canvas, at: Point, t: float) -> None:
    """Each puff is given as where it ends up, for someone who moves to the right. None goes under the floor."""
    billow(c, [(at + end.real * (.25 + .75 * burst(t)) + 1j * end.imag * (.3 + .7 * t), r * (.6 + .5 * burst(t)))
               for end, r in puffs], DUST, t ** 1.4)
    c.fill(c.y >= at.imag, ".")


def jump_dust(c: Canvas, at: Point, t: float) -> None:
    dust(((-12 - 3j, 3), (12 - 3j, 3), (-6 - 4j, 2.4), (6 - 4j, 2.4)), c, at, t)
    for x, height in ((-3, 15), (0, 22), (3, 12)):
        if t < .6:
            c.fill(c.line(at + x - 1j * height * t * 1.6, at + x - 1j * height * burst(t + .25)), "C")


def scatter(count: int, reach: float, seed: int) -> list[Puff]:
    """Places within a disc, from the rim inwards, each with a size from .7 to 1."""
    rng = np.random.default_rng(seed)
    return [(heading(i * 137.5 + seed * 50) * reach * ((count - i - .7) / count) ** .5, rng.uniform(.7, 1))
            for i in range(count)]


def explosion(c: Canvas, at: Point, t: float) -> None:
    if t < .05:
        star(c, at, (50, 28, 40, 26) * 3, 8, "mE", 20)
        return
    if t < .35:
        ring(c, at, 30 + 36 * burst(t * 3), 6 - t * 15, cooling("EDC", t * 3), gaps=max(t * 2 - .3, 0))
    fireball(c, at, t)


def fireball(c: Canvas, at: Point, t: float) -> None:
    for place, size in scatter(22, 40, 1):
        heat = t * (1.2 + abs(place) / 36) + (1 - size) * .3
        tones = ("mEE", "lmE", "klm", "jkl", "hjk", "3hk", "34h", "346")[min(int(heat * 7), 7)]
        centre = at + place * (.45 + .7 * burst(t * 1.6)) - 26j * t * t * size
        spent = np.clip(t * 2.1 - 1.3 * size + .2, 0, 1)
        billow(c, [(centre, 19 * size * (.7 + .4 * burst(t * 2)) * (1 - spent ** 2))], tones, spent * .7)
    sparks(c, at, t * 1.2, 18, 80, (-200, 20), "Emlkj", 2)


def death_puff(c: Canvas, at: Point, t: float) -> None:
    swell = 10 * (.7 + .6 * burst(t) - .7 * t * t)
    billow(c, [(at + (p.real + 1.2j * p.imag) * (.4 + .7 * burst(t)) - 12j * t * size, swell * size)
               for p, size in scatter(11, 20, 2)], "BDE" if t < .05 else "246", t ** 1.5)
    sparks(c, at, t, 7, 34, (-160, -20), "DCBA9", 1)


def rubble_dust(c: Canvas, at: Point, t: float) -> None:
    billow(c, [(at + p * (.5 + burst(t)) + 4j * t, 6.5 * size) for p, size in scatter(5, 8, 3)], "568", t ** 1.3)


def smoke(reach: float, seed: int, c: Canvas, at: Point, roll: float, grown: float = 1, eaten: float = 0) -> None:
    """One roll of a smoke cloud. Its puffs circle, so the loop closes."""
    puffs = [(at + (p.real * 1.25 + .75j * p.imag + heading(360 * roll + i * 100) * 2.4) * (grown + eaten * .2),
              reach * .62 * size * (grown - eaten ** 2 * .6) * (1 + .07 * np.sin(2 * np.pi * roll + i * 2)))
             for i, (p, size) in enumerate(scatter(9, reach, seed))]
    billow(c, sorted(puffs, key=lambda puff: puff[0].imag), SMOKE, eaten)


def smoke_rolls(name: str, reach: float, seed: int) -> dict[str, list[Frame]]:
    roll = partial(smoke, reach, seed)
    return {f"{name}_grow": flipbook(lambda c, at, t: roll(c, at, 0, .25 + .75 * burst(t)), 5, 50, 56),
            name: flipbook(roll, 12, 120, 56),
            f"{name}_clear": flipbook(lambda c, at, t: roll(c, at, t / 2, 1, .15 + t * .9), 8, 90, 56)}


def smoke_burst(c: Canvas, at: Point, t: float) -> None:
    if t < .2:
        star(c, at, (30, 16) * 5, 0, "wE", 11)
    else:
        ring(c, at, 16 + 44 * burst(t), 8 - 8 * t, cooling("Ewwv", t), 1 + .45j, t - .3)


def wisps(c: Canvas, at: Point, t: float) -> None:
    """A column of smoke that winds upwards in slanting strands. It frays at its edges, and at last all through."""
    up = at.imag - c.y
    height = up / (8 + 58 * burst(t * 3.4) + 10 * t)
    across = c.x - at.real - np.sin(up / 8 - t * 9) * (1 + 4 * height)
    half = (19 - 8 * np.clip(height, 0, 1)) * (.45 + .55 * burst(t * 5) + .3 * t)
    slant = up + across * .55 - t * 46
    strands = value(across / 9 + t * 3, slant / 3.2, 4) * .7 + value(across / 3.5, slant / 1.8, 9) * .3
    spent = max(t - .34, 0) * (3 - np.clip(height, 0, 1))
    thickness = 1 - (across / half) ** 2 - height ** 4 + strands * .85 - spent
    shown = thickness > BAYER[c.y % 4, c.x % 4] * .4
    light = 2.4 + strands * 2.2 + across / half * .8 + height + spent * .6
    c.px[shown] = ramp("2345689")[np.clip(bands(light), 0, 6)][shown]


def entrance(c: Canvas, at: Point, t: float) -> None:
    """A bandit's smoke pellet: a red ring marks the floor, and a dark column winds up from it, then tears open."""
    if t < .8:
        ring(c, at - 2j, 12 + 14 * burst(t * 3), 5, cooling("mkjjji", t / .8), 1 + .2j, max(t - .55, 0) * 3)
    wisps(c, at, t)
    for index in range(9):
        age = (t * 1.5 - index * .618 % 1 * .6) / .7
        if 0 <= age < 1:
            twinkle(c, at + np.sin(index * 2.4 + age * 5) * 21 - 62j * age, 2.6 - age * 2, "jm")
    if t < .1:
        star(c, at - 3j, (24, 12, 17, 12) * 2, -90, "jlE", 6)
    c.fill(c.y > at.imag + 2, ".")


def bomb(c: Canvas, at: Point, t: float) -> None:
    along = heading(360 * t - 90)
    body = Canvas(c.w, c.h)
    local = (c.x + 1j * c.y - at) / along
    tube = (abs(local.real) < 4.6) & (abs(local.imag) < 3.2)
    body.fill(tube, "i")
    body.fill(tube & (c.x + c.y < at.real + at.imag - 1), "j")
    body.fill(tube & (abs(abs(local.real) - 2.4) < .6), "l")
    c.blit(body.outlined(), -1 - 1j)
    c.fill(c.line(at + along * 5, at + along * 8), "r")
    twinkle(c, at + along * 9, 2.6 + round(t * 8) % 2)


def debris(c: Canvas, at: Point, t: float) -> None:
    corners = [at + heading(angle + 360 * t) * r for angle, r in ((0, 4.4), (80, 2.8), (150, 4), (220, 3.4), (290, 3))]
    chunk = c.polygon(corners)
    c.fill(chunk, "2")
    c.fill(chunk & (c.x + c.y < at.real + at.imag + 2), "t")
    c.fill(chunk & (c.x + c.y < at.real + at.imag - 1), "u")


def clouds() -> dict[str, list[Frame]]:
    landing = tuple((complex(side * x, y), r) for side in (-1, 1)
                    for x, y, r in ((23, -4, 2.4), (10, -3, 3), (17, -5, 4)))
    wake = ((-29 - 13j, 2.4), (-3 - 2j, 2.6), (-11 - 4j, 4), (-21 - 8j, 5.4))
    return {
        "step_dust": flipbook(partial(dust, ((-9 - 6j, 2), (-4 - 3j, 2.9))), 6, 50),
        "jump_dust": flipbook(jump_dust, 7, 45),
        "land_dust": flipbook(partial(dust, landing), 8, 45),
        "dodge_dust": flipbook(partial(dust, wake), 9, 45),
        "explosion": flipbook(explosion, 16, 45, 84), "death_puff": flipbook(death_puff, 10, 50),
        "rubble_dust": flipbook(rubble_dust, 8, 70), "debris": flipbook(debris, 6, 60, 6),
        "bomb": flipbook(bomb, 8, 50, 14), "smoke_burst": flipbook(smoke_burst, 7, 40, 64),
        "entrance": flipbook(entrance, 20, 42, 76),
        **smoke_rolls("smoke_large", 23, 4), **smoke_rolls("smoke_small", 15, 7),
    }
