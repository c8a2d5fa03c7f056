"""Signs of what an enemy is thinking or about to do. The two telegraphs differ in shape as well as in colour."""
from math import cos, sin, tau

from enemies.shapes import Cell, typed
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, grow, heading

CENTRE = 24 + 24j
ALARM = "mEEm mDDl mDml lmml .ml. .ml. .lk. .... .Dm. .lk."
QUESTION = ".wEEEw. wEv.wEv wv...Ev ....wEu ...wEu. ..wEu.. ..wv... ....... ..Ew... ..vu..."
SWORD = """
    .....w.....
    .....v.....
    .....w.....
    ...mmEll...
    ....EEv....
    ....EEv....
    ....EEv....
    ....EEv....
    ....EEv....
    ....EEv....
    ....EEv....
    ....EEv....
    .....E.....
    .....E....."""
STARS = (".l. lml .l.", "..m.. .mEm. mEEEm .mEm. .l.l.")


def popping(grid: str, hops: tuple[int, ...], milliseconds: int) -> list[Frame]:
    """A sign that stands on its origin."""
    sign = typed(grid).outlined()
    frames = []
    for hop in hops:
        c = Canvas(16, 24)
        c.blit(sign, complex(8 - sign.w // 2, 20 - sign.h - hop))
        frames.append(Frame(c, milliseconds, {"origin": 8 + 20j}))
    return frames


def stars(phase: float) -> Frame:
    c = Cell(48, 48)
    for star in range(3):
        angle = tau * (phase + star) / 3
        grid = STARS[sin(angle) > -.2]
        c.stamp(grid, (1 + 1j) * (typed(grid).w // 2), CENTRE + complex(9 * cos(angle), 3 * sin(angle) - 2))
    c.fill(grow(c.solid) & ~c.solid, "o")
    return Frame(c, 50, {"origin": CENTRE})


def opening(phase: float) -> Frame:
    """Broken: a sword that stabs down between the halves of a gold seal. It stands on its origin."""
    c, middle = Cell(48, 48), CENTRE - 10j
    beat = (1 + cos(tau * phase)) / 2
    for side in (-1, 1):
        offset = c.x + 1j * c.y - middle - side * round(2 + beat)
        size = abs(offset.real) + abs(offset.imag)
        half = (offset.real * side > 0) & (size <= 9) & (size > 5)
        c.fill(half, "l")
        c.fill(half & (offset.imag < 0), "D" if beat > .8 else "m")
        c.fill(half & (offset.imag > 0) & (size > 8), "k")
    c.fill(grow(c.solid) & ~c.solid, "0")
    c.blit(Canvas.typed(SWORD).outlined(), middle - 6 + 1j * round(3 * beat - 10))
    return Frame(c, 50, {"origin": CENTRE})


def star(rays: int, long: float, short: float, degrees: float) -> list[Point]:
    return [heading(degrees + 180 * i / rays) * (short if i % 2 else long) for i in range(2 * rays)]


def glint(size: float, halo: float) -> Frame:
    """Blockable: a thin, upright gold star on the weapon."""
    c = Cell(48, 48)
    for share, waist, colour in ((1, 3.2, "l"), (.8, 2.2, "m"), (.6, 1.4, "E")):
        c.fill(c.polygon([CENTRE + point for point in star(4, size * share, waist * min(1, size / 9), 0)]), colour)
    c.fill(grow(c.solid) & ~c.solid & c.disc(CENTRE, size * .7), "q")  # or it would be lost against the sun
    if halo:
        c.fill(c.disc(CENTRE, halo) & ~c.disc(CENTRE, halo - 1) & ~c.solid, "m")
    return Frame(c, 50, {"origin": CENTRE})


def danger(size: float, halo: float) -> Frame:
    """Unblockable: a heavy, barbed cross in the danger colours, on ink so that it shows against a red sky."""
    c = Cell(48, 48)
    c.fill(c.polygon([CENTRE + heading(90 * corner) * size * .55 for corner in range(4)]), "0")
    arm = (.17 * heading(-45), .78 - .08j, .68 - .22j, 1.2, .68 + .22j, .78 + .08j)
    c.fill(c.polygon([CENTRE + heading(45 + 90 * turn) * point * size for turn in range(4) for point in arm]), "Y")
    for share, waist, colour in ((.62, 1, "Z"), (.4, 1, "E")):
        c.fill(c.polygon([CENTRE + point for point in star(4, size * share, waist, 45)]), colour)
    c.fill(grow(c.solid) & ~c.solid, "0")
    if halo:
        c.fill(c.line(*(CENTRE + heading(90 * i) * halo for i in range(5))) & ~c.solid, "Y")
    return Frame(c, 50, {"origin": CENTRE})


def animations() -> dict[str, list[Frame]]:
    """A telegraph is stretched over the wind-up: it flares at the start, smoulders, and flares just before the blow."""
    return {
        "notice": popping(ALARM, (-3, 3, 5, 3, 1, 2, 2), 48),
        "search": popping(QUESTION, (1, 2, 3, 3, 2, 1), 130),
        "stagger": [stars(frame / 6) for frame in range(6)],
        "broken": [opening(frame / 8) for frame in range(8)],
        "blockable": [glint(size, halo) for size, halo in (
            (9, 0), (15, 6), (11, 10), (8, 0), (6, 0), (8, 0), (6, 0), (8, 0), (7, 13), (10, 9), (14, 6), (18, 0))],
        "unblockable": [danger(size, halo) for size, halo in (
            (9, 0), (16, 11), (14, 16), (13, 20), (12, 0), (13, 0), (12, 0), (13, 0), (12, 21), (13, 16), (15, 12),
            (17, 0))],
    }
