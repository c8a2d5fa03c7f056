"""The title and ending pictures. Words go over the middle of both, so the middle is kept quiet."""
from dataclasses import dataclass

import numpy as np

from pixels.canvas import HEIGHT, WIDTH, Canvas, Mask, Point, edge, grow
from pixels.noise import bands, value
from pixels.palette import DARKER
from scenery import flora, sky
from scenery.brush import crag, limb, paint, recoloured, seeded, warm
from scenery.fixtures import LANTERN
from scenery.peaks import cloud_sea, far_temple, far_waterfall, forest, graded, ridge, sink, skyline, stacked
from scenery.stonework import STELE, STONE_LAMP, mound
from story import tea_stall

GATE = 400 + 226j  # its threshold, in the ending
HEROINE_FEET = 46 + 44j
# From behind, against the light: hat, hair, the shield on her back and the scabbard at her hip.
HEROINE = Canvas.typed("""
    ...........qm........... .........ppqrmm......... .......oppqqqrrmm....... .....ooppqpqqrqrrmm.....
    ...oooppppqqqqrrqrrmm... .nooopoppqpqqqqrrrrrrmm. ..nnnnooooooopppppqqq... ........11221121y.......
    ........12321211C....... .........122111y........ ........ghhiiijj........ .......uvhhiiijwE.......
    ......uvooppphvwwE...... .....uvopqqqqpovwE...... .....uopqppppqpowwE..... ....uuopqpqqpqpovwE.....
    ....uvopqpqrpqpovwE..... ....uvopqppppqpouwwE.... ....uvvopqqqqpovuvwE.... ....uuv1ooppoo1vuvwE....
    .....1s.bccccdd.qrst.... .....yy.bbcccdd1pq.C.... .......uuvvwnnnoE....... ......uuvnnnowwwE.......
    .....nnnnovvwvwwwE...... ..qnnouvvuvvwvwwwE...... ..p.uuvvuvvwwvvwwE...... ...uuvvvuvvwwuvwwE......
    ..uuvvvuvvvwwuvwwwE..... ..ccuvvuvvvwuuvwwwE..... ....cccuvvvwucccddd..... .......ccccc.1ss........
    .......1ss...1sst....... .......1ss....1st....... .......noo....nop....... .......noo....nop.......
    .......noo....nop....... ......nnoo....noop...... ......nnooo...nooop.....""").outlined()


@dataclass(frozen=True)
class Tableau:
    planes: dict[str, Canvas]
    feet: Point
    leaves: str
    figures: list[Canvas]  # a loop, in which her feet are at HEROINE_FEET


def heroine(phase: float) -> Canvas:
    """Her scarf streams out to the left."""
    c = Canvas(64, 45)
    for length, drop, tones, lag in ((22, .35, "ghi", 1.4), (36, .08, "hij", 0)):
        t = np.linspace(0, 1, 14)
        spine = HEROINE_FEET - 3 - 29j - t * length + 1j * (t * length * drop + np.sin(t * 7 - phase - lag) * t * 3.4)
        strand = limb(c, list(spine), 1.9, .9)
        c.fill(grow(strand), "0")
        paint(c, strand, tones, 1 + edge(strand, 0, -1) - edge(strand, 0, 1))
    c.blit(HEROINE, HEROINE_FEET - complex(13, HEROINE.h - 1))
    return c


def heroine_in_the_wind() -> list[Canvas]:
    return [heroine(phase) for phase in np.linspace(0, 2 * np.pi, 8, endpoint=False)]


def one_screen(layer: Canvas) -> Canvas:
    return Canvas.of(layer.px[-HEIGHT:, :WIDTH])


def headland(c: Canvas, outline: list[Point], grass: str, seed: int) -> None:
    """Dark rock against the light, with a rim where the sun grazes it, and turf on top."""
    rock, rng = Canvas(), seeded(seed)
    mask: Mask = mound(rock, outline, seed)
    wider = Canvas(WIDTH + 80, HEIGHT)  # or the picture's own edge would be lit like the rock's
    crag(wider, np.pad(mask, ((0, 0), (40, 40)), "edge"), "01234", 30 + 17j, seed)
    rock.blit(wider, -40)
    depth = mask.cumsum(0) + 12 * value(rock.x / 23, rock.y / 9, seed)
    for step in range(2):
        rock.remap(bands(depth / 44 - .4, .35) > step, DARKER)
    rock.fill((edge(mask, 1, 0) | edge(mask, -1, 0)) & (depth < 40) & (abs(rock.x - WIDTH / 2) < 300), "7")
    top = mask.cumsum(0)
    flat = abs(np.gradient(mask.argmax(0).astype(float))) < 1.1
    hang = 6 + 3 * value(rock.x / 9, 0., seed) + np.array((0, 2, 3, 1, -1))[rock.x % 5]
    paint(rock, mask & flat & (top < hang), grass, np.where(top == 1, 4, 3.4 - top / hang * 3.4))
    for x in np.flatnonzero(flat & mask.any(0))[::7]:
        flora.tuft(rock, complex(x, mask[:, x].argmax()), rng.uniform(2, 9), grass[1:4], rng)
    c.blit(rock)


