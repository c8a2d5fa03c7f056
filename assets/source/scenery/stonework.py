"""Boulders, carvings and wayside stones."""
import numpy as np

from pixels.canvas import Canvas, Mask, Point, edge, grow, shift
from pixels.noise import value
from scenery import flora
from scenery.brush import area, beam, crag, form, masonry, moss, rounded, seeded, shadow, soften, stand
from scenery.piece import Piece, still

STELE = Canvas.typed("""
    ...ttt88... .sttttttt8. sstssssstt8 sts22s2sst8 stss222sst8 sts2s2ssst8 stss2s2sst8 stssssssst8 sts2222sst8
    stss2s2ss1. sts22s2s1t8 stssssss1t8 stss22ssst8 sts2s22sst8 scss2sssst8 ccdssssstt8 cccdsttttt8 sccttttttt8
    """).outlined("1")
STONE_LAMP = Canvas.typed("""
    .......u....... ......tuv...... .......t....... .....sttuu..... t..ssttttuuv..v .sssttttttuuuu. ..11111111111..
    ....sklllku.... ....slmDmlu.... ....slDEDlu.... ....sklmlku.... ...ssttqquuv... ....11sssst.... ......stu......
    ......stu...... ......sdu...... ......cdu...... .....sctuu..... ....ssttttu.... ...ssccdttuu...""").outlined("1")
MONK = Canvas.typed("""
    .....uuut..... ....uvuutt.... ...uvuuutts... ...uuuuutts... ...ussuussst.. ...uuuuutts... ....uussts....
    .....ttts..... ...jiiiihhg... ..ujiiiihhgs.. .uutiiihhgsts. .uuttiihgttss. .ututtuvtttss. .uttuuuvutsts.
    .uttttuttssts. .utssttttsstss .uuttsssstttss .uutttttttstss .uututtttsstss .cututtstsstss .dcttttstsssss
    uuucuuuuttttts uccdtttttsssss tcccttttssssss""").outlined("1")
LION = Canvas.typed("""
    .......uuuu............. .....uuvuuvuut.......... ...uuvutuutuuuut........ ..uvutsuutsuuvvuut......
    ..uutuvtsuvtuuuuuut..... .uvtsutssutsuu11uuut.... .utsuvtuvtsuuu1ruuuvut.. .uuvtssutsstuuuuuuuuts..
    ..utsuvtsuvttuutssssts.. ..tsuutssutsttus1v1v1... ...ssttuvtssttts1111.... ....ssuutsuvtttuuuutt...
    ....utsstsutssttttts.... ...uuttssssssshhihh..... ...uutttttttttsshqrq.... ..uuuttttttttuutsqpt....
    ..uutttttttttuuttstt.... u.uuttttttsstuuttsts.... vuuuuuutttsstuuttsts.... utuuvuuutssssuuttsts....
    tsuuuutttts1suuttsts.... .tuuttttttts1uuttsuuut.. .suuttttttts1uuttuvuuts. ..uttttttsss1uuttuuttts.
    ..ttttssuuut1uuuutsttss. ..sssssututs1ututs.sss..""").outlined("1")
ROCK = "12stu"
FAR_ROCK = "23456"


def mound(c: Canvas, outline: list[Point], seed: int) -> Mask:
    """The polygon, roughened."""
    shape = c.polygon(outline)
    sideways = np.round(value(c.x / 20, c.y / 9, seed) * min(2.5, c.w / 40)).astype(int)
    return shape[c.y, np.clip(c.x + sideways, 0, c.w - 1)]


def boulder(w: int, h: int, seed: int) -> Canvas:
    c, rng = Canvas(w, h), seeded(seed)
    for left, right, top in ((.05, .8, .08), (.55, .96, .55)):
        corners = ((0, 1), (.03, .5), (.2, .12), (.45, 0), (.78, .15), (.96, .6), (1, 1))
        mask = mound(c, [complex((left + (right - left) * x) * w, (top + (1 - top) * y * rng.uniform(1, 1.15)) * h)
                         for x, y in corners], seed)
        c.fill(grow(mask), "1")
        crag(c, mask, ROCK, complex(w / 5 + 5, h / 4 + 5), seed)
    return c


def cairn() -> Canvas:
    c = Canvas(16, 24)
    for at, radius in ((8 + 21j, 6.6), (7 + 16j, 5.2), (8 + 11j, 4.2), (7 + 7j, 3), (8 + 4j, 1.8)):
        form(c, c.oval(at, radius, min(radius, 2.6)), "stu")
    return c


