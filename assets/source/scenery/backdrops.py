"""The planes behind each theme. A plane's lower edge is the picture's when she stands where the level starts."""
from pixels.canvas import HEIGHT, Canvas
from pixels.noise import bands
from pixels.palette import CLEAR
from scenery import sky
from scenery.brush import looped
from scenery.peaks import (canopy, cloud_sea, far_bridge, far_temple, far_waterfall, forest, graded, grove, massed,
                           ridge, sink, skyline, stacked, thicket)

Backdrop = dict[str, Canvas]


def training() -> Backdrop:
    sun = 292 + 116j
    heavens = sky.sky("0123456789AB", (2.4, 3.6, 6, 8.8, 10.3), sun, 3.7)
    sky.disc(heavens, sun, 52, "CD")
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
    y = layer.y - (layer.h - HEIGHT)
    shaft = looped((layer.x + y * .6) / layer.w, 0., (34, 1), seed) - .3 - ((y - top) / (bottom - top)).clip(0) ** 3
    layer.px[(bands(shaft * 3, .3) > 0) & (layer.px != CLEAR)] += 1
    return layer


def bamboo() -> Backdrop:
    """Bare canes at the height of a fight, leaves overhead, and clearings that let the sun through."""
    sun, greens = 262 + 104j, "abcdefmD"
    heavens = sky.sky("qrlmD", (.9, 1.5, 2.3, 2.9, 3.2), sun, 1.3, 80)
    sky.disc(heavens, sun, 36, "DE")
    peaks = ridge([(60, 96, 26), (180, 118, 16), (360, 112, 16), (450, 78, 26), (550, 104, 24), (740, 92, 26)], 2, 5, 7)
    far_temple(peaks, 450 + 79j, 3, 5, "1", "1")
    far = grove([(20, 12), (90, 8), (570, 12), (650, 9), (930, 12), (1010, 8), (1230, 9)], 270, 2, "555", 4)
    middle = grove([(30, 10), (600, 10), (700, 4), (1010, 9), (1230, 4)], 380, 3, "444", 1)
    near = grove([(50, 8), (400, 2), (640, 9), (1000, 6), (1210, 3)], 430, 5, "334", 2)
    woods = grove([(10, 3), (380, 1), (560, 3), (860, 4), (1090, 2)], 470, 7, "223", 3)
    return {
        "sky": heavens,
        "clouds": sky.clouds("rlm", "lmD", "CDE", 5),
        "horizon": graded(sink(peaks, 4, 130, 90), "qrrCC"),
        "far": graded(stacked(massed(far, "5"), thicket(180, "5", 4)), greens),
        "middle": graded(sunbeams(stacked(middle, thicket(198, "4", 5)), 100, 240, 3), greens),
        "mist": graded(cloud_sea(212, 5, 7, 9, 1), "abcdeee"),
        "near": graded(sunbeams(stacked(near, thicket(218, "3", 6)), 120, 270, 4), greens),
        "woods": graded(stacked(woods, canopy("112", 5), thicket(268, "23", 7), thicket(322, "12", 8)), greens),
        "pit": graded(cloud_sea(330, 3, 8, 14), greens),
    }


def cliffs() -> Backdrop:
    sun, embers = 404 + 128j, "0122ghiijk"
    heavens = sky.sky("23ghijkl", (.6, 1.6, 2.9, 4.1, 5.4), sun, 2.3, 92)
    sky.stars(heavens, 40, 0, "67")
    sky.disc(heavens, sun, 58, "lm")
    far = ridge([(40, 86, 16), (130, 110, 13), (250, 74, 17), (560, 94, 16), (680, 66, 18), (800, 114, 12),
                 (930, 82, 17), (1060, 102, 14), (1170, 70, 18)], 7, 0, 21, 2)
    middle = ridge([(96, 60, 24), (190, 94, 18), (540, 118, 16), (740, 50, 26), (842, 86, 20), (1130, 78, 23)],
                   5, 6, 22, 2.4, 1)
    far_bridge(middle, 104 + 112j, 186 + 114j, "4")
    far_bridge(middle, 750 + 102j, 838 + 106j, "4")
    far_temple(middle, 1130 + 79j, 2, 9, "4", "9")
    near = ridge([(10, 50, 32), (330, 168, 20), (800, 36, 34), (884, 130, 22)], 5, 10, 23, 2.6, 1)
    crags = ridge([(200, 268, 26), (620, 290, 22), (1000, 256, 30)], 4, 10, 24, 2)
    return {
        "sky": heavens,
        "clouds": sky.clouds("2gi", "ghj", "hik", 8),
        "horizon": graded(sink(skyline(140, 8, 5), 9, 156, 30), embers),
        "far": stacked(graded(sink(far, 8, 130, 50), embers), graded(cloud_sea(176, 2, 5, 4), "jjkl")),
        "middle": stacked(graded(sink(middle, 8, 130, 70), "0122ghijjk"), graded(cloud_sea(192, 2, 6, 5), "9AyB")),
        "mist": stacked(cloud_sea(208, 9, 8, 3, 1), cloud_sea(222, 8, 12, 6)),
        "near": stacked(sink(near, 7, 160, 90), cloud_sea(278, 7, 12, 7)),
        "woods": stacked(sink(crags, 5, 290, 50), cloud_sea(326, 6, 11, 8)),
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
    roofs = forest(210, 3, 14)
    for i, x in enumerate((40, 96, 300, 352, 560, 770, 820, 1010, 1180)):
        far_temple(roofs, complex(x, 216 - i % 3 * 5), 2 + i % 3, 22 - i % 3 * 5, "3", "8")
    return {
        "sky": heavens,
        "clouds": sky.clouds("12s", "2st", "tuv", 12),
        "horizon": graded(sink(skyline(140, 4, 6), 5, 160, 40), night),
        "far": stacked(graded(sink(far, 6, 150, 70), "012sstu"), graded(cloud_sea(186, 6, 6, 15, 1), "012stuuv")),
        "middle": graded(middle, night),
        "mist": graded(cloud_sea(200, 5, 8, 16), "012stuu"),
        "near": graded(stacked(roofs, cloud_sea(232, 5, 7, 18, 1)), "012stttwk"),
        "woods": graded(stacked(sink(forest(270, 3, 17), 4, 280, 24), sink(forest(312, 3, 3, 1.5), 4, 326, 26)), night),
        "pit": graded(cloud_sea(330, 5, 8, 14), night),
    }


THEMES = {"training": training, "bamboo": bamboo, "cliffs": cliffs, "temple": temple}
