"""The two tilesets that a designer uses in Tiled."""
import xml.etree.ElementTree as xml
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from pixels.atlas import save_png
from pixels.canvas import TILE, Canvas


def element(parent: xml.Element, tag: str, **attributes: object) -> xml.Element:
    return xml.SubElement(parent, tag, {name: str(setting) for name, setting in attributes.items()})


def tileset(name: str, w: int, h: int, count: int, columns: int) -> xml.Element:
    return xml.Element("tileset", version="1.8", name=name, tilewidth=str(w), tileheight=str(h), tilecount=str(count),
                       columns=str(columns))


def write(root: xml.Element, path: Path) -> None:
    xml.indent(root, " ")
    path.write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def save_terrain(folder: Path, tiles: Mapping[str, Canvas]) -> None:
    strip = Canvas.of(np.hstack([tile.px for tile in tiles.values()]))
    save_png(strip, folder / "terrain.png")
    root = tileset("terrain", TILE, TILE, len(tiles), len(tiles))
    element(root, "image", source="terrain.png", width=strip.w, height=strip.h)
    for number, name in enumerate(tiles):
        element(root, "tile", id=number, type=name)
    write(root, folder / "terrain.tsx")


def save_decor(folder: Path, pictures: Mapping[str, Canvas]) -> None:
    (folder / "decor").mkdir(exist_ok=True)
    root = tileset("decor", max(p.w for p in pictures.values()), max(p.h for p in pictures.values()), len(pictures), 0)
    element(root, "grid", orientation="orthogonal", width=1, height=1)
    for number, (name, picture) in enumerate(pictures.items()):
        save_png(picture, folder / "decor" / f"{name}.png")
        tile = element(root, "tile", id=number, type=name)
        element(tile, "image", width=picture.w, height=picture.h, source=f"decor/{name}.png")
    write(root, folder / "decor.tsx")
