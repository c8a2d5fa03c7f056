"""What she carries. `d` is the direction a thing points, so `hand + d * p` is a point on it."""
from figures.rig import part
from pixels.canvas import Canvas, Point, grow, snap

BLADE = 23
MUZZLE = 12 - 2j  # from the hand, on a level gun


def hilt(c: Canvas, hand: Point, d: Point) -> None:
    c.fill(c.line(hand - d * 3, hand + d * 2), "q")
    c.fill(c.line(hand + d * (2.5 - 1.8j), hand + d * (2.5 + 1.8j)), "l")
    c.dot(hand - d * 4, "m")


def blade(c: Canvas, hand: Point, d: Point, length: float) -> None:
    under = 1j if abs(d.real) > abs(d.imag) else -1
    edge = c.line(hand + d * 3, hand + d * length)
    flat = c.line(hand + d * 3 + under, hand + d * max(3, length - 2) + under)
    c.fill(grow(edge | flat) & c.solid, "s")  # or it would be lost against her robe
    c.fill(flat, "v")
    c.fill(edge, "E")


def sword(c: Canvas, hand: Point, d: Point) -> None:
    blade(c, hand, d, BLADE)
    hilt(c, hand, d)


def scabbard(c: Canvas, throat: Point, d: Point) -> None:
    """Green lacquer, so that it is never taken for her scarf, bound with gold."""
    for start, end, top, under in ((0, 19, "d", "b"), (9, 9, "l", "q"), (18, 19, "l", "q")):
        c.fill(c.line(throat + d * start + 1j, throat + d * end + 1j), under)
        c.fill(c.line(throat + d * start, throat + d * end), top)


def cannon(c: Canvas, hand: Point, d: Point) -> None:
    part(c, c.capsule(hand + d * (-2 + 2j), hand + d * (2 - 1j), 1.3, 1.3), "opq")
    part(c, c.polygon([hand + d * p for p in (-3j, 9 - 3j, 12 - 4j, 12, 9 - 1j, -1j)]), "suv")
    for at, half in ((4, 1), (8, 1), (12, 2)):
        c.fill(c.line(hand + d * (at - 2j - half * 1j), hand + d * (at - 2j + half * 1j)), "l")
    c.fill(c.oval(hand + .3 + .3j, 1.4, 1.4), "y")


def cartridge(c: Canvas, hand: Point, d: Point) -> None:
    c.fill(c.oval(snap(hand + d * 2) + .5 + .5j, 1.2, 1.2), "m")


def gourd(c: Canvas, hand: Point, d: Point) -> None:
    """Held by its waist, with its mouth towards `d`."""
    part(c, c.oval(hand - d * 3.4, 3.1, 3.1) | c.oval(hand + d * 2, 2.1, 2.1), "klm")
    c.fill(c.line(hand - d * 1.5j, hand + d * 1.5j), "i")
    c.fill(c.line(hand + d * 4, hand + d * 5), "p")


def smoke_bomb(c: Canvas, hand: Point, d: Point) -> None:
    part(c, c.capsule(hand + d * (2 - 2j), hand + d * (2 + 2j), 2, 2), "def")
    c.dot(hand + d * (2 - 5j), "w")


def thunder_bomb(c: Canvas, hand: Point, d: Point) -> None:
    part(c, c.oval(snap(hand + d * 4), 3.3, 3.3), "13v")
    c.fill(c.line(hand + d * (4 + 4j), hand + d * (5 + 6j)), "k")
    c.dot(hand + d * (5 + 7j), "m")


def shield(c: Canvas, hand: Point, d: Point) -> None:
    """Coils of rattan round a red boss, seen from three-quarters: each coil sits further out than the last."""
    for out, radius, colour in ((1, 9.4, "o"), (1.5, 8.6, "r"), (1.2, 7.6, "q"), (2, 6.4, "p"), (2.4, 5.5, "r"),
                                (2.2, 4.7, "q"), (3, 3.6, "o"), (3.3, 2.8, "i")):
        local = (c.x + 1j * c.y - hand) / d - out
        c.fill((local.real / (radius * .56)) ** 2 + (local.imag / radius) ** 2 <= 1, colour)
    c.fill(c.line(hand + d * (4 - 1j), hand + d * 4), "m")


def slung_shield(c: Canvas, back: Point, d: Point) -> None:
    local = (c.x + 1j * c.y - back) / d
    for radius, colour in ((5.4, "p"), (4.5, "q"), (3.2, "p")):
        c.fill((local.real / (radius * .6)) ** 2 + (local.imag / radius) ** 2 <= 1, colour)
