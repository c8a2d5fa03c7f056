"""Bakes her atlas. docs/sprites.md lists its tags."""
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from hero.arcs import SWEEPS, arc
from hero.gestures import GESTURES, POSTURES, RECOIL, shoot
from hero.legs import legs_frame
from hero.motions import motions
from hero.pose import Legs, Upper
from hero.swordplay import DRAW, IN_AIR, LOW, SHEATHE, SWINGS, stepping
from hero.upper import upper_frame
from pixels.atlas import Frame, save_atlas

Tuning = Mapping[str, Any]
MUZZLE_AHEAD = 26
CROUCH = 12  # how much shorter her low body is; the game lowers the thrust by as much


def read_tuning(assets: Path) -> Tuning:
    return tomllib.loads((assets / "data" / "tuning.toml").read_text())


def poses(tuning: Tuning) -> tuple[dict[str, Sequence[Legs]], dict[str, Sequence[Upper]]]:
    """The poses of each layer, by animation."""
    moves = motions(tuning["ground"]["walk_stride"], tuning["ground"]["run_stride"])
    gestures = {"draw": DRAW, **SWINGS, "sheathe": SHEATHE, **GESTURES}
    legs = {name: clip.legs for name, clip in (moves | gestures).items()} | {"shoot": RECOIL}
    legs |= {name: stepping(list(legs[name]), tuning["sword"][name]) for name in SWEEPS}
    legs |= {f"{name}/air": frames for name, frames in IN_AIR.items()}
    upper = {name: clip.upper for name, clip in moves.items()}
    for ending, posture in POSTURES.items():
        upper |= {name + ending: [posture.bend(pose) for pose in clip.upper] for name, clip in gestures.items()
                  if ending != "/running" or name == "reload"}
        height = tuning["gun"]["low_muzzle_height" if ending == "/low" else "muzzle_height"]
        upper["shoot" + ending] = shoot(posture, complex(MUZZLE_AHEAD, -height))
    return legs, upper | {f"{name}/low": frames for name, frames in LOW.items()}


def hitboxes(sword: Tuning) -> dict[str, Sequence[int]]:
    left, top, right, bottom = thrust = sword["thrust"]["box"]
    boxes = {"thrust": thrust, "thrust/air": thrust, "thrust/low": [left, top + CROUCH, right, bottom + CROUCH]}
    for name in SWEEPS:
        boxes |= {name: sword[name]["box"], f"{name}/air": sword["air_box"], f"{name}/low": sword["low_box"]}
    return boxes


def animations(tuning: Tuning) -> dict[str, list[Frame]]:
    legs, upper = poses(tuning)
    paint_legs, paint_upper = cache(legs_frame), cache(upper_frame)
    tags = {f"legs/{name}": [paint_legs(pose) for pose in frames] for name, frames in legs.items()}
    tags |= {f"upper/{name}": [paint_upper(pose) for pose in frames] for name, frames in upper.items()}
    return tags | {f"arc/{name}": arc(name.split("/")[0], box) for name, box in hitboxes(tuning["sword"]).items()}


def bake(assets: Path) -> None:
    save_atlas(assets / "sprites" / "hero", animations(read_tuning(assets)))
