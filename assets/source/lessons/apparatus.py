"""The yard's carpentry: the drum loft that she crawls under, and the machine that throws balls at her."""
from effects.shapes import billow
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, edge, heading
from pixels.noise import value
from scenery.brush import area, beam, form, limb, paint, soften
from scenery.carpentry import window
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
PENDANT = "mmmmmmmml .mlllllq. ..mlllq.. ...mlq... ....l...."  # it points down, as she must go
DRAGON_JAW = "E.E.E..... rqqqqqqqpp .ppppppppo ..ih.ih..."


def draw_drum(c: Sketch, centre: Point) -> None:
    form(c, c.disc(centre, 17), "hij", "n")
    form(c, c.disc(centre, 13), "rCD", "g", 3)
    for stud in range(16):
        c.dot(centre + heading(stud * 22.5 + 11) * 15.4, "m")
    for turn in (0, 120, 240):
        tail = [centre + heading(turn + step * 18) * (4.2 + step * .55) for step in range(8)]
        c.fill(limb(c, tail, 2.8, .3), "h")


def loft() -> Frame:
    c, middle = Sketch(LOFT_WIDTH, LOFT_HEIGHT), LOFT_WIDTH // 2
    underside = LOFT_HEIGHT - CLEARANCE
    for x, inward in ((7, 1), (LOFT_WIDTH - 8, -1)):  # as dim as the wall, for she passes in front of them
        form(c, c.capsule(complex(x, underside + 12), complex(x + inward * 13, underside - 1), 1.2, 1.2), "344", "", 1)
        form(c, area(c, x - 2, underside, 5, CLEARANCE), "345", "3", 1)
        form(c, area(c, x - 4, LOFT_HEIGHT - 3, 9, 3), "345", "3", 1)
    boards = area(c, 5, 26, LOFT_WIDTH - 10, underside - 30)
    paint(c, boards, "nop", (c.x % 7 != 2) * (2.2 + value(c.x / 1.4, c.y / 13, 3) * .6 - (c.y < 39)))
    for x in (16, 69):
        window(c, x, 46, 11, 19)
    for x in (5, LOFT_WIDTH - 11):
        form(c, area(c, x, 26, 6, underside - 28), "ghi")
    draw_drum(c, middle - .5 + 55j)
    sill = area(c, 1, underside - 12, LOFT_WIDTH - 2, 11)
    form(c, sill, "ghj", "0")
    c.fill(edge(sill, 0, 2), "q")
    c.fill(sill & (c.y == underside - 3), "l")
    for x in range(6, LOFT_WIDTH - 8, 15):
        c.put(PENDANT, complex(x, underside - 10))
    brackets(c, middle, 29, 42)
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
    form(c, c.disc(centre, 3.7), "XYY", "", 1)
    c.put(".ZZ. ZEEZ ZEEZ .ZZ.", centre - 2 - 2j)
    soften(c, "0")
    for barb in range(6):
        c.fill(c.line(*(centre + heading(degrees + barb * 60) * reach for reach in (4, 5.6))), "Z")
    return Frame(c, 60, {"origin": centre})


def animations() -> dict[str, list[Frame]]:
    return {"beam": [loft()], "thrower": [thrower_frame(thrower(0, 0, 0))], "thrower/throwing": throwing(),
            "ball": [ball(degrees) for degrees in (0, -15, -30, -45)]}
