"""The small paintings of the level menu. Each is painted in a corner of the scenery's large layers, and cut out."""
from collections.abc import Callable

from enemies import chief_attacks, duelist_attacks
from enemies.chief_look import Chief
from enemies.duelist_look import Duelist
from enemies.film import film
from enemies.motion import Clip
from enemies.pose import Pose
from enemies.puppet import Puppet
from enemies.shapes import flame
from pixels.canvas import Canvas, Point, edge
from pixels.noise import bands, fractal
from scenery import flora, sky, temple
from scenery.brush import crag, paint, recoloured, sagging, warm
from scenery.fixtures import LANTERN
from scenery.peaks import cloud_sea, far_temple, forest, graded, ridge, sink
from story.sketch import Sketch

WIDE, TALL = 200, 112
TRAVELLER = """
    .......rm.... .....pqrrmm.. ...opqqrrrrmm ......11yC... .ij...1yC.... ijiijiiij.... h..hi.vwE....
    .....pvwwE... .....pvwwE... ......ccd.... ....nvvwE.... ...n.vwwwE... .....uvwwE... ......s.s....
    ......o..o..."""
STUDS = (".o. oon .n1", ".q. qpo .o1", ".l. lrp .pn")  # from the darkest
CRANE = """
    ....ss............. ....wEE............ .....wEE........... ......wEE.......... .......EEE......j..
    ......wEEEEw..wEEll vvv.swEEEEEEEEw.... ......wwEEw........ ......vww.......... .....vww...........
    ....ss............."""


def heavens(tones: str, sun: Point, radius: float, disc: str) -> Sketch:
    c = Sketch(WIDE, TALL)
    glow = 1 - abs((c.x - sun.real) * .5 + 1j * (c.y - sun.imag)) / 95
    level = (glow * .75 + c.y / 330) * len(tones) - .6 + .4 * fractal(c.x / 50, c.y / 3, 4)
    paint(c, ~c.solid, tones, bands(level, .2))
    for ring, colour in enumerate(disc):
        c.fill(c.disc(sun, radius - 2 * ring - .3), colour)
    return c


def rock(c: Sketch, outline: str, tones: str, rim: str) -> None:
    """Drawn wider than the picture, or the picture's own edge would be lit like the rock's."""
    stone = Sketch(WIDE + 40, TALL + 20)
    mask = stone.shape(outline)
    crag(stone, mask, tones, 16 + 10j, 3)
    stone.fill(edge(mask, 0, -1) & (stone.y > 0), rim)
    c.blit(stone, -20)


def traveller(c: Sketch, feet: Point) -> None:
    c.blit(Canvas.typed(TRAVELLER).outlined("1"), feet - 8 - 16j)


def fighter(c: Sketch, puppet: Puppet, pose: Pose, feet: Point) -> None:
    frame = film(puppet, {"still": Clip([pose], 60)})["still"][0]
    c.blit(frame.picture, feet - frame.anchors["origin"])


def moon(c: Sketch, centre: Point, radius: float) -> None:
    c.fill(c.disc(centre, radius - 1) & (fractal(c.x / 9, c.y / 7, 21) > .05), "w")
    for star in range(26):
        at = complex(star * 73 % WIDE, star * star * 7 % 47)
        if abs(at - centre) > radius + 14:
            c.dot(at, "uvt"[star % 3])


def bamboo_path() -> Canvas:
    c = heavens("qrlmD", 112 + 48j, 22, "DE")
    c.blit(graded(sink(ridge([(62, 40, 13), (152, 34, 15)], 1, 4, 7), 3, 50, 50), "qrrrr"))
    c.blit(graded(cloud_sea(78, 1, 4, 9, 1), "efD"))
    c.blit(graded(sink(forest(84, 0, 4, .7), 1, 92, 22), "de"))
    for seed, width, tones, places in ((3, 2, "eee", (30, 46, 58, 160, 176)), (9, 3, "cdd", (14, 37, 168, 190))):
        c.blit(flora.stalks(WIDE, TALL, seed, *((x, 105 + x % 20, (100 - x) / 7, width, tones) for x in places)))
    rock(c, "0,97! 60,95 120,93 170,90 240,84! 240,132! 0,132!", "aabbc", "f")
    c.blit(flora.stalks(WIDE, 140, 5, (4, 150, 12, 5, "abc"), (22, 160, -6, 4, "abb"), (186, 150, -12, 5, "abc")), -20j)
    traveller(c, 98 + 93j)
    return c


def sunset(sun: Point, radius: float) -> Sketch:
    c = heavens("3ghijk", sun, radius, "lm")
    c.blit(sky.cloud(70, 4, "ghj", 2), -30 - 16j)
    c.blit(sky.cloud(60, 3, "hik", 5), 110 - 4j)
    c.blit(graded(sink(ridge([(30, 42, 12), (56, 62, 8), (172, 48, 13)], 1, 0, 21, 2), 3, 66, 60), "gghh"))
    c.blit(graded(cloud_sea(88, 1, 4, 4, 1), "9AB"))
    c.blit(cloud_sea(101, 8, 6, 6, 1))
    return c