def title() -> Tableau:
    sun, feet = 320 + 178j, 132 + 232j
    heavens = sky.sky("0123456789AB", (1, 1.8, 3.6, 6.4, 9.2), sun, 4.2, 96)
    sky.stars(heavens, 70, 40, "579")
    sky.disc(heavens, sun, 56, "CD")
    far = ridge([(150, 150, 18), (226, 176, 13), (410, 172, 14), (470, 140, 20)], 9, 0, 41)
    left = ridge([(20, 84, 34), (92, 134, 24), (196, 196, 15)], 6, 6, 42, 1.3, 1)
    right = ridge([(626, 66, 36), (528, 118, 28), (452, 190, 17)], 6, 6, 43, 1.3)
    far_temple(right, 528 + 119j, 6, 7, "4", "4")
    far_temple(right, 452 + 192j, 2, 8, "5", "5")
    walls = sink(stacked(left, right), 9, 176, 80)
    far_waterfall(walls, 520, 170, 250, "9AC")
    range_ = stacked(sink(skyline(186, 10, 3), 11, 204, 30), sink(far, 11, 186, 50), cloud_sea(222, 10, 5, 11), walls)

    front = stacked(sink(forest(300, 4, 4), 5, 316, 40), forest(330, 3, 5, 1.5))
    front = one_screen(front)
    tree = flora.pine(190, 210, [22 + 210j, 16 + 160j, 34 + 118j, 24 + 76j, 50 + 44j, 66 + 22j], 9,
                      [(5, 74 + 18j, 28), (4, 118 + 46j, 26), (3, 12 + 52j, 22), (2, 78 + 92j, 22), (5, 30 + 26j, 18)])
    front.blit(recoloured(tree, "abcdn6", "1abc17"), -4 + 30j)
    front.blit(flora.pampas(1, 0), 52 + 202j)
    headland(front, [-9 + 226j, 60 + 232j, 150 + 232j, 172 + 236j, 166 + 252j, 140 + 276j, 146 + 304j, 176 + 334j,
                     196 + 370j, -9 + 370j], "abcdf", 3)
    front.blit(recoloured(flora.stalks(200, 260, 7, (150, 240, -22, 5, "123"), (120, 170, -18, 4, "123"),
                                       (180, 200, -8, 6, "012")), "3", "4"), 470 + 90j)
    headland(front, [650 + 296j, 560 + 304j, 520 + 314j, 514 + 334j, 484 + 370j, 650 + 370j], "abbcd", 5)
    warm(front, 548 + 295j, 22, 1)
    front.blit(STONE_LAMP, 540 + 286j)
    front.blit(STELE, 32 + 212j)
    front.fill(front.line(84 + 126j, 84 + 140j), "1")
    front.blit(LANTERN, 79 + 140j)
    return Tableau({"sky": heavens, "clouds": sky.clouds("235", "457", "68A", 4), "range": one_screen(range_),
                    "mist": stacked(cloud_sea(238, 8, 8, 12, 1), cloud_sea(256, 6, 10, 13)), "front": front},
                   feet, "jkl", heroine_in_the_wind())


