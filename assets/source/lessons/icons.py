"""A wordless picture of each lesson's pattern, for a dark panel."""
import numpy as np

from enemies.shapes import unit
from interface.frames import from_corner
from lessons.tokens import arrow, draw_pose, token
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, edge, grow, heading, shift
from pixels.noise import value
from scenery import flora
from scenery.brush import area, beam, form, lashing, limb, masonry, seeded
from scenery.carving import stroke
from scenery.temple import roof
from story.sketch import Sketch, spline

WIDTH, HEIGHT = 200, 84
BELL = Canvas.typed("...q... ..mlq.. .mmllq. .mlllq. .mlllq. mmlllqp qqqqppp ...l...").outlined()
BAG = Canvas.typed("""
    ...rr.rq.q... ....rrqqp.... ....jjiih.... ...rrqqqjp... ..rmrrqqipp.. .rmrrqqqqqpp. .rrrqqlqqqpo. rrrqqlmlqqppo
    rrqqqqlqqppoo .qqqqqqqpppo. ..pppppoooo..""").outlined()
GOURD = Canvas.typed("""
    ....rq... ...jjih.. ..jBjiih. ..jjiihh. ...llrq.. ..jjiiih. .jBBjiiih .jBjiiihh .jjiiihhg ..iihhhg.""").outlined()
NOTE = Canvas.typed("""
    EDDDDDDDDDDDC DrDDDDDDDDDrC DDrrDDDDDrrCC DDDDrjjirDDCC DDDDDjiiDDDCC DDDDDihhDDDCC DDDDDDDDDDCCC CCCCCCCCCCCCB
    """).outlined()


def flags(c: Sketch) -> None:
    """Pennants on cords that have tangled."""
    cords = (("12,12 50,24 96,30 116,46 96,54 90,38 124,22 188,12", "hij"),
             ("12,34 44,50 84,54 112,30 94,22 86,40 120,56 156,52 188,34", "cde"),
             ("12,56 40,36 70,14 104,18 106,50 84,48 104,34 150,30 188,58", "klm"))
    for x in (11, 189):
        beam(c, complex(x, 7), complex(x, 78), 1.6, "opq")
        form(c, c.disc(complex(x, 5), 2.6), "qlm", "0", 1)
        form(c, area(c, x - 6, 78, 13, 4), "stu", "0", 1)
    for order, (path, tones) in enumerate(cords):
        points = spline(path, False) @ (1, 1j)
        form(c, limb(c, list(points), .9, .9), tones, "0", 1)
        for index, along in enumerate((26, 46, 66, 134, 154, 174)):
            if (index + order) % 3 == 2:
                continue
            nearest = abs(points.real - along).argmin()
            at, slope = points[nearest], unit(points[nearest + 1] - points[nearest - 1])
            is_set = (index + order * 2) % 4 != 1
            form(c, c.polygon([at - slope * 7, at + slope * 7, at + slope * 17j]), tones if is_set else "567", "0")
    for x in (11, 189):
        for y in (12, 34, 57):
            lashing(c, complex(x, y))


def enum(c: Sketch) -> None:
    """One dial, whose pointer is at one state."""
    hub = 100 + 72j
    offset = c.x + 1j * c.y - hub
    form(c, c.oval(hub, 76, 57) & ~c.oval(hub, 72, 53) & (c.y < 72), "345", "0", 1)
    form(c, c.disc(hub, 35) & (c.y < 78), "pqr", "0")
    face = c.piece(c.disc(hub, 31) & (c.y < 75), "D", "o")
    c.fill(edge(face, -2, -2), "C")
    c.fill(face & (abs(offset) > 27) & ((np.angle(offset, deg=True) + 1) % 10 < 2.2), "q")
    for pose, place in (("stand", -72 - 12j), ("squat", -44 - 44j), ("run", -56j), ("jump", 44 - 44j),
                        ("slash", 72 - 12j)):
        c.fill(c.capsule(hub + place / abs(place) * 25, hub + place / abs(place) * 30, .9, .9), "o")
        token(c, hub + place, pose, pose == "jump")
    along = heading(-45)
    form(c, c.polygon([hub + along * p for p in (45, 4 + 4j, -6, 4 - 4j)]), "hij", "0", 1)
    form(c, area(c, 60, 77, 81, 5), "opq", "0", 1)
    form(c, c.disc(hub, 5), "qlm", "0", 1)


