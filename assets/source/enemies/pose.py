"""A pose is a handful of numbers, so that any two can be blended."""
from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any

from pixels.canvas import Point


@dataclass(frozen=True)
class Pose:
    """He faces right. Hip, feet and `rest` are measured from the ground below him, and hands from his neck."""
    hip: Point
    near_foot: Point
    far_foot: Point
    hand: Point             # the near one, which holds the weapon
    off_hand: Point
    aim: float              # of the weapon, in degrees: 0 is forward, 90 is down
    off_aim: float = 0
    lean: float = 0
    tilt: float = 0         # of the head; positive looks down
    crane: Point = 0j       # moves the head off the neck, to peer, cower or lag behind a blow
    twist: float = 0        # 0 shows his chest; at 1 the near shoulder has swung to the front
    elbow: float = 1        # which way the near elbow bends, 1 or -1
    near_toe: float = 0     # positive lifts the heel
    far_toe: float = 0

    slide: float = 0        # the weapon runs forward through his hand
    reach: float = 1        # under 1, the weapon points partly at the viewer
    edge: float = 1         # -1 turns the blade over
    flex: float = 0         # a springy shaft bends, by this many px at its tip
    both: float = 0         # at 1 the off hand is on the weapon too,
    spread: float = 0       # this far ahead of its grip
    let_go: float = 0       # at 1 the weapon has left the near hand,
    rest: Point = 0j        # and its grip is here
    behind: bool = False    # the weapon is behind his body
    holding: str = ""

    face: str = ""
    glance: bool = False    # he looks over his shoulder
    turned: bool = False    # the whole figure faces left
    speed: Point = 0j       # px a tick, which cloth trails behind
    gale: float = 0         # blows cloth upwards
    limp: float = 0         # at 1 no breeze stirs him
    squash: float = 0       # the share of his height that an impact takes; under 0 he is stretched
    dust: float = 0         # the age of a cloud on the floor, up to 1; at 0 there is none
    dust_at: float = 0      # px ahead of him

    def but(self, **changes: Any) -> Pose:
        return replace(self, **changes)

    def plus(self, **changes: complex) -> Pose:
        return self.but(**{name: getattr(self, name) + change for name, change in changes.items()})

    def towards(self, other: Pose, share: float) -> Pose:
        """Numbers blend; a face or a flag changes at once."""
        def blend(mine: Any, theirs: Any) -> Any:
            return theirs if isinstance(mine, (bool, str)) else mine + (theirs - mine) * share
        return self.but(**{f.name: blend(getattr(self, f.name), getattr(other, f.name)) for f in fields(self)})