def open_gate(c: Canvas) -> None:
    """The wall across the pass, far off. The sun shines through its arch, between doors that stand wide."""
    x, y = int(GATE.real), int(GATE.imag)
    across, up = abs(c.x - x), y - c.y
    gate = Canvas(c.w, c.h)
    far_temple(gate, GATE - 27j, 2, 17, "2", "4")
    wall = (up >= 0) & (across < 96) & (up < 13 + across // 12 * 3 + 2 * (c.x % 4 < 2))
    gate.fill(wall, "3")
    gate.fill(edge(wall, 0, -1), "5")
    gate.fill((up >= 0) & (across < 25 - up / 8) & (up < 24 + 2 * (c.x % 4 < 2)), "2")
    gate.fill((up % 5 == 2) & (up < 22) & ((c.x + up * 3) % 9 < 5) & (across < 21) & (up > 0), "3")
    gate.fill((up >= 0) & (up < 15 + across - 7) & (across > 6) & (across < 12), "8")
    gate.fill((up >= 0) & (np.hypot(across, np.maximum(up - 11, 0)) < 7.4), "7")
    c.blit(gate)


def wooded_slope(c: Canvas, crest: list[Point], tones: str, fir: int, seed: int) -> None:
    """A row of firs for each of `tones`, from the crest down. They are about `fir` px tall, and clear of the gate."""
    rng, tree = seeded(seed), Canvas(fir, fir)
    spire = abs(tree.x - fir // 2) <= tree.y * .25 + tree.y % 3 * .35
    for row, tone in enumerate(tones):
        top = np.interp(np.arange(c.w), [p.real for p in crest], [p.imag for p in crest])
        top += row * (fir + 3 * value(np.arange(c.w) / 30, row * 5., seed))
        c.fill(c.y >= top, tone)
        tree.fill(spire, tone)
        for x in rng.integers(0, c.w, c.w * 3 // fir):
            if abs(complex(x, top[x]) - GATE) > 26:
                c.blit(tree, complex(x - fir // 2, top[x] - fir * rng.uniform(.4, 1)))


def homeward_road(c: Canvas) -> None:
    near = np.maximum(c.y - GATE.imag, 0)
    across = abs(c.x - GATE.real + near * .5 - np.sin(near ** .8 * .62) * near * .9) / (6 + near * .1)
    paint(c, (across < 1) & (c.y >= GATE.imag), "DE", 2.2 - across * 2 - near / 30)


def ending() -> Tableau:
    """The title's answer: morning for dusk, the open gate in the sun's place, and a seat for the cliff's edge."""
    ground = 296
    heavens = sky.sky("tuvwDm", (.3, .8, 1.4, 2.1, 3.1), GATE - 20j, 1.9, 96)
    sky.disc(heavens, GATE - 22j, 42, "DE")
    far = ridge([(196, 150, 18), (262, 172, 13), (496, 150, 17)], 4, 0, 41)
    walls = stacked(ridge([(296, 166, 21), (236, 186, 20), (40, 76, 30), (120, 130, 24)], 3, 5, 51, 1.2, 1),
                    ridge([(502, 160, 22), (560, 108, 28), (632, 60, 32)], 3, 6, 43, 1.3))
    range_ = stacked(sink(far, 5, 176, 50), cloud_sea(226, 5, 5, 11, 1))
    open_gate(range_)
    range_ = one_screen(graded(stacked(range_, sink(walls, 5, 196, 70)), "1stuvwDEi"))
    wooded_slope(range_, [236j, 220 + 232j, 300 + 214j, 366 + 226j, 434 + 226j, 510 + 212j, 640 + 226j], "vuuv", 8, 2)
    homeward_road(range_)
    range_.blit(graded(cloud_sea(266, 1, 6, 5, 1), "vwE"))
    wooded_slope(range_, [340 + 310j, 450 + 268j, 530 + 248j, 640 + 218j], "eddcc", 11, 3)
    wooded_slope(range_, [210j, 150 + 230j, 280 + 252j, 360 + 280j, 450 + 316j], "feddc", 11, 4)

    front = one_screen(graded(sink(forest(292, 1, 6, 1.2), 0, 302, 30), "ab"))
    front.blit(flora.broadleaf(170, 230, [26 + 230j, 16 + 170j, 34 + 122j, 26 + 80j, 48 + 40j], 8,
                               [(4, 54 + 30j, 30), (3, 10 + 56j, 26), (3, 88 + 64j, 26), (2, 66 + 104j, 22),
                                (2, 2 + 104j, 20)], "89ABD"), -8 + 68j)
    front.blit(flora.stalks(200, 260, 7, (150, 230, -22, 5, "bcd"), (122, 160, -18, 4, "bcd"),
                            (180, 200, -8, 6, "abc")), 470 + 56j)
    front.blit(tea_stall.stall(), complex(22, ground - 111))
    headland(front, [complex(-9, ground), complex(270, ground), 330 + 306j, 420 + 314j, 540 + 310j, 650 + 300j,
                     650 + 370j, -9 + 370j], "bcdef", 8)
    front.blit(flora.flowers(), complex(244, ground - 15))
    return Tableau({"sky": heavens, "clouds": sky.clouds("vvw", "vwD", "EDC", 9), "range": range_,
                    "mist": graded(cloud_sea(303, 1, 6, 3, 1), "vwE"), "front": front},
                   complex(127, ground), "9AC", tea_stall.tea_drinkers(HEROINE_FEET))