def stele_tall() -> Canvas:
    c, rng = Canvas(32, 56), seeded(5)
    slab = area(c, 7, 10, 18, 38) | c.oval(15.5 + 11j, 9, 9)
    form(c, slab, "stu", shade=3)
    form(c, area(c, 10, 13, 12, 31), "tss", "")
    for y in range(15, 42, 7):
        for x in (12, 17):
            c.fill(area(c, x, y, 4, 5) & (rng.random(c.px.shape) < .35) | area(c, x, y + 1, 4, 1), "u")
    c.fill(c.oval(15.5 + 7j, 3, 3) & ~c.oval(15.5 + 7j, 1.6, 1.6), "s")
    for x, y, w, h in ((4, 47, 24, 4), (1, 51, 30, 5)):
        form(c, area(c, x, y, w, h), "stu")
    moss(c, c.solid, 3)
    return c


def stone_lamp_tall() -> Piece:
    c = Canvas(24, 48)
    for x, y, w, h in ((9, 20, 6, 22), (7, 29, 10, 2), (6, 40, 12, 4), (3, 44, 18, 4), (5, 18, 14, 3)):
        form(c, area(c, x, y, w, h), "stu")
    moss(c, area(c, 3, 44, 18, 4), 8)
    c.blit(Canvas.of(STONE_LAMP.px[:13]), 4 + 5j)
    return still(c, ("glow", 12 + 14j))


def lion() -> Canvas:
    c = Canvas(32, 48)
    for x, y, w, h in ((5, 35, 22, 10), (3, 31, 26, 4), (2, 44, 28, 4)):
        form(c, area(c, x, y, w, h), "stu")
    c.fill((abs(c.x - 15.5) + abs(c.y - 39.5) * 2).round() == 7, "s")
    c.blit(LION, 3 + 4j)
    return c


def stupa() -> Canvas:
    c = Canvas(48, 96)
    for ring in range(8):
        form(c, area(c, 22 - ring * .55, 15 + ring * 3, 4 + ring * 1.1, 3), "opq", shade=1)
    form(c, c.oval(23.5 + 13j, 7, 2), "pqr")
    form(c, c.oval(23.5 + 7j, 2, 3.5), "pqr")
    dome = c.oval(23.5 + 55j, 16, 14) | c.polygon([8 + 56j, 39 + 56j, 35 + 72j, 12 + 72j])
    c.fill(grow(dome), "1")
    rounded(c, dome, "56789", 7, value(c.x / 3, c.y / 6, 1) * .08)
    form(c, c.oval(23.5 + 58j, 4, 7) & (c.y < 64) | area(c, 20, 58, 8, 7), "12n", "q")
    form(c, area(c, 17, 39, 14, 4), "678")
    for step in range(4):
        form(c, area(c, 10 - step * 3, 72 + step * 6, 28 + step * 6, 6), "457", shade=5)
    moss(c, c.solid & (c.y > 76), 5)
    return c


def cliff(w: int, h: int, slabs: list[tuple[int, int, int]], seed: int) -> Canvas:
    """Overlapping towers of rock, each (left, right, top), in the colours of the middle distance."""
    c = Canvas(w, h)
    for i, (left, right, top) in enumerate(slabs):
        span = right - left
        mask = mound(c, [complex(left, h), complex(left + span * .06, top + 34), complex(left + span * .2, top + 6),
                         complex(left + span * .5, top), complex(right - span * .18, top + 9),
                         complex(right - span * .05, top + 46), complex(right, h)], seed + i)
        shadow(c, shift(mask, 3, 0) | shift(mask, -2, 0))
        crag(c, mask, FAR_ROCK, 13 + 30j, seed + i)
        flora.crown(c, complex(left + span * .42, top + 7), min(span * .3, 17), "abc", seeded(seed + i))
    return c


def waterfall() -> Piece:
    c = cliff(176, 256, [(50, 128, 46), (14, 82, 12), (96, 164, 26), (2, 52, 130), (128, 174, 156)], 11)
    shadow(c, (abs(c.x - 88) < 14 + c.y * .05) & (c.y > 54))
    c.blit(flora.vines(32, 70, 5, "abc", 1), 30 + 26j)
    c.blit(flora.vines(24, 60, 4, "abc", 2), 118 + 40j)
    return still(c, ("water", 88 + 52j))


