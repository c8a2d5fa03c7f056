"""Bakes the lessons' pictures: the yard, the designer, and the props with the menu's marks and icons."""
from pathlib import Path

from lessons import apparatus, icons, marks, portrait, seated, targets, yard
from pixels.atlas import save_atlas


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "lessons"
    folder.mkdir(parents=True, exist_ok=True)
    save_atlas(folder / "yard", yard.animations(), 1024)
    save_atlas(folder / "designer", portrait.animations() | seated.animations())
    save_atlas(folder / "props",
               targets.animations() | apparatus.animations() | marks.animations() | icons.animations())
