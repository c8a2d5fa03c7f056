"""Cliffs that stand just behind the path, and what monks have cut into them or hung on them."""
from collections.abc import Sequence

import numpy as np

from pixels.canvas import Canvas, Mask, Point, edge, grow, shift
from pixels.noise import value
from scenery import flora, temple
from scenery.brush import area, form, paint, seeded
from scenery.carpentry import window
from scenery.carving import carve, deepen, folds, serene_head
from scenery.lettering import character
from scenery.piece import Piece, still

ROCK = "345679"
SMALL_FIGURE = Canvas.typed("""
    ......6...... .....776..... ....78776.... ....78776.... .....776..... ....55555.... ...8877766... ..887767765..
    ..876777565.. ..875776565.. ..8777886655. .8865555556.. 8877777766665 7766666666555""")
Summit = tuple[int, int, int]  # the x of its middle, its top and its half width


def column(c: Canvas, x: float, top: float, half: float, seed: int) -> None:
    """One pillar of rock with a lit face and a shaded one. It widens downwards in steps."""
    down = np.maximum(c.y - top, 0)
    jog = np.round(value((c.y + c.x * .35) // 17 * .83, 0., seed) * 2.5 + value(c.y / 5, 3., seed) * .8)
    across = (c.x - x + jog) / (half * (.8 + .2 * np.minimum(down / 60, 1)))
    mask = (abs(across) < 1) & (c.y > top + abs(across + .25) ** 2 * half * .55 + value(c.x / 5, 0., seed) * 2)
    deepen(c, shift(mask, 4, 2) | shift(mask, -1, 0), ROCK[:4])
    ridge = across + value(c.x / 30, c.y / 21, seed + 1) * .45
    streak = value(c.x / 2.4, c.y / 30, seed + 2)
    paint(c, mask, ROCK, 2 + ((ridge + streak * .3 < -.3) & (down < 110 + streak * 70)) - (ridge + streak * .25 > .4))
    seam = (c.y + c.x * .3 + value(c.x / 6, c.y / 40, seed) * 3 + seed * 13) % 47
    broken = mask & (value(c.x / 15, c.y / 24, seed + 3) > 0)
    deepen(c, broken & (seam < 2), ROCK[:4])
    c.fill(broken & (seam >= 2) & (seam < 3) & (ridge < .4), ROCK[3])
    c.fill(edge(mask, -1, -3) & (across < .3) & (down < 40 + streak * 30), ROCK[4])


def cliff(w: int, h: int, summits: Sequence[Summit], seed: int) -> Canvas:
    """Each summit is a tall pillar with lower ones leaning on it."""
    c, rng = Canvas(w, h), seeded(seed)
    pillars: list[tuple[float, float, float]] = list(summits)
    for x, top, half in summits:
        pillars += [(x + half * rng.uniform(-.62, .62), y, half * rng.uniform(.28, .42))
                    for y in range(top + 34, h - 20, 44)]
    for i, (middle, height, width) in enumerate(sorted(pillars, key=lambda one: one[1] - one[2] * 4)):
        left = max(0, int(middle - width) - 8)
        strip = Canvas.of(c.px[:, left:int(middle + width) + 12])  # for speed
        column(strip, middle - left, height, width, seed + i)
        c.blit(strip, left)
        if rng.random() < .12 or width > 40:
            at = complex(middle - width * .25, height + 8)
            for offset in range(-int(width * .4), int(width * .3), 6):
                flora.crown(c, at + offset + 1j * (offset ** 2 / width * .6 + rng.uniform(-5, 2)), rng.uniform(6, 10),
                            "abc", rng)
    c.fill(edge(c.solid, -1, 0) & (c.y < h * .7), ROCK[-1])
    return c


def inscription() -> Piece:
    """A smoothed face to lay over a crag. It says "Gate of Heaven"."""
    c = Canvas(96, 160)
    panel = c.polygon([9 + 8j, 50 + 3j, 84 + 7j, 88 + 70j, 85 + 150j, 40 + 156j, 8 + 149j, 5 + 80j])
    panel = panel[c.y, np.clip(c.x + np.round(value(c.y / 7, 0., 2) * 2).astype(int), 0, c.w - 1)]
    c.fill(grow(panel), "4")
    paint(c, panel, "789", 1.5 + value(c.x / 3, c.y / 34, 1) * .55 + (70 - c.y) / 130)
    c.fill(edge(panel, -2, -3), "6")
    for name, at in (("天", 23 + 22j), ("門", 23 + 86j)):
        cut = character(c, name, at, 48)
        c.fill(shift(cut, 1, 1), "A")
        c.fill(cut, "h")
        c.fill(edge(cut, -1, -2), "g")
    c.blit(flora.vines(22, 60, 3, "abc", 2), 72 + 0j)
    return still(c)


def niche(size: int) -> Canvas:
    """A hollow with a seated figure, who is 2.4 times `size` tall."""
    c = Canvas(size * 3 + 6, size * 4)
    foot = complex(c.w // 2, c.h - 3)

    def bar(a: Point, b: Point, radius: float) -> Mask:
        return c.capsule(foot + a * size, foot + b * size, radius * size, radius * size)

    hollow = bar(-1.9j, 0, 1.3) & (c.y < foot.imag)
    form(c, grow(grow(hollow)), "567", "")
    c.fill(hollow, "2")
    c.fill(hollow & shift(hollow, size // 3, size // 3), "3")
    c.fill(bar(-2j, -2j, .78), "p" if size > 12 else "4")
    c.fill(bar(-2j, -2j, .7), "4")
    if size < 12:
        c.blit(SMALL_FIGURE, foot - 6 - 14j)
        return c
    body = bar(-.36 - 1.3j, .36 - 1.3j, .26) | bar(-1.2j, -.5j, .42)
    carve(c, body, "35678", max(2, size // 4), folds(c, foot - size * (.2 + 1.7j), 5, .7))
    carve(c, bar(-.72 - .24j, .72 - .24j, .24), "35678", max(2, size // 6))
    for side in (-1, 1):
        elbow = side * .66 - .7j
        carve(c, bar(side * .5 - 1.28j, elbow, .17) | bar(elbow, side * .1 - .48j, .13), "35678", 2)
    serene_head(c, foot - size * 1.9j, size * .4, 0, "356778")
    return c


def grotto(size: int) -> Piece:
    """A niche to lay over a crag."""
    c = niche(size)
    foot = complex(c.w // 2, c.h - 3)
    return still(c, ("glow", foot - 8j), ("candle", foot - size * 1.1), ("candle", foot + size * 1.1))


def niche_row() -> Canvas:
    c = Canvas(72, 24)
    for x in (0, 22, 44):
        c.blit(niche(6), x)
    return c


def gallery(c: Canvas, x: int, floor: int, half: int, storeys: int) -> None:
    """A hall that is propped against the cliff on long thin poles."""
    for dx in range(-half + 2, half, 13):
        foot = complex(x + dx * .7 + 6, floor + 44 + dx * 7 % 23)
        form(c, c.capsule(complex(x + dx, floor), foot, 1, 1), "ghx", "", 1)
    for storey in range(storeys):
        w, y = half - storey * 9, floor - storey * 36
        form(c, area(c, x - w, y - 26, w * 2, 26), "ghh")
        for dx in range(-w + 5, w - 9, 15):
            window(c, x + dx, y - 17, 7, 9)
        c.fill(area(c, x - w - 3, y - 6, w * 2 + 6, 7) & ((c.x % 3 == 0) | np.isin(c.y - y, (-6, 0))), "x")
    for storey in range(storeys):
        temple.roof(c, x, floor - storey * 36 - 38, half - storey * 9 + 13, 12)


def hanging_hall(half: int, storeys: int) -> Piece:
    """To lay over a crag."""
    c = Canvas(half * 2 + 32, storeys * 36 + 84)
    floor = storeys * 36 + 14
    gallery(c, c.w // 2, floor, half, storeys)
    return still(c, ("glow", complex(c.w / 2, floor - 12)), ("chime", complex(6, floor - 30)))


def hanging_stair() -> Canvas:
    c = Canvas(72, 56)
    c.fill(c.line(1 + 42j, 70 + 1j), "g")
    for step in range(14):
        form(c, area(c, step * 5, 50 - step * 3, 6, 3), "ngh", "")
        c.rect(2 + step * 5, 42 - step * 3, 1, 8, "g")
    return c


def falls() -> Piece:
    """A wet cleft, to lay over crags. Lengths join end to end."""
    c = Canvas(48, 96)
    c.fill(abs(c.x - 23.5) < 18 + np.sin(c.y * np.pi / 16) * 1.5, "3")
    return still(c, ("torrent", 24 + 0j), ("torrent", 24 + 48j))


def spring() -> Piece:
    """Rocks and foam, for the top or the foot of `falls`."""
    c = Canvas(64, 24)
    for at, radius in ((32 + 10j, 9), (11 + 14j, 9), (53 + 15j, 8)):
        carve(c, c.oval(at, radius * 1.2, radius), "34567", 5)
    return still(c, ("foam", 32 + 19j))


def hermitage() -> Piece:
    """A shelter and a pine, for the top of a crag."""
    c = Canvas(112, 80)
    for x in (22, 48):
        form(c, area(c, x, 44, 3, 36), "ghx")
    temple.roof(c, 36, 30, 29, 14, .2)
    c.blit(flora.pine(64, 64, [14 + 64j, 18 + 46j, 30 + 32j, 34 + 14j], 2.5, [(3, 34 + 12j, 13), (2, 46 + 32j, 10)]),
           46 + 16j)
    return still(c, ("chime", 12 + 44j), ("smoke", 36 + 66j))