def classes(c: Sketch) -> None:
    """A box for each state, with its own lines inside."""
    for x, pose, tones in ((8, "stand", "bcd"), (78, "run", "ghi"), (148, "slash", "stu")):
        form(c, area(c, x + 15, 4, 15, 8) & ~area(c, x + 18, 7, 9, 8), "qlm", "0", 1)
        form(c, area(c, x, 12, 45, 68), tones, "0")
        form(c, area(c, x - 2, 11, 49, 5), "pqr", "0", 1)
        form(c, area(c, x - 2, 77, 49, 4), "pqr", "0", 1)
        token(c, complex(x + 22, 33), pose, pose == "run")
        c.fill(edge(c.piece(area(c, x + 5, 51, 35, 22), "D", "0"), -1, -1), "C")
        for row, (indent, length) in enumerate(((0, 17), (4, 14 + x % 9), (4, 19 - x % 7), (0, 6))):
            c.rect(x + 9 + indent, 55 + row * 4, length, 2, "q" if indent else tones[1])
    for x in (57, 127):
        arrow(c, complex(x, 34), complex(x + 17, 34))
        arrow(c, complex(x + 16, 58), complex(x - 1, 58), tones="78")


def hooks(c: Sketch) -> None:
    """A room with a door in and a door out, and a bell at each."""
    masonry(c, area(c, 44, 28, 113, 48), "3445", 12, 6)
    for x in (58, 142):
        door = c.capsule(complex(x, 55), complex(x, 90), 10.4, 10.4) & (c.y < 76)
        form(c, grow(grow(door)) & (c.y < 76), "pqr", "0", 1)
        c.fill(door, "0")
    for x in (40, 157):
        form(c, area(c, x, 28, 4, 48), "ghi", "0", 1)
    roof(c, 100, 9, 78, 15, .66)
    form(c, area(c, 30, 76, 141, 5), "stu", "0", 1)
    token(c, 100 + 56j, "slash", True)
    arrow(c, 6 + 64j, 62 + 64j, tones="ef")
    arrow(c, 138 + 64j, 194 + 64j, tones="kl")
    for x in (27, 173):
        c.rect(x, 23, 1, 13, "r")
        c.blit(BELL, complex(x - 4, 35))
        for side in (-1, 1):
            c.fill(c.line(*(complex(x + side * dx, y) for dx, y in ((7, 37), (8, 39), (8, 42), (7, 44)))), "m")


def wheel(c: Sketch, hub: Point, radius: float, teeth: int, degrees: float, tones: str) -> None:
    offset = c.x + 1j * c.y - hub
    angle, reach = np.angle(offset, deg=True) - degrees, abs(offset)
    tooth = np.clip(np.cos(np.radians(angle * teeth)) * 5 + 2.2, 0, 5.5)
    gap = (reach > 16) & (reach < radius - 6) & (abs(np.sin(np.radians(angle * 3))) * reach > 8)
    form(c, (reach < radius + tooth) & ~gap, tones[1:], "0")
    c.fill(abs(reach - radius + 3) < .5, tones[0])


def concurrent(c: Sketch) -> None:
    """Two wheels in mesh. The larger one drives."""
    wheel(c, 70 + 42j, 34, 16, 0, "ppqr")
    wheel(c, 136 + 42j, 25.5, 12, 15, "ccde")
    token(c, 70 + 42j, "run", True)
    token(c, 136 + 42j, "shoot", True)
    arrow(c, 28 + 64j, 14 + 42j, 30 + 16j)
    arrow(c, 170 + 60j, 183 + 42j, 169 + 22j, tones="ef")


