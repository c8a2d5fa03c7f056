"""The yard's carpentry: the loft that she crawls under, and the machine that throws balls at her."""
from effects.shapes import billow
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, edge, heading
from pixels.noise import value
from scenery.brush import area, beam, form, paint, soften
from scenery.temple import brackets, roof
from story.sketch import Sketch

LOFT_WIDTH, LOFT_HEIGHT, CLEARANCE = 96, 120, 32
THROWER_FOOT, MUZZLE = 36 + 56j, -18 - 28j
# For each frame of a throw: how far the plunger is drawn, how far the barrel recoils, and the jaw's gape in degrees.
THROW = ((1, 0, 0), (3, 0, 0), (5, 1, 6), (6, 1, 12), (7, 2, 18), (8, 2, 24), (8, 3, 30), (8, 3, 33), (3, 0, 36),
         (0, -2, 36))
DRAGON_HEAD = """
    ..........mr..mr
    .........mr..mr.
    ......rrrrqqrq..
    .....rnnnrqqqpi.
    .rr..qEE0qqqpjih
    rnqrrqqqqqqppih.
    rqqqqqqqpqqpjiih
    qppppppppqqppih.
    .E.E.E..opqpjih.
    ........oppppih."""
DRAGON_JAW = "E.E.E..... rqqqqqqqpp .ppppppppo ..ih.ih..."


def loft() -> Frame:
    c, middle = Sketch(LOFT_WIDTH, LOFT_HEIGHT), LOFT_WIDTH // 2
    underside = LOFT_HEIGHT - CLEARANCE
    for x, inward in ((7, 1), (LOFT_WIDTH - 8, -1)):  # as dim as the wall, for she passes in front of them
        form(c, c.capsule(complex(x, underside + 12), complex(x + inward * 13, underside - 1), 1.2, 1.2), "344", "", 1)
        form(c, area(c, x - 2, underside, 5, CLEARANCE), "345", "3", 1)
        form(c, area(c, x - 4, LOFT_HEIGHT - 3, 9, 3), "345", "3", 1)
    boards = area(c, 2, 26, LOFT_WIDTH - 4, underside - 30)
    paint(c, boards, "nopq", (c.x % 7 != 2) * (2.3 + value(c.x / 1.4, c.y / 13, 3) * .9 - (c.y < 39)))
    for y in (44, 68):
        beam(c, complex(4, y), complex(LOFT_WIDTH - 5, y), 1.4, "opq")
    for x in (1, LOFT_WIDTH - 7):
        form(c, area(c, x, 26, 6, underside - 28), "ghi")
    form(c, c.disc(middle - .5 + 56j, 16), "qrm", "n")
    c.piece(c.disc(middle - .5 + 56j, 12.5), "1", "p")
    c.piece("44,47! 51,47! 51,56! 57,56! 47.5,66! 38,56! 44,56!", "D")
    log = area(c, 1, underside - 10, LOFT_WIDTH - 2, 9)
    form(c, log, "qrm", "0")
    c.fill(log & ((c.x + c.y) % 14 < 7), "n")
    c.fill(edge(log, 0, -1) & ((c.x + c.y) % 14 < 7), "p")
    brackets(c, middle, 29, 45)
    roof(c, middle, 8, 47, 17)
    return Frame(c, anchors={"origin": complex(middle, LOFT_HEIGHT)})


def draw_cog(c: Sketch, hub: Point, radius: float, teeth: int, degrees: float, tones: str) -> None:
    spokes = [heading(degrees + tooth * 360 / teeth) for tooth in range(teeth)]
    cog = c.disc(hub, radius)
    for spoke in spokes:
        cog |= c.capsule(hub, hub + spoke * (radius + 1.4), 1.1, 1.1)
    form(c, cog, tones, "n", 1)
    form(c, c.disc(hub, 1.6), "tuw", "n", 1)


def thrower(drawn: int, recoil: int, gape: int) -> Sketch:
    c, foot = Sketch(72, 57), THROWER_FOOT
    mouth = foot + MUZZLE + recoil
    for a, b in ((-9 - 3j, -1 - 24j), (11 - 3j, 3 - 24j)):
        beam(c, foot + a, foot + b, 1.6, "opq")
    form(c, area(c, foot.real - 13, foot.imag - 4, 29, 4), "opq", "n", 1)
    beam(c, mouth + 26, mouth + 33 + drawn, 1, "tuv")
    beam(c, mouth + 34 + drawn - 3j, mouth + 34 + drawn + 3j, 1.2, "hij")
    hopper = c.piece(c.polygon([mouth + p for p in (17 - 13j, 28 - 13j, 25 - 5j, 20 - 5j)]), "q", "n")
    c.weave(hopper, "rrqp qprr", mouth, 1j)
    c.fill(edge(hopper, 0, -1), "m")
    barrel = c.piece(area(c, mouth.real + 10, mouth.imag - 5, 20, 11), "p", "n")
    paint(c, barrel, "qrrqqqpppoo", c.y - mouth.imag + 5)
    paint(c, barrel & ((c.x - mouth.real) % 8 // 2 == 1), "vwwvvuuutts", c.y - mouth.imag + 5)
    c.rect(int(mouth.real) + 7, int(mouth.imag) - 1, 4, 5, "g")
    c.stamp(DRAGON_JAW, 9 + 1j, mouth + 10 + 2j, -gape)
    c.put(DRAGON_HEAD.replace("EE0", "mEm") if gape > 15 else DRAGON_HEAD, mouth - 1 - 9j)
    draw_cog(c, foot + 1 - 14j, 5, 8, drawn * 14, "qrm")
    soften(c)
    return c


def throwing() -> list[Frame]:
    """Half a second. The ball leaves from `muzzle` as it ends."""
    pictures = [thrower(*pose) for pose in THROW]
    billow(pictures[-1], [(THROWER_FOOT + MUZZLE + place, 2.6) for place in (-5 - 4j, -6 + 4j)], "ACD")
    return [thrower_frame(picture) for picture in pictures]


def thrower_frame(picture: Canvas) -> Frame:
    return Frame(picture, 50, {"origin": THROWER_FOOT, "muzzle": THROWER_FOOT + MUZZLE})


def ball(degrees: float) -> Frame:
    """Barbed, like all that hurts her."""
    c, centre = Sketch(13, 13), 6 + 6j
    for barb in range(4):
        c.fill(c.line(centre, centre + heading(degrees + barb * 90) * 5), "Y")
    form(c, c.disc(centre, 3.6), "XYY", "", 1)
    c.put(".ZZ. ZEEZ ZEEZ .ZZ.", centre - 2 - 2j)
    return Frame(soften(c, "0"), 60, {"origin": centre})


def animations() -> dict[str, list[Frame]]:
    return {"beam": [loft()], "thrower": [thrower_frame(thrower(0, 0, 0))], "thrower/throwing": throwing(),
            "ball": [ball(degrees) for degrees in (0, -22, -45, -68)]}
