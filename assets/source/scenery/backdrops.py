"""The planes behind each theme. A plane's lower edge is the picture's when she stands where the level starts.

The nearer planes are several loops wide, so that each stretch of a level has a view of its own.
"""
from pixels.canvas import Canvas
from scenery import sky, vistas
from scenery.groves import canopy, grove, massed, shafts, thicket
from scenery.peaks import cloud_sea, far_bridge, far_temple, far_waterfall, forest, ridge, sink, skyline, stacked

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


def bamboo() -> Backdrop:
    """Grove, terraces, grove, the gorge, the deepest grove, and then the sunset. Only mist is behind a fight."""
    sun = 300 + 76j
    heavens = sky.sky("0123456789ABC", (6.6, 8, 9.2, 10.3, 11), sun, 2.6, 92, 52)
    sky.disc(heavens, sun, 34, "DE")
    far = ridge([(90, 84, 24), (190, 118, 16), (420, 104, 18), (500, 70, 25), (640, 112, 18), (790, 92, 22),
                 (900, 60, 26), (1010, 110, 17), (1120, 86, 22), (1490, 96, 22), (1580, 70, 26)], 9, 4, 7, loops=2)
    far_temple(far, 500 + 71j, 4, 5, "8", "8")
    middle = ridge([(1440, 70, 30), (1540, 44, 36), (1690, 96, 24), (2470, 100, 26), (2130, 128, 18)], 7, 7, 8, 1.4,
                   loops=2)
    vistas.terraces(middle, 950 + 112j, 150, 7)
    far_temple(middle, 1690 + 97j, 5, 6, "6", "6")
    far_bridge(middle, 1570 + 128j, 1680 + 132j, "6")
    far_waterfall(sink(middle, 9, 140, 70), 1528, 84, 206, "BCE")
    far_canes = grove(2, [(0, 130), (520, 720), (1150, 1270), (1900, 2060)], 10, 280, 2, "888", 4)
    near = grove(4, [(0, 110), (560, 1330), (2060, 2520), (3720, 4260), (4930, 5020)], 24, 400, 4, "556", 2)
    thick = [(760, 1650), (3150, 3750)]
    woods = grove(4, [(0, 60), *thick, (2420, 2540)], 62, 470, 7, "234", 3)
    return {
        "sky": heavens,
        "clouds": sky.clouds("89B", "9AC", "BCD", 5),
        "horizon": sink(skyline(128, 10, 7), 11, 150, 40),
        "far": stacked(sink(far, 11, 124, 60), cloud_sea(178, 11, 5, 6, 1)),
        "middle": stacked(middle, sink(massed(far_canes, "8"), 9, 250, 60), thicket(200, "8", 5)),
        "mist": cloud_sea(210, 7, 7, 9, 1),
        "near": stacked(shafts(4, (60, 620, 800, 1010, 1230, 2130, 2330, 3800, 3990, 4160), 2), sink(near, 7, 250, 130),
                        sink(thicket(226, "6", 6), 7, 226, 40)),
        "woods": stacked(sink(woods, 6, 270, 150), canopy(4, thick, "bbc", 5), sink(thicket(284, "5", 7), 6, 296, 30),
                         thicket(330, "45", 8)),
        "pit": cloud_sea(330, 6, 8, 14),
    }


def cliffs() -> Backdrop:
    """Needles of rock in a sea of cloud, then the arch, then the hanging halls. The sun goes down behind them."""
    sun = 404 + 104j
    heavens = sky.sky("0123456789AB", (.8, 3.4, 5.4, 7.8, 9.6), sun, 3.6, 100, 44)
    sky.stars(heavens, 90, 0, "579")
    sky.disc(heavens, sun, 50, "CD")
    far = ridge([(40, 96, 16), (130, 116, 13), (250, 84, 17), (560, 104, 16), (680, 76, 18), (800, 120, 12),
                 (1040, 132, 12), (1150, 90, 17), (1220, 70, 18)], 8, 0, 21, 2)
    middle = ridge([(96, 60, 24), (190, 94, 18), (560, 118, 16), (1230, 50, 28), (1330, 86, 20), (1800, 78, 23),
                    (2100, 100, 20), (2400, 70, 24)], 6, 6, 22, 2.4, 1, 2)
    vistas.stone_arch(middle, 860 + 62j, 88, 6)
    far_bridge(middle, 104 + 112j, 186 + 114j, "5")
    far_bridge(middle, 1240 + 102j, 1326 + 106j, "5")
    for foot, storeys, half in ((1800 + 79j, 5, 6), (1230 + 52j, 2, 9), (1206 + 98j, 1, 9), (1330 + 87j, 1, 7)):
        far_temple(middle, foot, storeys, half, "2", "l")  # darker than the night sky that sinks behind it
    near = ridge([(10, 50, 32), (330, 168, 20), (800, 36, 34), (884, 130, 22), (1480, 150, 24), (1900, 20, 44),
                  (2010, 110, 26), (2560, 70, 30), (3340, 140, 24), (3600, 90, 28)], 4, 10, 23, 2.6, 1, 3)
    for foot, storeys, half in ((1868 + 96j, 2, 13), (1936 + 128j, 1, 15), (1480 + 151j, 2, 8)):
        far_temple(near, foot, storeys, half, "3", "l")
    far_waterfall(sink(near, 8, 130, 100), 2566, 110, 240, "9AC")
    crags = ridge([(200, 268, 26), (620, 290, 22), (1000, 256, 30), (1500, 280, 24), (2150, 250, 32)], 4, 10, 24, 2,
                  loops=2)
    return {
        "sky": heavens,
        "clouds": sky.clouds("347", "469", "89C", 8),
        "horizon": sink(skyline(146, 9, 5), 11, 160, 34),
        "far": stacked(sink(far, 10, 130, 50), cloud_sea(178, 11, 5, 4)),
        "middle": stacked(sink(middle, 9, 120, 76), cloud_sea(194, 10, 6, 5)),
        "mist": stacked(cloud_sea(208, 9, 8, 3, 1), cloud_sea(222, 8, 12, 6)),
        "near": stacked(near, cloud_sea(246, 7, 10, 2, 1), cloud_sea(282, 6, 12, 7)),
        "woods": stacked(sink(crags, 5, 290, 50), cloud_sea(326, 5, 11, 8)),
        "pit": cloud_sea(330, 7, 8, 14),
    }


