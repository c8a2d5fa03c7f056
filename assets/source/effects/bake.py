"""Sparks, dust, smoke and glimmers."""
from pathlib import Path

from effects.blows import blows
from effects.clouds import clouds
from effects.glimmers import glimmers
from effects.posture import posture
from pixels.atlas import save_atlas


def bake(assets: Path) -> None:
    save_atlas(assets / "sprites" / "effects", {**blows(), **clouds(), **glimmers(), **posture()}, 768)
