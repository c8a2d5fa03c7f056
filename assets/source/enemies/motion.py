"""From key poses to frames: easing, steps that keep the feet planted, breathing and gaits."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import cos, pi, sin, tau

from enemies.pose import Pose
from pixels.canvas import Point, heading

Ease = Callable[[float], float]
Beat = tuple[Pose, int, Ease]  # reach this pose in this many frames


@dataclass(frozen=True)
class Clip:
    poses: Sequence[Pose]
    ticks: float
    after: str = ""   # the clip whose swinging cloth this one inherits; with none it is a loop
    stride: int = 0   # the ground that one cycle of a gait covers


def even(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def settle(t: float) -> float:
    return 1 - (1 - t) ** 2.4


def gather(t: float) -> float:
    return t * t


def step_lift(start: Point, end: Point, share: float) -> Point:
    """A foot that changes its place on the floor steps there."""
    distance = abs(end - start)
    on_floor = start.imag == 0 and end.imag == 0
    return -1j * min(4, 1 + distance / 4) * sin(pi * share) ** .5 if on_floor and distance and share < 1 else 0j


def play(start: Pose, *beats: Beat) -> list[Pose]:
    """The frames that follow `start`."""
    poses = []
    for goal, frames, ease in beats:
        for frame in range(1, frames + 1):
            share = ease(frame / frames)
            poses.append(start.towards(goal, share).plus(near_foot=step_lift(start.near_foot, goal.near_foot, share),
                                                         far_foot=step_lift(start.far_foot, goal.far_foot, share)))
        start = goal
    return poses


def breathe(pose: Pose, ticks: int, depth: float = 1, frames: int = 8) -> Clip:
    """The hands and the weapon follow the chest a little late."""
    def at(phase: float) -> Pose:
        late = sin(phase - 1.1)
        return pose.plus(hip=depth * .7j * (1 + sin(phase)), hand=depth * .7j * late, off_hand=depth * .8j * late,
                         aim=depth * 2 * late * (1 - pose.let_go))
    return Clip([at(tau * frame / frames) for frame in range(frames)], ticks)


def reel(pose: Pose, sway: float, frames: int) -> list[Pose]:
    """One dizzy circle, from `pose` and back to it."""
    def at(phase: float) -> Pose:
        return pose.plus(hip=sway * (sin(phase) + .4j * (1 - cos(phase))), lean=sway * 3 * (1 - cos(phase)),
                         tilt=sway * 7 * sin(phase - .8), hand=-sway * sin(phase), off_hand=-sway * sin(phase))
    return [at(tau * frame / frames) for frame in range(1, frames + 1)]


@dataclass(frozen=True)
class Gait:
    stride: int          # the ground that two steps cover
    lift: float
    bob: float
    contact: float = .6  # the share of the cycle that a foot is down; under a half, he runs
    swing: float = 0     # of the off hand
    pace: int = 1        # px a frame; at 1 a planted foot is perfectly still

    def foot(self, phase: float) -> tuple[Point, float]:
        """Where a foot is, and its angle. While it is down it moves back exactly as fast as the ground."""
        half = self.stride * self.contact / 2
        if phase < self.contact:
            down = phase / self.contact
            return complex(half - self.stride * phase), max(0, down - .65) * 100
        up = (phase - self.contact) / (1 - self.contact)
        kick = 7 * sin(tau * up) * (self.contact < .5)
        return -half * cos(pi * up) - kick - 1j * self.lift * sin(pi * up ** .75), 55 - 80 * up

    def clip(self, pose: Pose, speed: float, direction: int = 1) -> Clip:
        """`speed` is in px/s. A `direction` of -1 walks backwards."""
        def at(phase: float) -> Pose:
            (near, near_toe), (far, far_toe) = self.foot(phase), self.foot((phase + .5) % 1)
            lowest = self.contact / 2 if self.contact < .5 else .07
            sink, late = (cos(2 * tau * (phase - lowest - lag)) for lag in (0, .1))
            arm = self.swing * cos(tau * phase)
            return pose.but(near_foot=near - 1, far_foot=far + 1, near_toe=near_toe, far_toe=far_toe,
                            speed=complex(direction * speed / 60)).plus(
                hip=1j * self.bob * sink, hand=.6j * self.bob * late - arm * .3, aim=2 * self.bob * late,
                rest=1j * self.bob * late, off_hand=arm * heading(-20))
        frames = self.stride // self.pace
        return Clip([at(direction * frame % frames / frames) for frame in range(frames)],
                    self.stride / speed * 60, stride=self.stride)
