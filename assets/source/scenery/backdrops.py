"""The planes behind each theme. A plane's lower edge is the picture's when she stands where the level starts."""
from pixels.canvas import Canvas
from pixels.noise import bands
from pixels.palette import CLEAR
from scenery import sky
from scenery.brush import looped
from scenery.peaks import (cloud_sea, far_bridge, far_temple, far_waterfall, forest, graded, grove, ridge, sink, skyline,
                           stacked, thicket)

Backdrop = dict[str, Canvas]


def training() -> Backdrop:
    sun = 292 + 112j
    heavens = sky.sky("0123456789AB", (2.4, 3.6, 6, 8.8, 10.3), sun, 3.7)
    sky.disc(heavens, sun, 54, "CD")
    far = ridge([(28, 94, 24), (118, 106, 20), (236, 130, 12), (338, 136, 11), (448, 94, 21), (530, 110, 24),
                 (618, 98, 24), (760, 124, 16), (880, 100, 22), (990, 132, 13), (1110, 108, 22), (1200, 126, 15)],
                9, 0, 1)
    middle = ridge([(84, 108, 22), (180, 88, 23), (408, 112, 20), (590, 102, 26), (800, 122, 18), (960, 84, 25),
                    (1040, 126, 18), (1210, 134, 17)], 7, 5, 2)
    far_temple(middle, 408 + 113j, 5, 6, "6", "6")
    sink(middle, 10, 160, 66)
    far_waterfall(middle, 190, 136, 216, "9AC")
    far_waterfall(middle, 952, 128, 216, "9AC")
    near = sink(ridge([(136, 154, 22), (498, 138, 24), (566, 116, 32), (900, 160, 20), (1130, 128, 28)], 5, 8, 5),
                8, 188, 56)
    return {
        "sky": heavens,
        "clouds": sky.clouds("357", "57A", "9AC", 3),
        "horizon": sink(skyline(128, 10, 3), 11, 156, 50),
        "far": stacked(sink(far, 11, 140, 60), cloud_sea(188, 11, 6, 11)),
        "middle": middle,
        "mist": cloud_sea(208, 9, 8, 12),
        "near": stacked(near, sink(forest(222, 7, 4), 8, 236, 50)),
        "woods": stacked(sink(forest(244, 6, 9), 7, 266, 30), sink(forest(300, 5, 2, 1.5), 6, 322, 30)),
        "pit": cloud_sea(330, 8, 8, 14),
    }


def sunbeams(layer: Canvas, top: int, bottom: int, seed: int) -> Canvas:
    """Slanting shafts in which everything is one step lighter."""
    y = layer.y - (layer.h - 360)
    shaft = looped((layer.x + y * .6) / layer.w, 0., (34, 1), seed) - .3 - ((y - top) / (bottom - top)).clip(0) ** 3
    layer.px[(bands(shaft * 3, .6) > 0) & (layer.px != CLEAR)] += 1
    return layer


def bamboo() -> Backdrop:
    sun, greens = 262 + 92j, "abcdefCD"
    heavens = sky.sky("AyBCD", (.2, 1, 2, 2.9, 3.5), sun, 1.9, 96)
    sky.disc(heavens, sun, 36, "mE")
    peaks = ridge([(60, 96, 26), (330, 132, 16), (420, 84, 26), (540, 104, 24), (740, 92, 26), (930, 116, 20),
                   (1110, 84, 28)], 1, 5, 7, .8)
    far_temple(peaks, 420 + 85j, 3, 5, "0", "0")
    far = grove([(x, 9) for x in (20, 110, 190, 350, 500, 590, 690, 800, 900, 1010, 1110, 1200)], 250, 2, "555", 4)
    middle = grove([(20, 12), (150, 6), (430, 5), (570, 12), (720, 7), (930, 12), (1080, 7), (1200, 7)], 330, 3, "444", 1)
    near = grove([(50, 10), (480, 3), (640, 11), (850, 5), (1020, 10), (1190, 4)], 420, 5, "334", 2)
    woods = grove([(10, 5), (380, 2), (720, 6), (1010, 3)], 460, 7, "223", 3)
    return {
        "sky": heavens,
        "clouds": sky.clouds("yBC", "BCD", "CCD", 5),
        "horizon": graded(sink(peaks, 3, 120, 70), "yyBCD"),
        "far": graded(stacked(far, thicket(184, "5", 4)), greens),
        "middle": graded(sunbeams(stacked(middle, thicket(208, "4", 5)), 100, 260, 3), greens),
        "mist": graded(cloud_sea(226, 5, 7, 9, 1), "abcdeee"),
        "near": graded(sunbeams(stacked(near, thicket(232, "3", 6)), 120, 290, 4), greens),
        "woods": graded(stacked(woods, thicket(286, "23", 7), thicket(330, "12", 8)), greens),
        "pit": graded(cloud_sea(330, 3, 8, 14), greens),
    }


