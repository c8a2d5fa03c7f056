"""The light of each theme at three hours of its level.

A backdrop is drawn in the 15 steps of the dusk ramp. An hour gives each step a colour of air and haze, and the game
blends from one hour to the next. These are the only colours that are not in the palette.
"""
from pathlib import Path

import numpy as np
from PIL import Image

from pixels.canvas import Canvas
from pixels.palette import CLEAR, INDEX, NAMES, RGB

SHAFT = "fe"  # in a plane, these two stand for the edge and the core of a shaft of sunlight
SHAFT_HOURS = ("fff0c012 fff0c126", "ffe0a016 ffe0a12e", "ffc0900c ffc0911a")

HOURS = {
    "bamboo": (
        "0c0a17 121f2c 18333e 22474c 31595e 466b72 5e7f84 799490 97a896 b5ba96 d2c994 ebd796 fce5a6 fff2ca fffdf1",
        "0c0a17 121d2c 19303e 24424d 35535f 4d6473 697781 898b89 ad9f8b ceb187 e8c186 f9d18c ffe1a0 ffefc4 fffbea",
        "0c0a17 141a2c 1d283e 293850 3b4763 545674 716582 93758a b6858c d6968a edaa88 fac18c ffd89e ffe9b8 fff4d6"),
    "cliffs": (
        "0c0a17 1a1329 2a1b3b 3b2449 4f2e56 663960 7f4566 9b5268 b86267 d27663 e78e63 f5aa6b fdc880 ffe3a2 fff3cc",
        "0c0a17 181229 26193b 36204a 492858 5f3162 783b68 94466a b15469 cc6665 e37d62 f49a64 fdba74 ffd892 ffeaba",
        "0c0a17 15132a 1f1b3d 2a2450 372d61 473770 5b427d 744e86 925b8a b36a8a d37e86 ec9882 f9b686 fed29a ffe4b6"),
    "temple": (
        "0c0a17 15142a 1e1d3b 27274b 31335b 3d416b 4b517c 5b638d 6e779f 858eb3 a0aac8 b9c3da cfd8e8 e6ebf2 fffdf1",
        "0c0a17 111428 171d38 1e2848 273558 324469 3f557b 4f688d 627ea0 7b96b5 99b2cc b4c9dd cddde9 e4eef2 fffdf1",
        "0c0a17 13142a 1a1e3b 23294d 2e365f 3b4470 4c5381 616390 7b749e 9987aa b99db4 d3b6c0 e6d0d0 f5e8e0 fffdf1"),
}


def colours(hour: str, shaft: str) -> np.ndarray:
    """Red, green, blue and alpha for each step, and then for the shaft."""
    return np.array([list(bytes.fromhex(colour.ljust(8, "f"))) for colour in f"{hour} {shaft}".split()], np.uint8)


def table(theme: str) -> np.ndarray:
    """The colours as the planes have them, and under those, one row for each hour."""
    hours = [colours(hour, shaft) for hour, shaft in zip(HOURS[theme], SHAFT_HOURS)]
    return np.stack([hours[0] | np.array((0, 0, 0, 255), np.uint8), *hours])


def save_table(theme: str, path: Path) -> None:
    Image.fromarray(table(theme)).save(path, optimize=True)


def save_plane(theme: str, plane: Canvas, path: Path) -> None:
    """An indexed PNG, in the light of the first hour."""
    clear = len(NAMES)
    palette = RGB[:clear + 1].copy()
    palette[[INDEX[name] for name in NAMES[:15] + SHAFT]] = table(theme)[0, :, :3]
    image = Image.fromarray(np.where(plane.px == CLEAR, clear, plane.px).astype(np.uint8), "P")
    image.putpalette(palette.tobytes())
    image.save(path, transparency=clear, optimize=True)
