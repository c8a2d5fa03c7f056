"""Fonts, item icons, panels, the HUD and the logo."""
from pathlib import Path

from interface.fonts import fonts
from interface.frames import frames
from interface.hud import hud
from interface.large_icons import large_icons
from interface.logo import logo
from interface.small_icons import SMALL_ICONS
from pixels.atlas import Frame, centred, save_atlas, trim
from pixels.canvas import Canvas
from pixels.palette import table

#               0123456789ABCDE abcdef ghij klm nopqr stuvw xy
DIMMED = table("011222333444555 122334 2233 445 12334 22345 34")


def items() -> dict[str, list[Frame]]:
    icons = {item: trim(Canvas.typed(grid))[0].outlined() for item, grid in SMALL_ICONS.items()}
    for item, picture in large_icons().items():
        icons[f"{item}_large"] = trim(picture)[0].outlined()
        icons[f"{item}_dimmed"] = Canvas.of(DIMMED[icons[f"{item}_large"].px])
    return {tag: [centred(picture)] for tag, picture in icons.items()}


def bake(assets: Path) -> None:
    save_atlas(assets / "sprites" / "fonts", fonts(), 256)
    save_atlas(assets / "sprites" / "items", items(), 256)
    save_atlas(assets / "sprites" / "interface", {**frames(), **hud(), "logo": [centred(logo())]})
