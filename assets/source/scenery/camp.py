"""What bandits and farmers leave about. It has a softer outline than the actors."""
import numpy as np

from pixels.canvas import Canvas, Point, edge, grow
from pixels.noise import value
from scenery.brush import area, beam, form, lashing, paint, rounded, sagging, shadow, stand, warm
from scenery.fixtures import WAR_SIGN
from scenery.piece import Piece, still

JAR = Canvas.typed("""
    ....hiih.... ...ghhhhg... ....qpoo.... ..opppooon.. .opxppoooon. opxpphhooonn opxphiihoonn oppphihhoonn
    .oppphhoonn. .ooppooonnn. ..ooooonnn.. ...nnnnnn...""").outlined("1")


def jars() -> Canvas:
    c = Canvas(40, 24)
    belly = c.oval(18 + 14j, 9.5, 10.5)
    c.fill(grow(belly), "1")
    rounded(c, belly, "abcd", 4)
    form(c, area(c, 13, 2, 11, 3), "ghi")
    c.fill(abs(c.x - 18) + abs(c.y - 13) < 5, "h")
    c.blit(Canvas.typed("qqq .q. qqq"), 17 + 12j)
    c.blit(JAR, 11j)
    c.blit(JAR, 25 + 11j)
    return c


def crate(size: int = 20) -> Canvas:
    c = Canvas(size, size)
    form(c, area(c, 1, 1, size - 2, size - 1), "nop", shade=1)
    inside = area(c, 4, 4, size - 8, size - 7)
    paint(c, inside, "1no", 1 + (c.x % 4 > 0) - edge(inside, 0, -1) - edge(inside, -1, 0))
    c.fill(inside & (abs(c.x + c.y - size) < 2), "o")
    c.fill(inside & (c.x + c.y - size == -1), "p")
    for corner in (2 + 2j, size - 3 + 2j, 2 + (size - 2) * 1j):
        c.dot(corner, "u")
    return c


def crates() -> Canvas:
    c = Canvas(48, 40)
    for size, at in ((22, 1 + 18j), (20, 23 + 20j), (18, 10 + 1j)):
        c.blit(crate(size), at)
    return c


def barrel() -> Canvas:
    c = Canvas(16, 20)
    body = c.oval(7.5 + 10.5j, 7, 16) & (c.y > 1)
    form(c, body, "nop", shade=4)
    c.fill(body & (c.x % 3 == 1) & (c.x > 2), "n")
    paint(c, body & np.isin(c.y, (5, 15)), "uts", c.x / 5)
    return c


def sacks() -> Canvas:
    c = Canvas(32, 16)
    for at in (9 + 12j, 22 + 12j, 15 + 6j):
        form(c, c.oval(at, 7.5, 4.2) | c.oval(at + 7 - 2j, 2, 2), "opq", shade=4)
        c.fill(c.line(at + 5 - 3j, at + 6), "n")
    return c


def woodpile() -> Canvas:
    c = Canvas(40, 20)
    for row in range(3):
        for i in range(5 - row):
            at = complex(5.5 + row * 3.5 + i * 7, 16.5 - row * 6)
            form(c, c.oval(at, 3.3, 3.3), "opq", "n", 1)
            c.dot(at, "o")
    return c


def wheel(c: Canvas, hub: Point, radius: float, spokes: int, turn: float = 0) -> None:
    for i in range(spokes):
        beam(c, hub, hub + radius * np.exp(1j * (turn + 2 * np.pi * i / spokes)), .8)
    form(c, c.oval(hub, radius, radius) & ~c.oval(hub, radius - 3, radius - 3), "nop", shade=1)
    form(c, c.oval(hub, 2.5, 2.5), "stu")


def cart() -> Canvas:
    c = Canvas(72, 40)
    c.blit(sacks(), 4 + 2j)
    c.blit(JAR, 33 + 4j)
    beam(c, 40 + 24j, 69 + 37j, 1.2)
    for y in (15, 20):
        form(c, area(c, 3, y, 46, 4), "nop")
    for x in (5, 46):
        beam(c, complex(x, 11), complex(x, 24), 1)
    wheel(c, 24 + 27j, 12.5, 8)
    return c


def fence() -> Canvas:
    c = Canvas(48, 24)
    for y in (9, 17):
        beam(c, complex(-4, y), complex(52, y), 1, "opq")
    for x, top in ((6, 3), (18, 6), (30, 2), (42, 5)):
        beam(c, complex(x, top), complex(x, 26), 1.2)
        lashing(c, x + 9j)
    return c


