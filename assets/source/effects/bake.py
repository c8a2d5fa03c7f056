"""Sparks, dust, smoke and glimmers."""
from pathlib import Path

from effects.blows import blows
from effects.clouds import clouds
from effects.danger import danger
from effects.drama import drama
from effects.glimmers import glimmers
from effects.posture import posture
from pixels.atlas import save_atlas


def bake(assets: Path) -> None:
    animations = {**blows(), **clouds(), **glimmers(), **posture(), **danger(), **drama()}
    save_atlas(assets / "sprites" / "effects", animations, 1024)