def cliff_scaffolds() -> Canvas:
    c = sunset(98 + 58j, 27)
    deck = sagging(36 + 76j, 146 + 62j, 8, 23)
    for plank in deck:
        c.fill(c.line(plank, plank - 7j), "g")
    c.fill(c.line(*deck) | c.line(*(p + 1j for p in deck)) | c.line(*(p - 7j for p in deck)), "n")
    rock(c, "0,70! 40,73! 59,76! 54,90! 60,102! 52,132! 0,132!", "01234", "k")
    rock(c, "198,-9! 190,16! 195,38! 184,62! 180,88! 168,104! 170,132! 240,132! 240,-9!", "01234", "9")
    for y, left in ((36, 150), (62, 140), (88, 146)):
        c.fill(c.line(complex(left + 4, y), complex(left + 24, y + 22)), "n")
        c.rect(left, y, 178 - left, 3, "n")
        c.rect(left, y, 178 - left, 1, "q")
    for x, top in ((146, 50), (156, 24), (168, 24)):
        c.rect(x, top, 2, TALL, "n")
        c.rect(x, top, 1, TALL, "p")
    c.put("hiijjjji.. .hiiijjjjj hhiiiij... .hhii.....", 158 + 24j)
    c.blit(recoloured(flora.pine(70, 76, [10 + 76j, 8 + 54j, 16 + 36j, 14 + 20j], 3,
                                 [(3, 18 + 16j, 15), (2, 36 + 32j, 13)]), "abcdn6", "1123n4"))
    traveller(c, 96 + 76j)
    return c


def night(centre: Point, radius: float) -> Sketch:
    c = heavens("sttuuv", centre, radius, "vE")
    moon(c, centre, radius - 2)
    peaks = ridge([(22, 50, 14), (178, 56, 15)], 2, 4, 32, 1.3, 1)
    far_temple(peaks, 22 + 52j, 4, 5, "2", "8")
    c.blit(graded(sink(peaks, 4, 72, 40), "012stuvwk"))
    c.blit(graded(cloud_sea(90, 1, 5, 16, 1), "tuv"))
    return c


def temple_gate() -> Canvas:
    c = night(148 + 30j, 23)
    c.blit(graded(forest(90, 0, 3, .8), "2"))
    gate = Canvas(120, 100)
    temple.portal(gate, 60, 42, 96, 27)
    temple.roof(gate, 60, 16, 52, 16)
    c.blit(gate, 40)
    for step in range(4):
        c.rect(56 - step * 9, 96 + step * 4, 89 + step * 18, 4, "s2"[step > 1])
        c.rect(56 - step * 9, 96 + step * 4, 89 + step * 18, 1, "uutt"[step])
    for hook in (56 + 38j, 144 + 38j):
        warm(c, hook + 9j, 15, 1)
        c.fill(c.line(hook - 3j, hook + 3j), "0")
        c.blit(LANTERN, hook - 5 + 2j)
    traveller(c, 100 + 96j)
    return c


def duelist() -> Canvas:
    c = sunset(104 + 50j, 42)
    rock(c, "70,132! 92,104! 96,88! 122,86! 140,88! 138,100! 160,132!", "01234", "k")
    crane = duelist_attacks.READY.but(hip=-27j, near_foot=-2, far_foot=7 - 14j, far_toe=60, hand=-17 - 5j, aim=-150,
                                      off_hand=19 - 1j, off_aim=-30, twist=0, gale=.45, face="keen",
                                      behind=True)
    fighter(c, Duelist(), crane, 102 + 87j)
    for at in (16 + 26j, 38 + 13j, 158 + 24j):
        c.put(CRANE, at)
    return c


def chief() -> Canvas:
    """He stands before the shut doors, which are lit from below."""
    c = Sketch(WIDE, TALL)
    fire = 1 - abs(abs(c.x - 100) - 72 + 1j * (c.y - 84) * .8) / 80
    paint(c, ~c.solid, "1nghi", bands(fire * 3.9 - (c.x % 14 == 2) + .3 * fractal(c.x / 2, c.y / 30, 3), .35))
    c.fill(abs(c.x - 100) < 2, "0")
    for x in range(9, WIDE, 14):
        for y in range(7, 100, 16):
            c.put(STUDS[int(fire[y, x] > .2) + int(fire[y, x] > .5)], complex(x, y))
    for row, colour in enumerate("0utssss2s10"):
        c.rect(0, 44 + row, WIDE, 1, colour)
    for x in (44, 150):
        c.piece((abs(c.x - x - 3) < 4) & (abs(c.y - 49) < 9), "s", "0")
        c.put("uuuuuuu t...... t..v... t...... t......", complex(x, 41))
    c.rect(0, 104, WIDE, 8, "1")
    c.rect(0, 104, WIDE, 1, "p")
    for x in (24, 176):
        for aside, height in ((-5, 15), (5, 18), (0, 27)):
            flame(c, complex(x + aside, 84), height, 5, x / 90 + aside / 7)
        c.piece(c.oval(complex(x, 85), 12, 8) & (c.y > 85) | (abs(abs(c.x - x) - (c.y - 82) / 3) < 1) & (c.y > 90)
                & (c.y < 105), "1", "0")
        c.rect(x - 12, 86, 25, 1, "q")
    fighter(c, Chief(), chief_attacks.READY.but(gale=.45, aim=-28, face="shout"), 94 + 108j)
    return c


VIGNETTES: dict[str, Callable[[], Canvas]] = {
    "level/bamboo_path": bamboo_path, "level/cliff_scaffolds": cliff_scaffolds, "level/temple_gate": temple_gate,
    "boss/duelist": duelist, "boss/chief": chief}
