"""Item icons for the bag's slots, modelled from lit shapes. Light comes from the upper left."""
from collections.abc import Callable, Sequence

import numpy as np

from pixels.canvas import Canvas, Mask, Point, edge, grow, heading, shift
from pixels.noise import value
from pixels.palette import DARKER, ramp

SIZE = 30


def lay(c: Canvas, mask: Mask) -> None:
    """The contact shadow that a new part casts on what is already there."""
    c.remap((grow(mask) | shift(mask, 1, 1)) & ~mask & c.solid, DARKER[DARKER])


def shade(c: Canvas, mask: Mask, normal: np.ndarray, tones: str) -> None:
    """`normal` is the surface's slope as x + y*1j. Tones run from dark to light; the last is the highlight."""
    height = np.sqrt(np.clip(1 - abs(normal) ** 2, 0, 1))
    light = np.clip(-.5 * normal.real - .52 * normal.imag + .69 * height, -.2, 1)
    steps = np.r_[np.linspace(.08, .85, len(tones) - 2), .975]
    lay(c, mask)
    c.px[mask] = ramp(tones)[np.digitize(light, steps)][mask]


def ball(c: Canvas, at: Point, rx: float, tones: str, ry: float = 0) -> Mask:
    mask = c.oval(at, rx, ry or rx)
    shade(c, mask, (c.x - at.real) / rx + 1j * (c.y - at.imag) / (ry or rx), tones)
    return mask


def tube(c: Canvas, start: Point, end: Point, radius: float, tones: str) -> Mask:
    along = (end - start) / abs(end - start)
    local = (c.x + 1j * c.y - start) / along
    bulge = np.sqrt(np.clip(radius ** 2 - local.imag ** 2, 0, None)) * .45
    mask = (abs(local.imag) <= radius) & (local.real > -bulge) & (local.real < abs(end - start) + bulge)
    shade(c, mask, local.imag / radius * along * 1j, tones)
    return mask


def disc(c: Canvas, at: Point, along: Point, radius: float) -> Mask:
    """The cut end of a tube."""
    local = (c.x + 1j * c.y - at) / along
    return (local.real / (radius * .6)) ** 2 + (local.imag / radius) ** 2 <= 1


def turned(c: Canvas, middle: float, profile: Sequence[tuple[float, float]], tones: str) -> Mask:
    """A pot, from its radius at each height."""
    heights, radii = zip(*profile)
    radius = np.interp(c.y, heights, radii)
    slope = (np.interp(c.y - 2, heights, radii) - np.interp(c.y + 2, heights, radii)) / 4
    mask = (abs(c.x - middle) <= radius) & (c.y >= heights[0]) & (c.y <= heights[-1])
    shade(c, mask, ((c.x - middle) / (radius + .3) + 1j * slope) / np.sqrt(1 + slope ** 2), tones)
    return mask


def facets(c: Canvas, *faces: tuple[str, Sequence[Point]]) -> None:
    lay(c, np.logical_or.reduce([c.polygon(points) for _, points in faces]))
    for colour, points in faces:
        c.fill(c.polygon(points), colour)


def leaf(c: Canvas, base: Point, tip: Point, width: float, tones: str = "cdef") -> None:
    local = (c.x + 1j * c.y - base) / (tip - base)
    across = local.imag * abs(tip - base) * (1 if tip.real > base.real else -1)
    along = np.clip(local.real, 0, 1)
    mask = (local.real > 0) & (local.real < 1) & (abs(across) < width * np.sin(np.pi * along ** .85) + .3)
    lay(c, mask)
    c.fill(mask, tones[1])
    c.fill(mask & (across < 0), tones[2])
    c.fill(edge(mask, 0, 1), tones[0])
    c.fill(edge(mask, 0, -1) & (along > .3), tones[3])


def sparkle(c: Canvas, at: Point, grid: str = "..m.. ..E.. mEEEm ..E.. ..m..") -> None:
    c.blit(Canvas.typed(grid), at - 2 - 2j)


