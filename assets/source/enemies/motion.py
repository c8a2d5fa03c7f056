"""From key poses to frames: easing, steps that keep the feet planted, breathing and gaits."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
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
    holds: Sequence[float] = ()  # the ticks of each frame, where they are not equal

    def ticks_of(self, index: int) -> float:
        return self.holds[index] if self.holds else self.ticks / len(self.poses)

    def progress_at(self, index: int) -> float:
        return sum(self.holds[:index]) / self.ticks if self.holds else index / len(self.poses)

    def before(self, index: int) -> Pose:
        return self.poses[max(0, index - 1) if self.after else index - 1]


@dataclass(frozen=True)
class Wave:
    """One number of a pose, going to and fro `times` in a loop. Parts that `lag` one another look loose."""
    field: str
    size: complex
    times: int = 1
    lag: float = 0  # as a share of one wave, which starts at its peak


def even(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def settle(t: float) -> float:
    return 1 - (1 - t) ** 2.4


def gather(t: float) -> float:
    return t * t


def overshoot(t: float) -> float:
    """Goes a little too far, and comes back."""
    return 1 + 3.2 * (t - 1) ** 3 + 2.2 * (t - 1) ** 2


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


def tremble(pose: Pose, frames: int) -> list[Pose]:
    """A key pose, held long enough to read. Only the weapon shakes with the strain."""
    return [pose.plus(aim=2 * (frame % 2), hand=-1j * (frame % 2)) for frame in range(frames)]


def with_dust(poses: Sequence[Pose], first: int, at: float, frames: int = 6) -> list[Pose]:
    """Dust rises from the frame `first`, `at` px ahead of him."""
    return [pose.but(dust=(index - first + 1) / frames, dust_at=at) if 0 <= index - first < frames else pose
            for index, pose in enumerate(poses)]


def joined(*clips: Clip) -> Clip:
    """One clip after another, each at its own pace. The game keeps such a pace in a loop or a death only."""
    holds = [clip.ticks_of(index) for clip in clips for index in range(len(clip.poses))]
    return Clip([pose for clip in clips for pose in clip.poses], sum(holds), clips[0].after, holds=holds)


def waved(clip: Clip, *waves: Wave) -> Clip:
    def at(pose: Pose, phase: float) -> Pose:
        for wave in waves:
            pose = pose.plus(**{wave.field: wave.size * cos(tau * (wave.times * phase - wave.lag))})
        return pose
    return replace(clip, poses=[at(pose, index / len(clip.poses)) for index, pose in enumerate(clip.poses)])


def swaying(pose: Pose, ticks: int, frames: int, *waves: Wave) -> Clip:
    return waved(Clip([pose] * frames, ticks), *waves)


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
