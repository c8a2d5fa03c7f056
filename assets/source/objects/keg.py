"""A powder keg: red lacquer, iron hoops, a fuse, and the character for fire. No decorative barrel is red."""
import numpy as np

from effects.shapes import billow, burst, sparks
from enemies.saltpetre import draw_spark
from objects.lever import GLINTS, blit_centred
from objects.shatter import draw_piece, shatter
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point
from scenery.brush import paint, recoloured

WIDTH, HEIGHT = 160, 100
ORIGIN = complex(WIDTH // 2, HEIGHT)
TALL = 28  # without the fuse
LABEL = Canvas.typed("""
    .....D.....
    ....DDm....
    ...DD0mm...
    ..DDm0mmm..
    .DD0m0m0ml.
    DDm0m0m0mll
    .mmmm0mmll.
    ..mm0m0ll..
    ..00mml00..
    ....mll....
    .....l.....""")
FUSE = (0, -1j, -2j, -3j, 1 - 4j, 2 - 5j, 3 - 5j, 4 - 5j, 5 - 4j, 6 - 4j, 7 - 4j, 8 - 5j, 8 - 6j)  # from the bung
STUMP = Canvas.typed("""
    hgn...............ngg
    hgnhg..ngg....gn.1ggn
    ggngg1ngnn1nn1gnn1gnn
    sttutttsssssssss2222s
    1n11n11n111n111n11n11""").outlined()
HOT = ("ghijk", "XXYYZ")
WHITE_HOT = ("ghijkstuvw", "YZEEEYZEEE")


def barrel(swell: int = 0) -> Canvas:
    c = Canvas(27, TALL)
    half = np.round(8.4 + (2.3 + swell) * np.sin(np.pi * (c.y + .5) / TALL))
    across = (c.x - c.w // 2) / half
    body = abs(across) <= 1
    light = np.interp(across, (-1, -.78, -.55, -.3, .25, .7, 1), (2.2, 3.3, 4.2, 3.2, 2.3, 1.4, .6))
    stave = np.floor(np.arcsin(np.clip(across, -1, 1)) * 2.3 + .5)
    joint = (stave != np.roll(stave, 1, 1)) & (abs(across) < .85)
    paint(c, body, "ghijk", light - joint - np.isin(c.y, (6, TALL - 3, TALL - 2, TALL - 1)))
    for row in (4, TALL - 5):
        paint(c, body & (c.y == row), "stuvw", light + .6)
        paint(c, body & (c.y == row + 1), "2sttu", light)
    paint(c, body & (c.y == 0), "pqrrm", light)
    paint(c, body & (c.y == 1), "nooop", light)
    c.blit(LABEL, complex(c.w // 2 - 5, 9))
    return c


def keg(fuse_left: int = len(FUSE), swell: int = 0, lean: int = 0) -> tuple[Canvas, Point]:
    """The picture, and where its fuse ends."""
    c, body = Canvas(WIDTH, HEIGHT), barrel(swell)
    bung = ORIGIN + complex(lean - 1, -TALL - 2)
    c.blit(body, ORIGIN + complex(lean - body.w // 2, -TALL))
    c.blit(Canvas.typed("vut uts"), bung - 1)
    for index, step in enumerate(FUSE[:fuse_left]):
        c.dot(bung + step - 1j, "Dr"[index % 2])
    return Canvas.of(c.outlined().px[1:-1, 1:-1]), bung + FUSE[fuse_left - 1] - 1j


def frame(picture: Canvas, milliseconds: int) -> Frame:
    return Frame(picture, milliseconds, {"origin": ORIGIN})


def whole() -> list[Frame]:
    frames = [frame(keg()[0], 2100)]
    for glint in GLINTS:
        c = keg()[0]
        blit_centred(c, glint, ORIGIN - 6 - 24j)
        frames.append(frame(c, 75))
    return frames


def lit(flashes: bool, count: int = 20) -> list[Frame]:
    """The fuse burns down while the keg rattles, throbs ever faster and swells. Only now is it magenta."""
    frames = []
    for index in range(count):
        t = index / count
        c, tip = keg(max(round(len(FUSE) * (1 - t)), 1), (t > .7) + (t > .85), (0, 1, 0, -1)[index % 4] * (t > .3))
        if flashes and index >= count - 2:
            c = recoloured(c, *WHITE_HOT)
        elif flashes and index in (0, 1, 7, 8, 12, 13, 16):
            c = recoloured(c, *HOT)
        billow(c, [(tip + complex(age * 5, -5 - age * 15), 1.4 + age * 1.8 - age ** 4 * 3)
                   for age in ((t * 2 + puff / 3) % 1 for puff in range(3)) if age < t * 2 + .1], "uvw")
        for seed in (0, 1):
            sparks(c, tip, (index + seed * 2) % 4 / 4, 5, 17, (-190, 10), "EZYYX", (index + seed * 2) // 4 + seed * 9)
        draw_spark(c, tip, 6 + index % 2 * 2, index * 25)
        frames.append(frame(c, 33))
    return frames


def blown() -> list[Frame]:
    """The charred foot of the keg, in which embers glow."""
    frames = []
    for index in range(3):
        c = Canvas(WIDTH, HEIGHT)
        c.blit(STUMP, ORIGIN - complex(STUMP.w // 2, STUMP.h - 1))
        for ember, place in enumerate((-9 - 5j, -4 - 3j, 1 - 3j, 8 - 4j)):
            c.dot(ORIGIN + place, "khi"[(index + ember) % 3])
        frames.append(frame(c, 260))
    return frames


def staves(count: int = 18) -> list[Frame]:
    """They fly out of the blast."""
    body = barrel()
    pieces = shatter(body, 6 + 12j, 4)
    frames = []
    for index in range(count):
        c, t = Canvas(WIDTH, HEIGHT), (index + 1) / (count + 1)
        for piece in pieces:
            start = piece.centre - complex(body.w / 2, TALL)
            flight = complex(start.real * 6.5 * burst(t * .8), -(150 + 110 * piece.luck) * t + 250 * t * t)
            draw_piece(c, piece, ORIGIN + start + flight, (piece.luck - .5) * 1400 * t, min(.9, 4 - 4 * t))
        frames.append(frame(c, 40))
    return frames


def animations() -> dict[str, list[Frame]]:
    return {"Whole": whole(), "Lit": lit(True), "lit_steady": lit(False), "Blown": blown(), "staves": staves()}