def herb(c: Canvas) -> None:
    c.fill(c.line(15 + 20j, 19 + 12j, 23 + 7j), "d")
    for tip, base, width in ((2 + 6j, 13 + 16j, 3.2), (29 + 13j, 15 + 20j, 3), (13 - 1j, 14 + 16j, 3.6),
                             (0 + 18j, 14 + 21j, 2.8)):
        leaf(c, base, tip, width)
    c.fill(c.capsule(14 + 15j, 14.5 + 23j, .6, 1), "d")
    for root in ((14 + 25j, 11 + 27j, 8 + 27j), (15 + 26j, 14 + 29j), (15 + 25j, 18 + 27j, 20 + 29j)):
        c.fill(c.line(*root), "C")
    ball(c, 14.5 + 24j, 2.6, "pqrC")
    for berry in (22 + 3j, 26 + 6j, 21.5 + 7j):
        ball(c, berry, 2.4, "hijD")


def water(c: Canvas) -> None:
    tube(c, 12 + 1j, 12 + 5j, 1.9, "opqq")
    ball(c, 12 + 21j, 9.4, "opqrmD", 8.4)
    ball(c, 12 + 9j, 5.4, "pqrmD", 5)
    c.blit(Canvas.typed("jjjjjiiih... .iiihhhjji.. .......ij.j. .......j..i. .......i..i. ......mlq.h. ......jih... "
                        "......jih... ......i.h..."), 8 + 13j)
    c.blit(Canvas.typed("...w... ...w... ..wwv.. ..wvv.. .wEvvu. wEwvvuu wEvvuut vvvuutt .uuttt."), 23 + 4j)


def saltpetre(c: Canvas) -> None:
    for base, angle, length, width in ((12 + 26j, -122, 22, 3), (18 + 26j, -62, 22, 3), (15 + 27j, -92, 27, 4),
                                       (10 + 28j, -150, 11, 2.4), (19 + 28j, -38, 12, 2.6), (14 + 29j, -80, 9, 2.4)):
        def face(*points: Point) -> list[Point]:
            return [base + heading(angle) * p for p in points]
        side, shoulder = width * 1j, length - width * 1.4
        facets(c, ("u", face(0, shoulder, length, shoulder + side, side)),
               ("v", face(side * .4, shoulder + side * .4, length, shoulder - side, -side)),
               ("w", face(-side * .2, shoulder - side * .2, shoulder - side, -side)),
               ("E", face(shoulder - 1, length, shoulder - side)))


def charcoal(c: Canvas) -> None:
    for start, end, radius in ((10 + 13j, 23 + 4j, 4.4), (17 + 24j, 26 + 16j, 4.2), (5 + 23j, 19 + 13j, 4.8)):
        along = (end - start) / abs(end - start)
        log = tube(c, start, end, radius, "12stuu")
        local = (c.x + 1j * c.y - start) / along
        c.remap(log & (value(local.real / 6, local.imag / 1.1, 4) > .4), DARKER)
        for share, colour in ((1, "u"), (.8, "s"), (.55, "t"), (.3, "1")):
            c.fill(disc(c, start, along, radius * share), colour)
    for crack in ((12 + 19j, 14 + 18j, 15 + 16j, 17 + 16j), (22 + 22j, 25 + 19j), (19 + 8j, 21 + 7j)):
        c.fill(c.line(*crack), "j")
        c.dot(crack[1], "l")


def sulphur(c: Canvas) -> None:
    facets(c, ("q", (25 + 9j, 26 + 19j, 19 + 25j, 9 + 24j)), ("l", (17 + 11j, 24 + 8j, 22 + 18j, 14 + 23j, 9 + 21j)),
           ("m", (8 + 7j, 17 + 11j, 13 + 20j, 5 + 18j)), ("D", (8 + 7j, 13 + 2j, 20 + 3j, 24 + 8j, 17 + 11j)))
    facets(c, ("q", (29 + 22j, 27 + 27j, 19 + 28j, 22 + 20j)), ("l", (17 + 21j, 24 + 22j, 22 + 27j, 17 + 26j)),
           ("m", (17 + 21j, 21 + 17j, 26 + 18j, 29 + 22j, 24 + 22j)))
    facets(c, ("q", (10 + 22j, 11 + 26j, 6 + 28j, 2 + 27j)), ("l", (22j, 7 + 23j, 5 + 27j, 1 + 26j)),
           ("m", (22j, 4 + 19j, 8 + 20j, 10 + 22j, 6 + 23j)))
    c.fill(np.isin(c.px, ramp("jky")), "p")  # yellow's own shadow is red, which would read as fire
    c.fill(c.line(9 + 7j, 16 + 10j) | c.line(19 + 20j, 21 + 18j), "E")
    for pit in (10 + 13j, 12 + 16j, 8 + 16j, 20 + 13j, 18 + 17j, 15 + 5j, 19 + 6j):
        c.remap(c.oval(pit, 1, .6), DARKER)


