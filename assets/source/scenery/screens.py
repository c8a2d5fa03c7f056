"""The paper screens in front of which the chief fights."""
import numpy as np

from pixels.canvas import Canvas, Point
from pixels.noise import bands
from scenery.brush import area, limb, paint, seeded


def paper_screens(c: Canvas, x: int, y: int, w: int, h: int) -> None:
    """A lamp burns behind each pair of leaves. The paper is mid-value, so that fighters and pale warnings show."""
    paper, up, across = area(c, x, y, w, h), y + h - c.y, (c.x - x) % 50
    lamp = np.hypot((across - 25) / 60, (up - 34) / 52)
    paint(c, paper, "pxy", bands(3 - lamp * 1.9, .45))
    c.fill(paper & ((across % 25 == 0) | (up == 12)), "p")
    c.fill(paper & (up > 12) & (up < h - 15) & np.isin(across, (4, 21, 29, 46)), "x")
    c.fill(paper & (c.y < y + 15) & ((across % 5 == 0) | ((c.y - y) % 5 == 4)), "o")
    paint(c, paper & (up < 12), "opp", np.where(np.isin(across % 25, (3, 22)) | np.isin(up, (3, 9)), 0, 1))
    c.fill(paper & np.isin(across, (0, 1, 49)), "o")


def painted_plum(c: Canvas, root: Point, side: int) -> None:
    """A bough brushed on the screens, above the heads of those who fight."""
    rng = seeded(side + 2)
    joints = [root + complex(side * x, y) for x, y in ((0, 22), (24, 8), (46, 16), (74, 4), (98, 12), (136, 5))]
    c.fill(limb(c, joints, 2.6, .6), "o")
    for joint in joints[1:]:
        for reach in (complex(side * 13, 13), complex(side * 15, -5)):
            c.fill(c.line(joint, joint + reach * .5 + 2j, joint + reach), "o")
            for t in (.55, 1):
                c.blit(Canvas.typed(".CC. CDxC CCCC .CC."), joint + reach * t + complex(*rng.uniform(-4, 0, 2)))