def cliffs() -> Backdrop:
    sun, embers = 404 + 146j, "012nghhijk"
    heavens = sky.sky("23ghijkl", (.2, 1.2, 2.5, 3.7, 4.9), sun, 2.5, 92)
    sky.stars(heavens, 40, 0, "67")
    sky.disc(heavens, sun, 62, "lm")
    far = ridge([(40, 96, 16), (130, 120, 13), (250, 84, 17), (560, 104, 16), (680, 76, 18), (800, 124, 12),
                 (930, 92, 17), (1060, 112, 14), (1170, 80, 18)], 7, 0, 21, 2)
    middle = ridge([(96, 70, 24), (190, 104, 18), (520, 128, 16), (640, 60, 26), (742, 96, 20), (1010, 78, 25),
                    (1190, 124, 18)], 5, 6, 22, 2.4, 1)
    far_bridge(middle, 104 + 122j, 186 + 124j, "4")
    far_bridge(middle, 650 + 112j, 738 + 116j, "4")
    far_temple(middle, 1010 + 79j, 2, 9, "4", "9")
    near = ridge([(10, 40, 36), (330, 168, 22), (760, 22, 40), (850, 120, 26), (1100, 150, 24)], 3, 10, 23, 2.6, 1)
    return {
        "sky": heavens,
        "clouds": sky.clouds("2gi", "ghj", "hik", 8),
        "horizon": graded(sink(skyline(158, 8, 5), 9, 176, 30), embers),
        "far": stacked(graded(sink(far, 9, 150, 60), embers), graded(cloud_sea(196, 2, 5, 4), "jjkl")),
        "middle": stacked(graded(sink(middle, 7, 150, 64), "012nnghijk"), graded(cloud_sea(214, 2, 7, 5), "889y")),
        "mist": cloud_sea(236, 8, 10, 6, 3),
        "near": stacked(sink(near, 6, 170, 110), cloud_sea(286, 7, 12, 7)),
        "woods": stacked(sink(ridge([(200, 268, 26), (620, 290, 22), (1000, 256, 30)], 3, 10, 24, 2), 5, 290, 50),
                         cloud_sea(326, 6, 11, 8)),
        "pit": cloud_sea(330, 8, 8, 14),
    }


def temple() -> Backdrop:
    moon, night = 452 + 78j, "012stuvwk"
    heavens = sky.sky("012stu", (.7, 1.4, 2.4, 3.7, 5), moon, 1.5, 76)
    sky.stars(heavens, 260, 150, "tuvw")
    sky.moon(heavens, moon, 38)
    far = ridge([(50, 108, 24), (160, 126, 18), (300, 100, 24), (520, 134, 16), (620, 104, 24), (790, 118, 20),
                 (930, 96, 26), (1130, 116, 22)], 3, 0, 31, .8, 1)
    middle = ridge([(110, 112, 26), (250, 146, 30), (420, 134, 26), (700, 104, 28), (860, 150, 30), (1060, 120, 27)],
                   2, 6, 32, 1.3, 1)
    sink(middle, 4, 166, 56)
    for foot, storeys, half in ((110 + 113j, 5, 7), (250 + 148j, 2, 14), (420 + 135j, 7, 8), (700 + 106j, 2, 12),
                                (860 + 152j, 3, 11), (1060 + 121j, 6, 7), (88 + 146j, 1, 8), (726 + 146j, 1, 9)):
        far_temple(middle, foot, storeys, half, "2", "8")
    roofs = forest(216, 3, 14)
    for i, x in enumerate((40, 96, 300, 352, 560, 770, 820, 1010, 1180)):
        far_temple(roofs, complex(x, 222 - i % 3 * 5), 2 + i % 3, 22 - i % 3 * 5, "3", "8")
    return {
        "sky": heavens,
        "clouds": sky.clouds("12s", "2st", "tuv", 12),
        "horizon": graded(sink(skyline(140, 4, 6), 5, 160, 40), night),
        "far": stacked(graded(sink(far, 6, 150, 70), "012sstu"), graded(cloud_sea(190, 6, 6, 15), night)),
        "middle": graded(middle, night),
        "mist": graded(cloud_sea(208, 5, 8, 16), night),
        "near": graded(stacked(roofs, cloud_sea(240, 5, 7, 18, 1)), "012sttuwk"),
        "woods": graded(stacked(sink(forest(262, 3, 17), 4, 280, 30), sink(forest(304, 2, 3, 1.5), 3, 326, 26)), night),
        "pit": graded(cloud_sea(330, 5, 8, 14), night),
    }


THEMES = {"training": training, "bamboo": bamboo, "cliffs": cliffs, "temple": temple}