def palisade() -> Canvas:
    """Weathered to the colours of the dusk, for fights happen in front of it."""
    c = Canvas(48, 64)
    for i, top in enumerate((4, 10, 2, 8, 12, 6)):
        x = i * 8
        log = area(c, x, 0, 7, 64) & (c.y > top + abs(c.x - x - 3) * 2.4)
        form(c, log, "456", "3")
        c.fill(log & (value(c.x / 1.2, c.y / 9, 2) > .55), "4")
        form(c, log & (c.y < top + 9), "578", "")
    for y in (24, 54):
        for row, colour in enumerate("6543"):
            c.rect(0, y + row, 48, 1, colour)
        for x in (9, 33):
            c.blit(Canvas.typed("7..76 .776. .676. 76..6"), complex(x, y - 1))
    return c


def stakes() -> Canvas:
    """Blunt and wooden, so that nobody takes them for the spikes that hurt."""
    c = Canvas(48, 32)
    for x in (11, 24, 37):
        beam(c, x + 8 + 32j, x - 8 + 6j, 1.3, "2no")
    beam(c, 2 + 19j, 45 + 19j, 2.2)
    for x in (11, 24, 37):
        beam(c, x - 8 + 32j, x + 8 + 6j, 1.3)
        lashing(c, x + 19j)
    return c


def weapon_rack() -> Canvas:
    c = Canvas(48, 48)
    heads = ("..v.. ..v.. .vut. .vut. ..u.. .iih. i.h.h", "...v. ..vu. .vut. .vut. .vut. .vut. .qqp.",
             "v.v.u v.u.t v.u.t uuutt ..t.. .ih.. .h...", "..v.. .vut. vvutt ..t.. .cdc. .c.c. .....")
    for i, head in enumerate(heads):
        x, top = 11 + i * 8, 1 + i * 5 % 7
        beam(c, complex(x + 1, top + 7), x + 1 + 44j, .6, "ppp")
        c.blit(Canvas.typed(head).outlined("1"), complex(x - 2, top))
    for a, b in ((4 + 20j, 4 + 48j), (43 + 20j, 43 + 48j), (2 + 25j, 45 + 25j), (2 + 43j, 45 + 43j)):
        beam(c, a, b, 1.4)
    return c


def target() -> Canvas:
    c = Canvas(32, 44)
    for x in (6, 26):
        beam(c, 16 + 8j, complex(x, 44), 1.1)
    form(c, c.oval(16 + 16j, 12.5, 12.5), "pqr", shade=3)
    for radius, colour in ((10, "p"), (9, "q"), (7, "h"), (5, "q"), (2.5, "h")):
        c.fill(c.oval(16 + 16j, radius, radius), colour)
    c.fill(c.line(14 + 14j, 3 + 9j), "n")
    c.blit(Canvas.typed("vv. .vv vv."), 1 + 7j)
    return c


def straw_post() -> Canvas:
    c = Canvas(16, 40)
    beam(c, 8 + 20j, 8 + 42j)
    roll = area(c, 4, 0, 9, 28) & (c.y > c.x * .7)
    form(c, roll, "opq", shade=3)
    c.fill(roll & (value(c.x / .9, c.y / 6, 1) > .4), "q")
    c.fill(edge(roll, 0, -2), "r")
    c.fill(roll & np.isin(c.y, (14, 23)), "n")
    form(c, area(c, 2, 37, 13, 3), "nop")
    return c


def drum() -> Canvas:
    c = Canvas(40, 52)
    for a, b in ((8 + 52j, 28 + 28j), (32 + 52j, 12 + 28j), (5 + 48j, 35 + 48j)):
        beam(c, a, b, 1.5)
    form(c, c.oval(20 + 19j, 16.5, 16.5), "ghi", shade=3)
    form(c, c.oval(19 + 19j, 12.5, 12.5), "pqr", "n", 3)
    for i in range(14):
        c.dot(19.5 + 19j + 14.8 * np.exp(2j * np.pi * i / 14), "l")
    c.blit(Canvas.typed("..ooo.. .oo..o. ooo.... oooo..o ..oo.oo ...oooo .oooo.."), 16 + 16j)
    return c


def campfire() -> Piece:
    c = Canvas(32, 32)
    beam(c, 8 + 29j, 21 + 24j, 1.5, "nok")
    beam(c, 24 + 29j, 12 + 24j, 1.5, "nok")
    for x in (4, 10, 16, 22, 27):
        form(c, c.oval(complex(x, 31), 3, 2.4), "stx")
    return still(c, ("glow_wide", 16 + 20j), ("fire", 16 + 27j))


