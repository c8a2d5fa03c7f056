"""What is added to a finished frame to show speed and weight: a smear, dust, and squash and stretch."""
from dataclasses import replace

import numpy as np

from enemies.pose import Pose
from enemies.puppet import Puppet
from enemies.shapes import Cell
from pixels.atlas import Frame
from pixels.canvas import Canvas, shift
from pixels.palette import CLEAR

SMEAR_SPEED = 11  # degrees a tick; a slower weapon is drawn sharp
SHORTEST_SMEAR, LONGEST_SMEAR = 36, 80  # degrees
PUFFS = ((12, 3, 3), (16, 6, 4.2), (21, 3, 3.2), (26, 1, 2), (20, 13, 1))  # how far each goes, how high, its radius


def smeared(frame: Frame, puppet: Puppet, previous: Pose, pose: Pose, ticks: float) -> Frame:
    """A fan behind a fast weapon. It is dull steel, unlike both her pale arcs and the arcs that hurt her."""
    turn = (pose.aim - previous.aim + 180) % 360 - 180
    is_fast = abs(turn) >= max(SMEAR_SPEED * ticks, SHORTEST_SMEAR)
    if puppet.smear_span is None or not is_fast or pose.turned or previous.turned or pose.reach < 1:
        return frame
    inner, outer = puppet.smear_span
    start = previous.but(aim=pose.aim - turn)
    shares = np.linspace(0, 1, 9)
    first = max(0, 1 - LONGEST_SMEAR / abs(turn))
    path = [puppet.arms(start.towards(pose, first + (1 - first) * share))[2] for share in shares]
    c = Cell(frame.picture.w, frame.picture.h)
    rim = [held(outer) for held in path]
    for colour, width in (("u", 1), ("v", .45)):
        inside = [held(outer - (outer - inner) * width * share ** 2) for held, share in zip(path, shares)]
        c.fill(c.polygon(rim + inside[::-1]) & (c.y < puppet.feet.imag), colour)
    c.blit(frame.picture)
    return replace(frame, picture=c)


def dusted(frame: Frame, puppet: Puppet, pose: Pose) -> Frame:
    """Puffs that roll out along the floor to both sides, and shrink away."""
    if not pose.dust:
        return frame
    c = Cell(frame.picture.w, frame.picture.h)
    spread, size = (.45 + .6 * pose.dust ** .6) * puppet.bulk ** .5, (1.2 - pose.dust) * puppet.bulk ** .7
    for side in (-1, 1):
        for distance, height, radius in PUFFS:
            middle = puppet.feet + pose.dust_at + complex(side * distance, -height - 3 * pose.dust) * spread
            puff = c.disc(middle, radius * size) & (c.y < puppet.feet.imag)
            c.fill(puff, "A")
            c.fill(puff & shift(puff, 0, -1) & shift(puff, 1, -1), "C")
    c.blit(frame.picture)
    return replace(frame, picture=c)


def squashed(frame: Frame, squash: float) -> Frame:
    """Shorter and wider, about his feet. A slight squash would only smudge him, so it is left out."""
    if abs(squash) < .06:
        return frame
    picture, feet = frame.picture, frame.anchors["origin"]
    wide, tall = 1 + squash * .6, 1 - squash
    x = np.round(feet.real + (picture.x - feet.real) / wide).astype(int).clip(-1, picture.w)
    y = np.round(feet.imag + (picture.y - feet.imag) / tall).astype(int).clip(-1, picture.h)
    anchors = {name: feet + complex((point - feet).real * wide, (point - feet).imag * tall)
               for name, point in frame.anchors.items()}
    return Frame(Canvas.of(np.pad(picture.px, 1, constant_values=CLEAR)[y + 1, x + 1]), frame.milliseconds, anchors)
