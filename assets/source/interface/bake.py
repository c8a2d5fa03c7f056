"""Fonts, item icons, panels, the HUD and the logo."""
from pathlib import Path

from interface.fonts import fonts
from pixels.atlas import save_atlas


def bake(assets: Path) -> None:
    save_atlas(assets / "sprites" / "fonts", fonts(), 256)
