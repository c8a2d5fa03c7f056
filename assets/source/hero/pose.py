"""What one frame of her is made of, and how frames are filled in between key poses."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

from pixels.canvas import Canvas, Point, heading, snap

SPINE = 12
Prop = Callable[[Canvas, Point, Point], None]  # paints a thing, given the hand that holds it and the way it points


@dataclass(frozen=True)
class Legs:
    """Everything below the hip. Points are measured from the ground under her."""
    hip: Point
    near: Point
    far: Point
    near_toe: float = 0     # degrees that it points down
    far_toe: float = 0
    wind: Point = -1 + 0j   # how her hem is blown
    billow: float = 0       # from 0 to 1: how far her skirts leave her legs and fill with that wind
    spread: float = 0       # from 0 to 1: how far they open into a disc
    rush: float = 0         # px of streaks that trail from her
    whirl: float | None = None  # degrees round her that the streak of a spin has come
    turned: bool = False    # in mid-spin, she faces the other way


@dataclass(frozen=True)
class Hand:
    at: Point               # measured from the neck
    prop: Prop | None = None
    aim: float = 0          # of the prop: 0 is forward, 90 is down
    elbow: int = 1          # which way the arm folds
    on_hilt: bool = False   # the hand goes to the sheathed sword, wherever that is


HILT = Hand(0j, on_hilt=True)


@dataclass(frozen=True)
class Upper:
    """Everything above the hip."""
    near: Hand
    far: Hand
    lean: float = 0         # degrees forward
    twist: float = -1       # the near shoulder is back at -1 and forward at 1
    nod: float = 0          # degrees that her head tips forward
    face: str = "calm"
    sink: float = 0         # px that her head and shoulders drop
    drawn: float = 0        # px of blade showing above the scabbard
    smear: float = 0        # degrees that the blade has just swept, clockwise
    hat: Point = 0j         # how far it has left her head
    hat_tilt: float = 0
    wind: Point = 0j        # px that her sleeves are blown
    rush: float = 0         # these three are as for her legs
    whirl: float | None = None
    turned: bool = False

    @property
    def neck(self) -> Point:
        """Measured from the hip."""
        return snap(heading(self.lean - 90) * SPINE + self.sink * 1j)

    @property
    def sheathed(self) -> Point:
        """The way the blade points as it enters the scabbard."""
        return heading(154 + max(0, self.lean) * .4)


@dataclass(frozen=True)
class Clip:
    """Both layers of an animation. Each is spread over the same time, so they may differ in length."""
    legs: Sequence[Legs]
    upper: Sequence[Upper]


Key = TypeVar("Key", Legs, Upper, Hand)


def between(a: Key, b: Key, t: float) -> Key:
    """Numbers are blended; whatever cannot be is taken from `a`."""
    changes: dict[str, Any] = {}
    for field in fields(a):
        start, end = getattr(a, field.name), getattr(b, field.name)
        if field.type in (float, Point):
            changes[field.name] = start + (end - start) * t
        elif field.type is Hand and start.on_hilt == end.on_hilt:
            changes[field.name] = between(start, end, t)
    return replace(a, **changes)


def along(keys: Sequence[tuple[float, Key]], time: float) -> Key:
    """The pose at `time` on a track of (time, key pose)."""
    for (start, a), (end, b) in zip(keys, keys[1:]):
        if time < end:
            return between(a, b, (time - start) / (end - start))
    return keys[-1][1]


def tween(*keys: tuple[int, Key]) -> list[Key]:
    """Every frame of a track of (frame number, key pose)."""
    return [along(keys, frame) for frame in range(keys[-1][0] + 1)]


def loop(keys: Sequence[Key], frames: int) -> list[Key]:
    """A cycle through evenly spaced key poses."""
    track = [(beat, keys[beat % len(keys)]) for beat in range(len(keys) + 1)]
    return [along(track, frame * len(keys) / frames) for frame in range(frames)]