def buddha() -> Piece:
    """A seated figure, cut from the back of a niche."""
    c = cliff(160, 192, [(2, 70, 40), (92, 158, 52), (12, 148, 10)], 21)
    niche = c.oval(80 + 78j, 46, 48) | area(c, 34, 78, 93, 114)
    c.fill(grow(grow(niche)), "5")
    c.fill(niche, "2")
    c.fill(niche & shift(niche, 7, 8), "3")
    for radius, colour in ((31, "5"), (29, "4"), (24, "3"), (23, "4")):
        c.fill(c.oval(80 + 74j, radius, radius), colour)
    body = c.oval(80 + 114j, 29, 17) | c.polygon([53 + 114j, 107 + 114j, 102 + 160j, 58 + 160j])
    arms = [c.capsule(80 + side * 25 + 112j, 80 + side * 30 + 142j, 8, 7)
            | c.capsule(80 + side * 30 + 143j, 80 + side * 7 + 153j, 7, 4) for side in (-1, 1)]
    ears = c.capsule(65 + 74j, 66 + 89j, 2.4, 1.8) | c.capsule(95 + 74j, 94 + 89j, 2.4, 1.8)
    hair = (c.oval(80 + 69j, 16, 13) & (c.y < 70 + abs(c.x - 80) * .3)) | c.oval(80 + 55j, 7, 6)
    lap = c.capsule(50 + 164j, 110 + 164j, 11, 11)
    for part in (body, c.capsule(80 + 90j, 80 + 99j, 7, 9), lap, *arms, c.oval(80 + 154j, 11, 4), ears,
                 c.oval(80 + 78j, 14, 17)):
        c.fill(grow(part) | shift(part, 1, 2), "3")
        rounded(c, part, "45678", 5)
        if part is body or part is lap:
            fold = abs(c.x + 1j * c.y - (66 + 92j if part is body else 80 + 120j)) % 8
            c.fill(part & (fold < 1), "4")
            c.fill(part & (fold >= 1) & (fold < 2) & (c.x < 92), "7")
    form(c, hair, "345", "3")
    c.fill(hair & ((c.x + c.y // 3 * 2) % 4 == 0) & (c.y % 3 == 0), "6")
    c.blit(Canvas.typed("""
        .........q......... ..4444.......4444.. .4....4.....4....4. .......47.4........ .4....4.7.4.4....4.
        ..3333..7.4..3333.. ........7.4........ ........7.4........ .......47744....... ........444........
        ................... ......4.....4...... .......33333....... ........777........"""), 71 + 73j)
    for x in range(40, 122, 10):
        form(c, c.oval(complex(x, 175), 5.4, 10) & (c.y >= 175), "457", "2")
    form(c, area(c, 30, 185, 101, 7), "346", "2")
    c.blit(flora.vines(40, 56, 5, "abc", 4), 28 + 22j)
    for x in (44, 116):
        c.blit(Canvas.typed(".m. .l. iji ihh ihh ihh"), complex(x - 1, 179))
    return still(c, ("glow", 44 + 180j), ("glow", 116 + 180j))


def well() -> Canvas:
    c = Canvas(48, 56)
    for x in (9, 38):
        beam(c, complex(x, 10), complex(x, 44))
    beam(c, 6 + 21j, 44 + 21j, 1.2)
    form(c, area(c, 18, 18, 11, 6), "pqr")
    c.rect(23, 24, 1, 6, "q")
    form(c, area(c, 20, 30, 8, 6), "nop")
    thatch = c.polygon([2 + 13j, 12 + 2j, 35 + 2j, 45 + 13j])
    form(c, thatch, "opq")
    c.fill(thatch & (value(c.x / 1.1, c.y / 5, 4) > .3), "o")
    c.fill(grow(area(c, 6, 42, 36, 14)), "1")
    masonry(c, area(c, 6, 42, 36, 14), "1stt", 8, 5)
    form(c, area(c, 4, 40, 40, 3), "stu")
    moss(c, area(c, 4, 40, 40, 9), 1)
    return c


def stalactites() -> Canvas:
    c = Canvas(48, 24)
    for x, length, half in ((8, 12, 4), (29, 15, 4), (18, 22, 5), (39, 9, 4)):
        spike = c.polygon([complex(x - half, 0), complex(x + half, 0), complex(x + 1, length * .6), complex(x, length)])
        form(c, spike, "2st")
        c.fill(edge(spike, 0, -1), "2")
    return soften(c)


def small_stones() -> dict[str, Piece]:
    return {
        "cairn": still(cairn()),
        "stele": still(stand(STELE, 16, 24)),
        "stele_tall": still(stele_tall()),
        "stone_lamp": still(stand(STONE_LAMP, 20, 24), ("glow", 9 + 12j)),
        "stone_lamp_tall": stone_lamp_tall(),
        "lion": still(lion()),
        "monk_statue": still(stand(MONK, 24, 32)),
    }
