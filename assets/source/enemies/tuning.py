"""The game's own numbers, so that what is drawn agrees with what hurts."""
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from enemies.motion import Clip
from enemies.pose import Pose

Table = dict[str, Any]


def read_tuning(assets: Path) -> Table:
    return tomllib.loads((assets / "data" / "tuning.toml").read_text(encoding="utf-8-sig"))


def attack(kind: Table, move: str, wind_up: Sequence[Pose], strike: Sequence[Pose], recover: Sequence[Pose],
           strike_after: str = "wind_up") -> dict[str, Clip]:
    """An attack's three clips, each as long as its state."""
    return {f"{move}_wind_up": Clip(wind_up, kind[move]["wind_up"], "ready"),
            f"{move}_strike": Clip(strike, kind[move]["active"], f"{move}_{strike_after}"),
            f"{move}_recover": Clip(recover, kind[move]["recover"], f"{move}_strike")}


def planted(move: Table, poses: Sequence[Pose]) -> list[Pose]:
    """A strike carries him forwards, so his feet go back by as much, and stay where they are on the floor."""
    travel = move["speed"] * (move["active"] - 1) / 60
    shifts = [-round(travel * (frame + .5) / len(poses)) for frame in range(len(poses))]
    return [pose.plus(near_foot=shift, far_foot=shift) for pose, shift in zip(poses, shifts)]
