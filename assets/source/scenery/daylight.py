"""The light of each theme at a few hours of its level.

A backdrop is drawn in the 15 steps of the dusk ramp. An hour gives each step a colour of air and haze, and the game
blends from one hour to the next. These are the only colours that are not in the palette.
"""
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pixels.palette import INDEX, NAMES, RGB

SHAFT = "fe"  # in a plane, these two stand for the edge and the core of a shaft of sunlight
SHAFT_LIGHT = "fff0b828 fff0b950"

HOURS = {
    "bamboo": (
        "0c0a17 121f2c 17353d 1f4a4a 2c5d5f 427076 5c848b 789996 94ad93 b0c08e d0ce90 ecdb92 fde8a2 fff4c8 fffdf1",
        "0c0a17 111e2c 15313f 1c444f 275760 386a72 4f7d83 6d9089 96a387 c0b280 e2bf7a f9ce7c ffdf92 ffefbc fffbea",
        "0c0a17 131c2c 182c40 203d52 2e4d64 425d76 5b6d85 7e7d8d ab8d8a d39d7e f0ad74 fdc278 ffd78c ffeab4 fff7de",
        "0c0a17 141a2c 1d283e 293850 394765 515679 6e6488 93728e ba818c dc9184 f3a67e fdbf82 ffd698 ffe9b8 fff4d6"),
    "cliffs": (
        "0c0a17 1a1329 2a1b3b 3b2449 4f2e56 663960 7f4566 9b5268 b86267 d27663 e78e63 f5aa6b fdc880 ffe3a2 fff3cc",
        "0c0a17 181229 26193b 36204a 492858 5f3162 783b68 94466a b15469 cc6665 e37d62 f49a64 fdba74 ffd892 ffeaba",
        "0c0a17 16122a 211a3d 2f214d 40285b 553168 6d3b72 884677 a75478 c66574 e27a6e f3966c fbb676 fed28e ffe4ae"),
    "temple": (
        "0c0a17 15142a 1e1d3b 27274b 31335b 3d416b 4b517c 5b638d 6e779f 858eb3 a0aac8 b9c3da cfd8e8 e6ebf2 fffdf1",
        "0c0a17 111428 171d38 1e2848 273558 324469 3f557b 4f688d 627ea0 7b96b5 99b2cc b4c9dd cddde9 e4eef2 fffdf1",
        "0c0a17 13142a 1a1e3b 23294d 2e365f 3b4470 4c5381 616390 7b749e 9987aa b99db4 d3b6c0 e6d0d0 f5e8e0 fffdf1"),
}


def colours(hour: str) -> np.ndarray:
    """Red, green, blue and alpha for each step, and then for the shaft."""
    return np.array([list(bytes.fromhex(colour.ljust(8, "f"))) for colour in f"{hour} {SHAFT_LIGHT}".split()], np.uint8)


def table(theme: str) -> np.ndarray:
    """The colours as the planes have them, and under those, one row for each hour."""
    hours = [colours(hour) for hour in HOURS[theme]]
    return np.stack([hours[0] | np.array((0, 0, 0, 255), np.uint8), *hours])


def save_table(theme: str, path: Path) -> None:
    Image.fromarray(table(theme)).save(path, optimize=True)


def first_colours(theme: str) -> NDArray[np.uint8]:
    """The palette, in the light of the first hour."""
    colours = RGB.copy()
    colours[[INDEX[name] for name in NAMES[:15] + SHAFT]] = table(theme)[0, :, :3]
    return colours
