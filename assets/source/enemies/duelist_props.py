"""What is drawn with the duelist but is no part of his body: his flute, his cast-off robe, and trails of light."""
from math import pi, sin, tau

import numpy as np

from enemies.props import Props, Stage, draw_gust, draw_whirl
from enemies.shapes import Cell
from figures.rig import part
from pixels.canvas import Mask, Point, grow, heading, shift

ACCENT = 20  # the frame of `entrance` in which he snaps into his stance
CAST_OFF = 9  # the frame of `unbind` in which the robe leaves him


def draw_flute(c: Cell, hand: Point, degrees: float, fall: Point) -> None:
    way = heading(degrees)
    mouth, end = hand - way * 11, hand + way * 7
    c.fill(c.line(mouth + 1j, end + 1j), "q")
    c.fill(c.line(mouth, end), "m")
    c.fill(c.line(end - way * 2, end - way * 2 + 1j), "h")
    knot = end - way * 2 + 2j
    c.fill(c.line(knot, knot + fall * 3) | c.capsule(knot + fall * 3, knot + fall * 6, .5, 1), "i")


def draw_wheel(c: Cell, hub: Point, degrees: float) -> None:
    """The blade spinning in front of him, seen nearly edge on, so that it stands like a shield."""
    wide, tall = 9, 25
    place = (c.x - hub.real - 4) / wide + 1j * (c.y - hub.imag) / tall
    behind_blade = (degrees - np.degrees(np.angle(place))) % 180
    rim = (abs(place) <= 1) & (abs(place) > .52 + .36 * (behind_blade / 180) ** .4) & ((place.real > -.2) | ~c.solid)
    for limit, colour in ((180, "u"), (130, "v"), (80, "w"), (40, "E")):
        c.fill(rim & (behind_blade < limit), colour)
    for turn, colour in ((degrees + 180, "v"), (degrees, "E")):
        way = heading(turn)
        blade = c.line(hub + 2, hub + 4 + complex(way.real * wide, way.imag * tall))
        c.fill(blade | shift(blade, 1, 0) & (colour == "E"), colour)


def draw_afterimages(c: Cell, shape: Mask, direction: int, flicker: float, tones: str) -> None:
    """His own outline, left behind him in thinning streaks."""
    for distance, rows, colour in ((26, 4, tones[0]), (13, 2, tones[1])):
        c.fill(shift(shape, -direction * distance, 0) & ((c.y + round(flicker * 8)) % rows == 0), colour)


def draw_robe_in_flight(c: Cell, collar: Point, age: float) -> None:
    """It spreads its sleeves like a bird, and the wind tears it to scraps. `age` runs from 0 to 1."""
    torn = max(0, age - .5) * 2
    turn, robe = heading(20 + 55 * age) * (1 + torn * .6), Cell(c.w, c.h)

    def place(*points: Point) -> list[Point]:
        ripple = [1.8 * sin(at.imag / 4 - age * 16) + .2j * sin(age * 13 - abs(at.real) / 7) * abs(at.real)
                  for at in points]
        return [collar + turn * (at + wave) for at, wave in zip(points, ripple)]

    for side in (-1, 1):
        cuff = side * 20 - 1j, side * 20 + 4j, side * 18 + 10j
        part(robe, robe.polygon(place(-1j, side * 7 - 2j, side * 13 - 2j, *cuff, side * 12 + 8j, side * 7 + 4j, 4j)),
             "efD")
        robe.fill(grow(robe.line(*place(*cuff))) & robe.solid, "c")
        robe.fill(robe.line(*place(side * 8 + 1j, side * 15 + 5j)), "e")
    hem = place(-11 + 29j, -5 + 31j, 3 + 29j, 10 + 31j)
    part(robe, robe.polygon([*place(9 + 25j, 7 + 18j, 4 + 10j, -4 + 10j, -7 + 17j, -9 + 23j), *hem]), "efD")
    robe.fill(robe.line(*place(-2 + 10j, -3 + 18j, -5 + 28j)) | robe.line(*place(2 + 10j, 2 + 18j, 4 + 27j)), "e")
    robe.fill(grow(robe.line(*hem)) & robe.solid | robe.polygon(place(-5 - 1j, 5 - 1j, 4 + 9j, -4 + 9j)), "c")
    robe.fill(robe.line(*place(-4 + 10j, 4 + 10j)) | robe.line(*place(-6 - 1j, -3 - 1j, 4j, 3 - 1j, 6 - 1j)), "l")
    offset = (robe.x + 1j * robe.y - collar) / turn
    grain = np.sin(offset.imag / 2.2 + np.sin(offset.real / 2) * 2) * np.sin(offset.real / 1.3) / 2 + .5
    robe.fill(grain < torn ** .6 * 1.01, ".")
    c.fill(grow(robe.solid), "b")
    c.blit(robe)


def draw_petals(c: Cell, start: Point, travel: Point, age: float, count: int) -> None:
    """Plum petals on the wind. Each is smallest where its path begins and ends, so that a loop has no seam."""
    for petal in range(count):
        along = (age + petal / count) % 1
        at = start + travel * along + 1j * (petal * 7 % 11 - 5 + 2.5 * sin(tau * (along * 1.5 + petal * .3)))
        c.dot(at, "B")
        if sin(pi * along) > .45:
            c.fill(c.line(at + 1, at + 1 + 1j * round(sin(along * 20 + petal))), "D")


def waiting(stage: Stage) -> None:
    draw_petals(stage.behind, stage.feet + 22 - 22j, -56 - 16j, stage.index / stage.count, 4)


def entrance(stage: Stage) -> None:
    if 12 <= stage.index < ACCENT - 2:
        draw_whirl(stage.behind, stage.held(0), 31, 7, stage.held.pose.aim, 120)
    if stage.index >= ACCENT:
        draw_gust(stage.behind, stage.feet, (stage.index - ACCENT) / 7, 40)


def unbind(stage: Stage) -> None:
    if stage.index >= CAST_OFF:
        age = (stage.index - CAST_OFF) / (stage.count - CAST_OFF - 1)
        draw_robe_in_flight(stage.behind, stage.feet - 8 - 58j + (-34 - 22j) * (1 - (1 - age) ** 2.5), age)
        draw_gust(stage.behind, stage.feet, (stage.index - CAST_OFF) / 7, 48)


PROPS: Props = {"waiting": waiting, "entrance": entrance, "unbind": unbind}
