"""What the enemies throw and shoot. All fly to the right, and the part that hurts is in the danger colours."""
from collections.abc import Callable

import numpy as np

from enemies import ground_hazards
from enemies.saltpetre import Tongue, draw_fire, draw_spark
from enemies.shapes import Cell, unit
from enemies.tuning import Table
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, grow, heading

POT = """
    ....orrro....
    ....qrlrq....
    .....opq.....
    ...opqqqrq...
    ..opqqqrrlq..
    .noppqqrlrqp.
    .1X11Y11Z11Y.
    .XXYYYYZEZYY.
    .X1XX1YY1YY1.
    .nooppqqqqpo.
    ..nooppppqo..
    ...nnoooop..."""
BOMB = """
    ...sttuu...
    ..ssttuvv..
    .1ssttuwEv.
    11sstttuwuv
    11ssstttutu
    11sssstttut
    111ssssttut
    111sssssttt
    .111sssssu.
    ..1111sst..
    ...11sst..."""
CENTRE = 32 + 20j


def draw_barbed_head(c: Cell, tip: Point, direction: Point, length: float, width: float) -> None:
    corners = (0, complex(-length, -width), -length * .62, complex(-length, width))
    c.fill(c.polygon([tip + direction * corner for corner in corners]), "Y")
    c.fill(c.line(tip - direction * length * .7, tip - direction), "E")


def draw_knife(c: Cell, middle: Point, direction: Point) -> None:
    """In his hand it is plain steel."""
    c.fill(c.polygon([middle + direction * point for point in (-2, -1.4j, 2 - 1.4j, 8, 2 + 1.4j, 1.4j)]), "v")
    c.fill(c.line(middle - direction, middle + direction * 7), "E")
    c.fill(c.line(middle - direction * 5, middle - direction * 2), "l")


def draw_thrown_knife(c: Cell, middle: Point, direction: Point) -> None:
    c.fill(c.line(middle - direction * 7, middle), "l")
    draw_barbed_head(c, middle + direction * 4, direction, 8, 3)
    draw_barbed_head(c, middle + direction * 9, direction, 8, 3)


def outlined(c: Cell) -> Cell:
    c.fill(grow(c.solid) & ~c.solid, "0")
    return c


def draw_bolt(c: Cell, middle: Point, direction: Point) -> None:
    c.fill(c.line(middle - direction * 7, middle + direction * 4), "r")
    c.fill(c.polygon([middle + direction * point for point in (-8 - 1.4j, -4, -8 + 1.4j)]), "w")
    draw_barbed_head(c, middle + direction * 8, direction, 8, 3)


def draw_dart(c: Cell, middle: Point, direction: Point) -> None:
    """In his hand it is a plain needle."""
    c.fill(c.line(middle - direction * 2, middle + direction * 6), "E")
    c.dot(middle - direction * 2, "l")


def draw_thrown_dart(c: Cell, middle: Point, direction: Point) -> None:
    c.fill(c.polygon([middle + direction * point for point in (-2, -8 - 2j, -6, -8 + 2j)]), "f")
    draw_dart(c, middle, direction)
    draw_barbed_head(c, middle + direction * 8, direction, 9, 2.4)


def draw_bomb(c: Cell, middle: Point, degrees: float, paper: str = "i") -> None:
    """Only its paper band turns, so that the light on the iron stays still."""
    c.stamp(BOMB, 5 + 5j, middle)
    band = c.capsule(middle + heading(degrees) * (-6 + .5j), middle + heading(degrees) * (6 + .5j), 1.1, 1.1)
    c.fill(band & c.disc(middle, 5.3), paper)
    c.fill(c.disc(middle, 1.1), "l")


def draw_fuse(c: Canvas, bomb: Point, direction: Point, phase: float | None) -> None:
    """With a `phase`, from 0 to 1 round its sputter, it is alight."""
    tip = bomb + direction * (8 - 1j)
    c.fill(c.line(bomb + direction * 5, bomb + direction * 7, tip), "r")
    if phase is not None:
        draw_spark(c, tip, 5 + round(phase * 4) % 2, phase * 144)


def in_flight(draw: Callable[[Cell, Point, Point], None]) -> list[Frame]:
    """A frame for each slope that it can fly at, with a barbed trail to make so small a thing easy to follow."""
    frames = []
    for slope in np.linspace(-.6, .6, 9):
        c, missile, direction = Cell(64, 40), Cell(64, 40), unit(complex(1, slope))
        for back, size, colour in ((21, 1, "X"), (15, 2, "Y"), (9, 3, "Y")):
            barbs = (-back + 2, complex(-back - 4, -size), -back - 2, -back - 6, -back - 2, complex(-back - 4, size))
            c.fill(c.polygon([CENTRE + direction * point for point in barbs]), colour)
        c.fill(c.line(CENTRE - direction * 17, CENTRE - direction * 8), "Z")
        draw(missile, CENTRE, direction)
        c.blit(outlined(missile))
        frames.append(Frame(c, 100, {"origin": CENTRE}))
    return frames


def firepot(index: int) -> Frame:
    c, pot, middle = Cell(56, 48), Cell(56, 48), CENTRE + 12j
    pot.stamp(POT, 6 + 7j, middle, index * 45)
    draw_fire(c, [Tongue(middle - 3 + 2j, 22, 7, index / 4 + .4, -15),
                  Tongue(middle + heading(index * 45 - 90) * 8, 13, 4, index / 4, -8)])
    c.blit(outlined(pot))
    return Frame(c, 60, {"origin": middle})


def powder(index: int) -> Frame:
    """It spins in a ring of saw teeth, which blinks white."""
    c, bomb, turn = Cell(64, 40), Cell(64, 40), index * 45
    teeth = [heading(index * 15 + 60 * tooth + ahead) * radius for tooth in range(6)
             for ahead, radius in ((0, 7), (-8, 12), (30, 8.4))]
    c.fill(c.polygon([CENTRE + point for point in teeth]), "YZ"[index % 4 // 3])
    c.fill(c.disc(CENTRE, 7.4), "ZE"[index % 4 // 3])
    outlined(c)
    draw_bomb(bomb, CENTRE, turn, "Y")
    c.blit(outlined(bomb))
    draw_fuse(c, CENTRE, heading(turn - 90), index / 4 % 1)
    return Frame(c, 55, {"origin": CENTRE})


def animations(tuning: Table) -> dict[str, list[Frame]]:
    return {"bolt": in_flight(draw_bolt), "knife": in_flight(draw_thrown_knife), "dart": in_flight(draw_thrown_dart),
            "powder": [powder(index) for index in range(8)],
            "firepot": [firepot(index) for index in range(8)],
            **ground_hazards.animations(tuning)}