def brazier() -> Piece:
    c = Canvas(24, 40)
    for a, b in ((5 + 40j, 16 + 22j), (19 + 40j, 8 + 22j)):
        beam(c, a, b, 1, "2st")
    form(c, c.oval(12 + 18j, 9.5, 7) & (c.y >= 18), "2st")
    c.rect(3, 18, 19, 1, "k")
    return still(c, ("glow_wide", 12 + 11j), ("fire", 12 + 17j))


def torch() -> Piece:
    c = Canvas(16, 48)
    beam(c, 8 + 16j, 8 + 50j, 1.1)
    form(c, c.polygon([5 + 14j, 11 + 14j, 9 + 20j, 7 + 20j]), "nok")
    return still(c, ("glow", 8 + 9j), ("flame", 8 + 13j))


def banner(height: int, cloth: str) -> Piece:
    c = Canvas(32, height)
    beam(c, 25 + 4j, complex(25, height), 1)
    beam(c, 7 + 8j, 28 + 8j, .6, "qqq")
    c.blit(Canvas.typed(".r. rqp .p."), 24 + 1j)
    return still(c, (cloth, 15 + 10j))


def lantern_post() -> Piece:
    c = Canvas(32, 64)
    for a, b, radius in ((24 + 18j, 14 + 7j, .9), (24 + 3j, 24 + 66j, 1.6), (5 + 6j, 28 + 6j, 1.2)):
        beam(c, a, b, radius)
    form(c, area(c, 20, 59, 9, 5), "stu")
    warm(c, 9 + 24j, 26, 1)
    return still(c, ("glow", 9 + 24j), ("lantern", 9 + 8j))


def bunting(w: int, h: int, colours: list[str], square: bool, phase: float) -> Canvas:
    c = Canvas(w, h)
    line = sagging(0j, complex(w - 1, 0), h - 12, w // 9)
    for i, p in enumerate(line[1:-1]):
        slope, flutter = (line[i + 2] - p) / abs(line[i + 2] - p), np.sin(phase + i * 1.3) * 1.6 - 1
        tails = [p + slope * 3 + flutter + 8j, p - slope * 3 + flutter + 8j] if square else [p + flutter + 8j]
        flag = c.polygon([p - slope * 3, p + slope * 3, *tails])
        paint(c, flag, colours[i % len(colours)], ~edge(flag, 2 + (flutter > 0), 0))
    c.fill(c.line(*line), "n")
    return c


def tent(w: int, h: int, tones: str) -> Piece:
    """Cloth that sags from a ridge pole, patched, with a lamp burning inside."""
    c = Canvas(w, h)
    middle, down = w // 2, np.clip((c.y - 9) / (h - 9), 0, 1)
    half = w * (.14 + .3 * (.45 * down + .55 * down ** 2))
    across = (c.x - middle) / half
    cloth = (abs(across) < 1) & (c.y > 11 - 3 * np.minimum(across ** 2, 1))
    for side in (-1, 1):
        top = complex(middle + side * w * .14, 3)
        beam(c, top, top + 10j, 1.1)
        c.fill(c.line(top + 5j, complex(middle + side * (w / 2 - 1), h)), "o")
    c.fill(grow(cloth), "1")
    paint(c, cloth, tones, 2.2 - across * .8 + np.sin(across * 13 + down * 2) * .65 * down ** .5)
    shadow(c, cloth & (abs(down - .27 - abs(np.sin(across * 7)) * .06) < .02))
    for x, y in ((.27, .72), (.66, .55)):
        form(c, area(c, int(w * x), int(h * y), 7, 6), "445", "n", 1)
    door = abs(c.x - middle) < (down - .4) * w * .22
    c.fill(grow(door), tones[-1])
    paint(c, door, "1no", 3 - abs(c.x + 1j * c.y - complex(middle, h)) / (h * .15))
    if h > 70:
        c.blit(WAR_SIGN, complex(middle - 3, 14))
    return still(c)


def stores() -> dict[str, Piece]:
    pictures = {"jar": stand(JAR, 16, 16), "jars": jars(), "crate": crate(), "crates": crates(), "barrel": barrel(),
                "sacks": sacks(), "woodpile": woodpile(), "cart": cart(), "fence": fence(), "palisade": palisade(),
                "stakes": stakes(), "weapon_rack": weapon_rack(), "target": target(), "straw_post": straw_post(),
                "drum": drum()}
    return {name: still(picture) for name, picture in pictures.items()}
