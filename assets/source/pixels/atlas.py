"""Packs frames into a PNG with a JSON file in Aseprite's array layout, so an artist can replace either."""
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pixels.canvas import Canvas, Point
from pixels.palette import CLEAR, NAMES, RGB

Json = dict[str, object]


@dataclass(frozen=True)
class Frame:
    """One picture. Anchors are named points in it, written as Aseprite slices; "origin" is where it is drawn from."""
    picture: Canvas
    milliseconds: int = 100
    anchors: Mapping[str, Point] = field(default_factory=dict)


def centred(picture: Canvas, milliseconds: int = 100) -> Frame:
    return Frame(picture, milliseconds, {"origin": complex(picture.w // 2, picture.h // 2)})


def save_png(picture: Canvas, path: Path, colours: NDArray[np.uint8] = RGB) -> None:
    """An indexed PNG, with one more entry than the palette for clear pixels."""
    clear = len(NAMES)
    image = Image.fromarray(np.where(picture.px == CLEAR, clear, picture.px).astype(np.uint8), "P")
    # With fewer than 256 entries, libpng checks every pixel against their number, which slows the game's start.
    image.putpalette(colours[:clear + 1].tobytes().ljust(256 * 3, b"\0"))
    image.save(path, transparency=clear, optimize=True)


def trim(picture: Canvas) -> tuple[Canvas, int, int]:
    """The picture without its clear margins, and where that part began."""
    rows, columns = np.nonzero(picture.solid)
    if not rows.size:
        return Canvas(1, 1), 0, 0
    top, left = int(rows.min()), int(columns.min())
    return Canvas.of(picture.px[top:rows.max() + 1, left:columns.max() + 1]), left, top


def pack(pictures: Sequence[Canvas], width: int) -> tuple[Canvas, list[tuple[int, int]]]:
    """Shelves, tallest first. Equal pictures share one place."""
    keys = [(picture.h, picture.w, picture.px.tobytes()) for picture in pictures]
    places: dict[tuple[int, int, bytes], tuple[int, int]] = {}
    x = y = bottom = 0
    for key in sorted(set(keys), reverse=True):
        if x + key[1] > width:
            x, y = 0, bottom + 1
        places[key] = (x, y)
        x, bottom = x + key[1] + 1, max(bottom, y + key[0])
    sheet = Canvas(width, bottom)
    for key, picture in dict(zip(keys, pictures)).items():
        sheet.blit(picture, complex(*places[key]))
    return sheet, [places[key] for key in keys]


def slices(frames: Sequence[Frame]) -> list[Json]:
    """A slice's key holds until the next one, so only changes are written."""
    keys: dict[str, list[Json]] = {}
    for index, frame in enumerate(frames):
        for name, point in frame.anchors.items():
            bounds = {"x": round(point.real), "y": round(point.imag), "w": 1, "h": 1}
            if name not in keys or keys[name][-1]["bounds"] != bounds:
                keys.setdefault(name, []).append({"frame": index, "bounds": bounds})
    return [{"name": name, "color": "#0000ffff", "keys": changes} for name, changes in keys.items()]


def save_atlas(path: Path, animations: Mapping[str, Sequence[Frame]], width: int = 512) -> None:
    """Writes `path`.png and `path`.json, with one frame tag for each animation."""
    frames = [frame for animation in animations.values() for frame in animation]
    trimmed = [trim(frame.picture) for frame in frames]
    sheet, places = pack([picture for picture, _, _ in trimmed], max(width, *(picture.w for picture, _, _ in trimmed)))
    entries: list[Json] = [
        {"filename": f"{path.name} {index}", "frame": {"x": x, "y": y, "w": picture.w, "h": picture.h},
         "rotated": False, "trimmed": True, "spriteSourceSize": {"x": left, "y": top, "w": picture.w, "h": picture.h},
         "sourceSize": {"w": frame.picture.w, "h": frame.picture.h}, "duration": frame.milliseconds}
        for index, (frame, (picture, left, top), (x, y)) in enumerate(zip(frames, trimmed, places))]
    tags: list[Json] = []
    first = 0
    for name, animation in animations.items():
        tags.append({"name": name, "from": first, "to": first + len(animation) - 1, "direction": "forward"})
        first += len(animation)
    meta = {"image": f"{path.name}.png", "format": "I8", "size": {"w": sheet.w, "h": sheet.h}, "scale": "1",
            "frameTags": tags, "slices": slices(frames)}
    save_png(sheet, path.with_suffix(".png"))
    lines = ",\n".join(json.dumps(entry) for entry in entries)
    path.with_suffix(".json").write_text(f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta)}}}\n')