def iron(c: Canvas) -> None:
    for at in (10j, 1 + 2j):
        def face(*points: Point) -> list[Point]:
            return [at + p for p in points]
        facets(c, ("t", face(10 + 12j, 26 + 4j, 28 + 10j, 10 + 19j)), ("u", face(2 + 8j, 10 + 12j, 10 + 19j, 14j)),
               ("v", face(2 + 8j, 18, 26 + 4j, 10 + 12j)))
        c.fill(c.line(*face(11 + 19j, 28 + 10j)), "s")
        c.fill(c.line(*face(2 + 8j, 10 + 12j, 25 + 4.5j)) | c.line(*face(10 + 12j, 10 + 16j)), "w")
        c.fill(c.line(*face(8 + 11j, 10 + 12j, 12 + 11j)), "E")
    c.blit(Canvas.typed("...uu... .uu..uu. u..uu..w .ww..ww. ...ww..."), 11 + 6j)
    c.blit(Canvas.typed(".pq pp. p.."), 22 + 20j)


def bamboo(c: Canvas) -> None:
    leaf(c, 12 + 13j, 1 + 6j, 1.8)
    leaf(c, 12 + 13j, 9 + 0j, 1.8)
    along = heading(-45)
    tube(c, 6 + 24j, 23 + 7j, 5, "bcdefD")
    for node in (8 + 22j, 16 + 14j):
        ring = disc(c, node, along, 5.8) & ~disc(c, node + along * 1.6, along, 5.8)
        c.fill(shift(ring, -1, 1) & c.solid, "c")
        c.fill(ring, "f")
        c.fill(ring & (c.x + c.y > 32), "e")
    for radius, colour in ((5.2, "f"), (4.3, "D"), (3.2, "p"), (2.4, "n")):
        c.fill(disc(c, 23.5 + 6.5j, along, radius), colour)


def powder(c: Canvas) -> None:
    turned(c, 13.5, ((13, 8), (17, 10), (22, 11.6), (26, 11), (28, 8)), "pxyBCD")
    ball(c, 13.5 + 12j, 11.5, "xyBCDD", 4)
    heap = c.polygon((5 + 11j, 9 + 7j, 13 + 2j, 15 + 3j, 18 + 7j, 22 + 11j, 18 + 13j, 9 + 13j))
    spill = c.polygon((19 + 29j, 24 + 24j, 26 + 25j, 29 + 29j))
    grains = np.random.default_rng(2).random(heap.shape)
    for mask, peak in ((heap, 13), (spill, 24)):
        tone = np.clip(2.2 - (c.x - peak) / 4 + (grains > .8) - (grains < .2), 0, 3.9).astype(int)
        c.px[mask] = ramp("12st")[tone][mask]
        c.fill(edge(mask, 0, -1) & (c.x <= peak), "u")
    c.blit(Canvas.typed("...j... ..jj... ..jji.i j.jmiii jjmmlih jimmlih .ihhhh."), 9 + 19j)


def bullet(c: Canvas) -> None:
    for at in (14.5 + 8j, 8.5 + 15j, 20.5 + 15j, 4.5 + 23j, 24.5 + 23j, 14.5 + 23j):
        ball(c, at, 5.1, "stuvwE")


