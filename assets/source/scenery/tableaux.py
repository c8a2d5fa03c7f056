"""The title and ending pictures. Words go over the middle of both, so the middle is kept quiet."""
from dataclasses import dataclass

import numpy as np

from pixels.canvas import HEIGHT, WIDTH, Canvas, Mask, Point, edge, grow
from pixels.noise import bands, value
from pixels.palette import DARKER
from scenery import flora, sky
from scenery.brush import crag, limb, looped, paint, recoloured, seeded, warm
from scenery.fixtures import LANTERN
from scenery.peaks import cloud_sea, far_temple, far_waterfall, forest, graded, ridge, sink, skyline, stacked
from scenery.sky import LOOP
from scenery.stonework import STELE, STONE_LAMP, mound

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
                   feet, "jkl")


def valley(peaks: Canvas) -> Canvas:
    """Low hills beyond the pass, and a river that winds between them to the sun."""
    c = Canvas(LOOP, HEIGHT)
    for tone, y, height, count in ((11, 212, 12, 16), (10, 226, 12, 13), (9, 246, 15, 10), (8, 276, 18, 8)):
        hills = Canvas(LOOP, HEIGHT)
        crest = y - height * abs(looped(c.x / LOOP, 0., (count, 1), tone)) * np.minimum(abs(c.x - 450) / 90, 1.7)
        hills.px[c.y > crest + looped(c.x / LOOP, 0., (400, 1), tone)] = tone - 1
        c.blit(sink(hills, tone, y - 8, 22))
        if tone == 10:
            c.blit(peaks)
    near = np.maximum(c.y - 213, 0)
    across = abs(c.x - 450 + near * .7 - np.sin(near ** .62 * .75) * (8 + near * .75)) / (2 + near * .36)
    paint(c, (across < 1) & (near > 0), "ABCD", 4.1 - across * 1.6 - near / 50 + value(c.x / 14, c.y / 1.2, 3) * .7)
    for foot, half in ((560 + 250j, 7), (580 + 253j, 5), (544 + 254j, 5), (604 + 246j, 4)):
        far_temple(c, foot, 4 if half == 4 else 1, half, "7", "7")
    return c


def ending() -> Tableau:
    sun, feet = 450 + 204j, 112 + 268j
    heavens = sky.sky("3456789ABCD", (0, .6, 2.2, 4.4, 6.6), sun, 4.8, 112)
    sky.stars(heavens, 24, 20, "uv")
    sky.disc(heavens, sun, 30, "mE")
    peaks = sink(ridge([(10, 110, 30), (84, 150, 22), (176, 190, 14), (644, 170, 20)], 7, 5, 51, 1, 1), 9, 200, 40)

    front = one_screen(sink(forest(316, 5, 6, 1.5), 6, 336, 30))
    front.blit(flora.broadleaf(170, 190, [26 + 190j, 18 + 150j, 38 + 116j, 30 + 78j, 52 + 40j], 8,
                               [(4, 58 + 30j, 30), (3, 12 + 56j, 26), (3, 98 + 62j, 28), (2, 76 + 104j, 20),
                                (2, 4 + 104j, 20)], "679AC"), 80j)
    headland(front, [-9 + 262j, 50 + 268j, 132 + 268j, 158 + 274j, 160 + 292j, 178 + 322j, 230 + 344j, 250 + 370j,
                     -9 + 370j], "bcdem", 8)
    front.blit(flora.flowers(), 48 + 253j)
    return Tableau({"sky": heavens, "clouds": sky.clouds("46A", "69B", "9BD", 9),
                    "range": one_screen(valley(peaks)),
                    "mist": graded(cloud_sea(306, 2, 8, 3, 1), "779A"), "front": front},
                   feet, "9AC")