def temple() -> Backdrop:
    """The wall of the pass on the far ridge, and the monastery, which grows as she climbs towards its heart."""
    moon = 452 + 66j
    heavens = sky.sky("0123456789A", (.8, 1.8, 3, 5, 7.4), moon, 3.8, 72, 30)
    sky.stars(heavens, 300, 130, "68AD")
    sky.moon(heavens, moon, 38)
    far = vistas.great_wall(1, [0 + 200j, 90 + 104j, 170 + 146j, 270 + 84j, 380 + 150j, 470 + 128j, 560 + 166j,
                                690 + 96j, 780 + 138j, 880 + 76j, 990 + 150j, 1110 + 110j, 1200 + 160j, 1279 + 200j], 4)
    middle = ridge([(30, 90, 28), (560, 118, 24), (900, 104, 28), (1010, 150, 26), (1420, 84, 32), (1750, 116, 26),
                    (2200, 110, 26)], 3, 7, 32, 1.3, 1, 2)
    sink(middle, 7, 150, 66)
    for foot, storeys, half in ((30 + 91j, 5, 7), (560 + 119j, 7, 8), (900 + 106j, 2, 12), (1010 + 152j, 3, 11),
                                (1420 + 85j, 6, 7), (1750 + 118j, 2, 10), (926 + 146j, 1, 9)):
        far_temple(middle, foot, storeys, half, "2", "l")
    far_waterfall(middle, 1428, 126, 210, "8AC")
    near = stacked(Canvas(sky.LOOP * 3), forest(206, 4, 14))
    vistas.monastery(near, [(250 + 204j, 20, 1), (690 + 196j, 15, 3), (740 + 208j, 30, 1), (1180 + 186j, 34, 2),
                            (1120 + 206j, 22, 1), (1250 + 208j, 26, 1), (1640 + 196j, 19, 6), (1700 + 210j, 32, 1),
                            (2050 + 176j, 24, 2), (2130 + 194j, 44, 2), (2000 + 208j, 28, 1), (2480 + 168j, 46, 3),
                            (2400 + 196j, 26, 2), (2570 + 198j, 16, 4), (2500 + 212j, 38, 1), (2900 + 196j, 18, 5),
                            (3080 + 200j, 36, 2), (3500 + 204j, 24, 1)], 3)
    pines = Canvas(sky.LOOP * 2)
    vistas.old_pines(pines, (120 + 236j, 760 + 226j, 830 + 250j, 1380 + 230j, 1900 + 240j, 2260 + 224j), 3)
    return {
        "sky": heavens,
        "clouds": vistas.sky_lanterns(sky.clouds("124", "236", "568", 12), 3),
        "horizon": sink(skyline(128, 6, 6), 8, 150, 40),
        "far": stacked(sink(far, 8, 128, 66), cloud_sea(184, 9, 6, 15, 1)),
        "middle": middle,
        "mist": cloud_sea(200, 8, 8, 16),
        "near": stacked(sink(near, 6, 200, 36), cloud_sea(240, 7, 7, 18, 1)),
        "woods": stacked(sink(pines, 6, 206, 70), sink(forest(274, 4, 17), 5, 284, 24),
                         sink(forest(312, 3, 3, 1.5), 4, 326, 26)),
        "pit": cloud_sea(330, 6, 8, 14),
    }


THEMES = {"training": training, "bamboo": bamboo, "cliffs": cliffs, "temple": temple}
