"""Draws an atlas's animations as enlarged strips. From assets/source: python3 -m enemies.preview chief out.png"""
import argparse
from collections.abc import Sequence
from pathlib import Path

from enemies.bake import ATLASES, animations
from enemies.tuning import read_tuning
from pixels.atlas import Frame, trim
from pixels.canvas import Canvas, Point

GAP = 3


def with_arc(frame: Frame, arc: Frame | None) -> tuple[Canvas, Point]:
    """The trimmed picture, and where its origin is."""
    picture, origin = Canvas.of(frame.picture.px), frame.anchors["origin"]
    if arc:
        picture.blit(arc.picture, origin - arc.anchors["origin"])
    picture, left, top = trim(picture)
    return picture, origin - complex(left, top)


def strip(pictures: Sequence[tuple[Canvas, Point]], width: int) -> Canvas:
    """One row, standing on a floor line."""
    above = max(int(origin.imag) for _, origin in pictures) + GAP
    out = Canvas(width, above + max(picture.h - int(origin.imag) for picture, origin in pictures) + GAP, "6")
    out.rect(0, above, width, out.h, "3")
    x = GAP
    for picture, origin in pictures:
        out.blit(picture, complex(x, above - origin.imag))
        out.dot(complex(x + origin.real, above + 1), "f")
        x += picture.w + GAP
    return out


def sheet(tags: dict[str, list[Frame]], shown: Sequence[str], width: int) -> Canvas:
    """Each animation starts a new row, except that an attack's parts run on."""
    rows: list[list[tuple[Canvas, Point]]] = []
    for tag in shown:
        if not rows or not tag.endswith(("_strike", "_recover", "_air")):
            rows.append([])
        arcs = tags.get(tag.replace("_strike", "_arc")) if tag.endswith("_strike") else None
        for index, frame in enumerate(tags[tag]):
            picture, origin = with_arc(frame, arcs[index * len(arcs) // len(tags[tag])] if arcs else None)
            if sum(other.w + GAP for other, _ in rows[-1]) + picture.w + GAP > width:
                rows.append([])
            rows[-1].append((picture, origin))
    strips = [strip(row, width) for row in rows if row]
    out = Canvas(width, sum(row.h for row in strips))
    for index, row in enumerate(strips):
        out.blit(row, 1j * sum(earlier.h for earlier in strips[:index]))
    return out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("atlas", choices=ATLASES)
    parser.add_argument("picture", type=Path)
    parser.add_argument("tags", nargs="*", help="the animations to show; all by default")
    parser.add_argument("--scale", type=int, default=3)
    options = parser.parse_args()
    tags = animations(options.atlas, read_tuning(Path(__file__).resolve().parents[2]), options.tags)
    if unknown := [tag for tag in options.tags if tag not in tags]:
        parser.error(f"{options.atlas} has no animation '{unknown[0]}'")
    shown = options.tags or [tag for tag in tags if not tag.endswith("_arc")]
    sheet(tags, shown, 1920 // options.scale).save(options.picture, options.scale)


if __name__ == "__main__":
    main()
