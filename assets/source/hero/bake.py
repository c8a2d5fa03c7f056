"""Bakes her atlas. docs/sprites.md lists its tags."""
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from figures.rig import Legs
from hero.arcs import SWEEPS, arc
from hero.body import legs_frame, upper_frame
from hero.gestures import GESTURES, POSTURES, RECOIL, shoot
from hero.motions import motions
from hero.pose import Upper
from hero.swordplay import DRAW, LOW, SHEATHE, SWINGS, stepping
from pixels.atlas import Frame, save_atlas

Tuning = Mapping[str, Any]
MUZZLE_AHEAD = 26


def read_tuning(assets: Path) -> Tuning:
    return tomllib.loads((assets / "data" / "tuning.toml").read_text())


def poses(tuning: Tuning) -> tuple[dict[str, Sequence[Legs]], dict[str, Sequence[Upper]]]:
    """The poses of each layer, by animation."""
    moves = motions(tuning["ground"]["walk_stride"], tuning["ground"]["run_stride"])
    gestures = {"draw": DRAW, **SWINGS, "sheathe": SHEATHE, **GESTURES}
    legs = {name: clip.legs for name, clip in (moves | gestures).items()} | {"shoot": RECOIL}
    legs |= {name: stepping(list(legs[name]), tuning["sword"][name]) for name in SWEEPS}
    upper = {name: clip.upper for name, clip in moves.items() if clip.upper}
    for bearing, posture in POSTURES.items():
        upper |= {f"{name}/{bearing}": [posture.bend(pose) for pose in clip.upper] for name, clip in gestures.items()
                  if bearing != "running" or name == "reload"}
        height = tuning["gun"]["low_muzzle_height" if bearing == "low" else "muzzle_height"]
        upper[f"shoot/{bearing}"] = shoot(posture, complex(MUZZLE_AHEAD, -height))
    return legs, upper | {f"{name}/low": frames for name, frames in LOW.items()}


def animations(tuning: Tuning) -> dict[str, list[Frame]]:
    legs, upper = poses(tuning)
    paint_legs, paint_upper, sword = cache(legs_frame), cache(upper_frame), tuning["sword"]
    tags = {f"legs/{name}": [paint_legs(pose) for pose in frames] for name, frames in legs.items()}
    tags |= {f"upper/{name}": [paint_upper(pose) for pose in frames] for name, frames in upper.items()}
    for name in SWINGS:
        tags[f"arc/{name}"] = arc(name, sword[name]["box"])
    for name in SWEEPS:
        tags |= {f"arc/{name}/{place}": arc(name, sword[f"{place}_box"]) for place in ("air", "low")}
    return tags


def bake(assets: Path) -> None:
    save_atlas(assets / "sprites" / "hero", animations(read_tuning(assets)))
