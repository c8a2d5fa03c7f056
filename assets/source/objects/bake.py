"""Bakes the level objects that move: levers, gates and lifts."""
from pathlib import Path

from objects import gate, lever, lift
from pixels.atlas import save_atlas


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "objects"
    folder.mkdir(parents=True, exist_ok=True)
    save_atlas(folder / "lever", lever.animations(), 256)
    save_atlas(folder / "gate", gate.animations(), 128)
    save_atlas(folder / "lift", lift.animations(), 256)
