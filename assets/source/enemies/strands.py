"""Plumes, capes and headbands: resting curves that the wind of his own movement bends.

Each link feels that wind through a spring, later towards the tip, so a strand whips and overshoots but never knots.
"""
from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from enemies.pose import Pose
from pixels.canvas import Point

Chain = np.ndarray  # of points, from the root to the tip


@dataclass(frozen=True)
class Strand:
    mount: Point            # from the neck
    length: float
    start: float            # its resting direction at the root, in degrees,
    end: float              # and at the tip
    give: float = 30        # degrees of bend for a wind of one px a tick
    limit: float = 70       # the most that it bends
    damping: float = .2
    flutter: float = 10     # degrees
    waves: float = .8       # along its length
    phase: float = 0
    on_head: bool = False
    links: int = 10

    @property
    def along(self) -> np.ndarray:
        return np.linspace(0, 1, self.links)

    def resting(self, pose: Pose) -> np.ndarray:
        """The direction of each link. On a fallen man it lies along the floor."""
        degrees = self.start + (self.end - self.start) * self.along
        if self.on_head:
            upright = degrees + pose.tilt * .6 * (1 - self.along * .5) * (self.start > 180)
            upright += pose.gale * .45 * (262 - upright)
            lying = 325 + 75 * self.along if pose.tilt > 0 else 190 - 60 * self.along
            return upright + (lying - upright) * pose.limp
        return degrees + (pose.gale * 75 + max(0, pose.lean) * .7 * (1 - self.along * .7)) * (.6 + .4 * self.along)


@dataclass(frozen=True)
class Swing:
    """A strand in motion."""
    strand: Strand
    root: Point
    wind: np.ndarray        # as each link feels it
    change: np.ndarray
    degrees: np.ndarray     # the resting directions, which also take time to follow him

    @staticmethod
    def still(strand: Strand, root: Point, pose: Pose) -> Swing:
        calm = np.zeros(strand.links, complex)
        return Swing(strand, root, calm, calm, strand.resting(pose))

    def ticked(self, root: Point, pose: Pose) -> Swing:
        wind, along = self.root - root - pose.speed, self.strand.along
        wind /= max(1, abs(wind) / 6)
        change = self.change * (1 - self.strand.damping) + (wind - self.wind) * (.11 - .085 * along ** .7)
        degrees = self.degrees + (self.strand.resting(pose) - self.degrees) * (.5 - .38 * along)
        return Swing(self.strand, root, self.wind + change, change, degrees)

    def chain(self, pose: Pose, breeze: float, floor: float) -> Chain:
        """`breeze` runs from 0 to 1 round a gust."""
        strand, along = self.strand, self.strand.along
        across = (self.wind * np.exp(-1j * np.radians(self.degrees))).imag
        bend = strand.limit * np.tanh(across * strand.give * (.35 + .65 * along) / strand.limit)
        flutter = strand.flutter * (1 - pose.limp) * (1 + pose.gale * .6 + min(1.2, abs(pose.speed) * .3))
        ripple = np.sin(2 * np.pi * (breeze + strand.phase - strand.waves * along))
        degrees = self.degrees + bend + flutter * along * ripple
        points, step = [self.root], strand.length / strand.links
        for link in np.exp(1j * np.radians(degrees)) * step:
            room = max(0., floor - points[-1].imag)
            if link.imag > room:
                link = complex((step ** 2 - room ** 2) ** .5 * (1 if strand.on_head and link.real > 0 else -1), room)
            points.append(points[-1] + link)
        return np.array(points)
