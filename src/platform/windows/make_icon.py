"""make_icon.py PNG ICO: writes the window's icon at each size that Explorer shows."""
import sys

from PIL import Image

SIZES = (256, 128, 64, 48, 32, 24, 16)


def main(png: str, ico: str) -> None:
    icon = Image.open(png).convert("RGBA")
    # A box filter keeps pixel art crisp wherever the sizes divide.
    largest, *others = (icon.resize((size, size), Image.Resampling.BOX) for size in SIZES)
    largest.save(ico, sizes=[(size, size) for size in SIZES], append_images=others)


if __name__ == "__main__":
    main(*sys.argv[1:])