def hierarchy(c: Sketch) -> None:
    """A tree: what its root can do, every branch can."""
    rng = seeded(3)
    leaves = (("stand", 38 + 30j), ("run", 100 + 18j), ("squat", 162 + 30j))
    for _, at in leaves:
        for side in (-1, 1):
            flora.needles(c, at + side * 17 + 3j, 17, "bcde", rng)
            flora.needles(c, at + side * 10 - 6j, 13, "bcde", rng)
    wood = stroke(c, [100 + 80j, 100 + 50j], 8, 5)
    for _, at in leaves:
        wood |= stroke(c, [100 + 64j, (100 + at.real) / 2 + 44j, at + 30j, at], 4.5, 2)
    for side in (-1, 1):
        wood |= stroke(c, [100 + 70j, 100 + side * 12 + 81j, 100 + side * 32 + 81j], 5, 1)
    wood &= c.y < 82
    form(c, wood, "opq", "0")
    c.fill(wood & ~grow(~wood) & (value(c.x / 4, c.y / 1.5, 2) > .5), "o")
    for pose, at in leaves:
        token(c, at, pose)
    token(c, 100 + 62j, "jump", True)


def responsibility(c: Sketch) -> None:
    """A note that is passed down the layers, until one takes it."""
    for depth in (2, 1, 0):
        x, y, takes = 16 + depth * 22, 22 + depth * 20, depth == 2
        top = c.polygon([complex(x + 14, y), complex(x + 80 + depth * 18, y),
                         complex(x + 66 + depth * 18, y + 13), complex(x, y + 13)])
        c.piece(top | shift(top, 0, 2) | shift(top, 0, 4), "p" if takes else "s", "0")
        form(c, top, "qrm" if takes else "tuv", "", 1)
        for row in range(3):
            c.rect(x + 18 - row * 3, y + 3 + row * 3, 26 - row % 2 * 9, 1, "p" if takes else "s")
    c.blit(NOTE, 30 + 4j)
    arrow(c, 48 + 8j, 72 + 2j, 78 + 26j, tones="CD")
    arrow(c, 84 + 24j, 116 + 6j, 119 + 46j, tones="CD")
    arrow(c, 125 + 44j, 152 + 26j, 155 + 58j)
    c.blit(NOTE, 146 + 61j)
    c.blit(BAG, 126 + 59j)


def card(c: Sketch, corner: Point, tones: str, picture: Canvas | None) -> None:
    face = area(c, corner.real, corner.imag, 52, 36)
    form(c, face, tones, "0", 1)
    c.piece(area(c, corner.real + 3, corner.imag + 3, 46, 30), "3", tones[0])
    for row in range(4):
        c.rect(int(corner.real) + 26, int(corner.imag) + 8 + row * 6, 19 - row % 2 * 6, 2, "6" if row else tones[2])
    if picture is None:
        draw_pose(c, corner + 14 + 18j, "stand", True)
    else:
        c.blit(picture, corner + complex(14 - picture.w // 2, 24 - picture.h))


def pushdown(c: Sketch) -> None:
    """A stack of cards. They come and go only at the top."""
    for depth, (tones, picture) in enumerate((("stu", None), ("cde", BAG), ("hij", GOURD), ("klm", BAG))):
        card(c, complex(36 + depth * 23, 46 - depth * 14), tones, picture)
    arrow(c, 24 + 36j, 36 + 8j, 98 + 10j, tones="ef")
    arrow(c, 162 + 12j, 188 + 14j, 186 + 56j, tones="kl")


def animations() -> dict[str, list[Frame]]:
    tags = {}
    for draw in (flags, enum, classes, hooks, concurrent, hierarchy, responsibility, pushdown):
        c = Sketch(WIDTH, HEIGHT)
        draw(c)
        tags[f"icon/{draw.__name__}"] = [from_corner(c)]
    return tags
