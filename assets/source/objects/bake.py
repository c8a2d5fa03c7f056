"""Bakes the level objects that move or break."""
from pathlib import Path

from objects import bell, crumbling, gate, jar, keg, lever, lift, veil
from pixels.atlas import save_atlas


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "objects"
    folder.mkdir(parents=True, exist_ok=True)
    save_atlas(folder / "lever", lever.animations(), 256)
    save_atlas(folder / "gate", gate.animations(), 128)
    save_atlas(folder / "lift", lift.animations(), 256)
    save_atlas(folder / "crumbling", crumbling.animations())
    save_atlas(folder / "keg", keg.animations())
    save_atlas(folder / "jar", jar.animations(), 256)
    save_atlas(folder / "bell", bell.animations())
    save_atlas(folder / "veil", veil.animations(), 64)
