#!/usr/bin/python3
"""Rebakes the game's art and sound from the programs in this folder."""
import argparse
import importlib
from pathlib import Path

from pixels.palette import gimp_palette

PARTS = ("hero", "enemies", "effects", "scenery", "objects", "interface", "story", "lessons", "icon", "sound")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part '{unknown[0]}'; choose from {', '.join(PARTS)}")
    Path(__file__).with_name("palette.gpl").write_text(gimp_palette())
    for part in parts:
        print(f"baking {part}", flush=True)
        importlib.import_module(f"{part}.bake").bake(Path(__file__).resolve().parent.parent)


if __name__ == "__main__":
    main()
