"""The blade's arcs, fitted to the tuning's hitboxes. An arc is in halves: the active ticks, then a fading trail."""
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, heading

MARGIN = 4
STEEL, FLAME = "uvwE", "jkmE"  # from the inner edge to the cutting edge
# For each frame: where along the swing the arc starts, and how thick it is.
ACTIVE = ((0, 1), (0, .8), (0, .52), (0, .3))
TRAIL = ((.3, .2), (.5, .13), (.68, .08), (.85, .05))


@dataclass(frozen=True)
class Sweep:
    start: float   # degrees round the ellipse that the tip travels
    end: float
    tilt: float    # of that ellipse
    weight: float  # the crescent's greatest thickness, as a share of the radius
    tones: str


SWEEPS = {"first": Sweep(-112, 58, 16, .38, STEEL), "second": Sweep(108, -72, -20, .38, STEEL),
          "third": Sweep(-108, 60, 8, .4, FLAME)}


def blank(box: Sequence[int]) -> tuple[Canvas, Point]:
    """A canvas round a hitbox, and where her feet are on it."""
    left, top, right, bottom = box
    return Canvas(right - left + 2 * MARGIN, bottom - top + 2 * MARGIN), complex(MARGIN - left, MARGIN - top)


def stretch(points: np.ndarray, reference: np.ndarray, c: Canvas) -> list[Point]:
    """`points`, moved and scaled by whatever makes `reference` just fill the hitbox."""
    x = (points.real - reference.real.min()) / np.ptp(reference.real) * (c.w - 2 * MARGIN - 1)
    y = (points.imag - reference.imag.min()) / np.ptp(reference.imag) * (c.h - 2 * MARGIN - 1)
    return list(x + MARGIN + 1j * (y + MARGIN))


def crescent(box: Sequence[int], sweep: Sweep, tail: float, body: float) -> Frame:
    c, feet = blank(box)
    t = np.linspace(0, 1, 90)
    angle = np.radians(sweep.start + (sweep.end - sweep.start) * t)
    rim = (np.cos(angle) + .72j * np.sin(angle)) * heading(sweep.tilt)
    left = t >= tail
    swell = abs(np.sin(np.pi * np.clip((t - tail) / (1 - tail), 0, 1) ** 1.5)) * sweep.weight
    tones = sweep.tones if body > .25 else sweep.tones[:3] if body > .1 else sweep.tones[:2]
    for colour, share in zip(tones, (1.25, 1.05, .8, .52)):
        inner = rim - (rim * .6 + .3) * swell * body * share
        c.fill(c.polygon(stretch(np.concatenate([rim[left], inner[left][::-1]]), rim, c)), colour)
    # As the crescent thins it leaves streaks where its body was.
    for depth, start, end in ((.86, .1, .36), (.7, .34, .62), (.56, .56, .84)):
        streak = (t > start + (1 - body) * .14 + tail * .3) & (t < end + (1 - body) * .1)
        if streak.sum() > 1:
            c.fill(c.line(*stretch(rim[streak] * depth, rim, c)) & ~c.solid, tones[-2])
    return Frame(c, anchors={"origin": feet})


def spear(box: Sequence[int], tail: float, body: float) -> Frame:
    """The thrust: a barb of air, peeling back from the point."""
    c, feet = blank(box)
    corners = np.array([-1j, 1 + 1j])

    def shape(*points: Point) -> list[Point]:
        return stretch(np.array(points), corners, c)

    tones = STEEL if body > .25 else STEEL[:2]
    back = .3 + tail * .5
    for colour, share in zip(tones, (1, .85, .68, .48)):
        half = share * (body ** .6 if tail else 1) * 1j
        notch = .98 - (.98 - back) * body * share
        c.fill(c.polygon(shape(1, .8 - half * .55, back + (1 - share) * .3 - half, notch - half * .3, tail + .2,
                               notch + half * .3, back + (1 - share) * .3 + half, .8 + half * .55)), colour)
    for side in (-.55j, .55j):
        c.fill(c.line(*shape(tail * .6 + side, .3 + tail * .4 + side)), tones[1])
    return Frame(c, anchors={"origin": feet})


def arc(swing: str, box: Sequence[int]) -> list[Frame]:
    if swing in SWEEPS:
        return [crescent(box, SWEEPS[swing], *age) for age in ACTIVE + TRAIL]
    return [spear(box, *age) for age in ACTIVE + TRAIL]