def potion(c: Canvas) -> None:
    tube(c, 14.5 + 1j, 14.5 + 4j, 2.6, "pqrr")
    glass = c.oval(14.5 + 19.5j, 10.4, 9.9) | c.polygon((11 + 5j, 18 + 5j, 18 + 11j, 11 + 11j))
    inside = ~grow(~glass)
    ball(c, 14.5 + 19.5j, 9.6, "ghijjj")
    c.fill(inside & (c.y < 16), "s")
    c.fill(inside & c.oval(14.5 + 16j, 9, 1.4), "k")
    c.fill(glass & ~inside, "u")
    c.fill(glass & ~inside & (c.x + c.y < 31), "w")
    c.blit(Canvas.typed("wEEwwwvvvu .vvvuuuut."), 10 + 4j)
    c.fill(c.line(10 + 13j, 8 + 15j, 7 + 18j, 7 + 20j) | c.line(7 + 22j, 7 + 22j) | c.line(10 + 14j, 8 + 17j), "E")
    c.blit(Canvas.typed("....k. ...k.k ....k. k..... ...k.."), 14 + 19j)
    c.fill(c.line(16 + 27j, 19 + 26j, 22 + 23j), "j")


def elixir(c: Canvas) -> None:
    turned(c, 14.5, ((5, 2.6), (7, 3), (9, 8), (12, 10), (15, 10), (21, 7.4), (27, 5)), "bcdefE")
    turned(c, 14.5, ((27, 5.6), (29, 7)), "pqlmm")
    ball(c, 14.5 + 2.5j, 3.2, "hijB", 2.8)
    turned(c, 14.5, ((4, 4.6), (5, 4.6)), "pqlmm")
    ball(c, 14.5 + 16.5j, 5, "pqlmm")
    c.blit(Canvas.typed("..ii.. .ijjh. ijEjih ijjiih .hiih. ..hh.."), 12 + 14j)
    sparkle(c, 26 + 4j)
    sparkle(c, 3 + 23j, "..... ..m.. .mEm. ..m..")


def smoke_bomb(c: Canvas) -> None:
    for at, radius in ((26 + 7j, 3), (22 + 3.5j, 3.6), (26.5 + 2.5j, 2.4)):
        c.fill(c.oval(at, radius, radius), "v")
        c.fill(c.oval(at - .5 - .7j, radius - .8, radius - .8), "w")
    c.fill(c.line(13 + 8j, 14 + 5j, 16 + 4j, 18 + 4j), "r")
    ball(c, 12.5 + 19j, 10.4, "1stuvw")
    tube(c, 13 + 8j, 13 + 9j, 3, "pqrm")
    c.blit(Canvas.typed(".DDDDDCB DDiiiDCB DiDDDiCB DiDiDiCB DiDiiCCB DDiDDCBB DDDiiiBy .CCCCBy. .CCBBy.. .B.By..."),
           10 + 15j)


def thunder_bomb(c: Canvas) -> None:
    c.fill(c.line(14 + 8j, 15 + 4j, 18 + 2j, 22 + 3j), "r")
    for x, top in ((7, 10), (21, 10), (14, 11)):
        tube(c, complex(x, top), complex(x, top + 16), 4, "ghijjB")
        for y in (top + 4, top + 14):
            band = (abs(c.x - x) <= 4) & (abs(c.y - y + abs(c.x - x) // 3 + .5) < 1)
            c.px[band] = ramp("lmmmlllqp")[np.clip(c.x - x + 4, 0, 8)][band]
        c.fill(c.oval(complex(x, top - 1), 3.9, 1.9), "C")
        c.fill(c.oval(complex(x, top - 1), 1.9, .9), "o")
    c.blit(Canvas.typed("..Em .Em. Emmm ..m. .m.. l..."), 12 + 17j)
    sparkle(c, 23 + 2j, "k..m..k ..lEl.. mmEEEmm ..lEl.. k..m..k")


PAINTERS: Sequence[Callable[[Canvas], None]] = (herb, water, saltpetre, charcoal, sulphur, iron, bamboo, powder, bullet,
                                                potion, elixir, smoke_bomb, thunder_bomb)


def large_icons() -> dict[str, Canvas]:
    icons = {paint.__name__: Canvas(SIZE, SIZE) for paint in PAINTERS}
    for paint in PAINTERS:
        paint(icons[paint.__name__])
    return icons
