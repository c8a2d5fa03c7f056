"""Shows her animations enlarged, joined as the game joins them. Run from assets/source: python3 -m hero.preview."""
import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from hero.bake import animations, read_tuning
from pixels.atlas import Frame
from pixels.canvas import Canvas
from pixels.palette import RGB

Tags = Mapping[str, Sequence[Frame]]
Figure = tuple[str, str, float]  # the legs' tag, the upper body's tag, and how far through them she is
WIDTH, HEIGHT, FEET, SCALE = 96, 80, 36 + 74j, 3
LONGEST_STRIP = 16
# The legs that an action can be paired with, and the posture that each gives it. "" is the action's own footwork.
MOVEMENTS = {"": "", "walk": "", "squat": "/low", "crawl": "/low", "dodge": "/low", "dodge_back": "/low", "fall": "",
             "leap": "", "run": "/running"}


def at(frames: Sequence[Frame], progress: float) -> Frame:
    return frames[int(progress * len(frames) + 1e-6)]


def draw(tags: Tags, figure: Figure) -> Canvas:
    legs_tag, upper_tag, progress = figure
    c = Canvas(WIDTH, HEIGHT, "6")
    c.rect(0, int(FEET.imag), WIDTH, HEIGHT, "2")
    arc = (legs_tag if legs_tag.endswith("/air") else upper_tag).replace("legs", "arc").replace("upper", "arc")
    if arc in tags and progress >= 1 / 3:
        frame = at(tags[arc], (progress - 1 / 3) * 1.5)
        c.blit(frame.picture, FEET - frame.anchors["origin"])
    legs, upper = at(tags[legs_tag], progress), at(tags[upper_tag], progress)
    corner = FEET - legs.anchors["origin"]
    c.blit(legs.picture, corner)
    c.blit(upper.picture, corner + legs.anchors["hip"] - upper.anchors["origin"])
    return c


def strips(tags: Tags, names: Sequence[str]) -> dict[str, list[Figure]]:
    rows = {}
    for name in names:
        animation, _, posture = name.partition("/")
        legs = {"low": "squat", "running": "run"}.get(posture, animation)
        count = min(len(tags[f"upper/{name}"]), LONGEST_STRIP)
        rows[name] = [(f"legs/{legs}", f"upper/{name}", frame / count) for frame in range(count)]
    return rows


def pairs(tags: Tags) -> dict[str, list[Figure]]:
    def legs_for(action: str, movement: str) -> str:
        in_air = f"legs/{action}/air"
        return in_air if movement in ("fall", "leap") and in_air in tags else f"legs/{movement or action}"

    actions = [tag.split("/")[1] for tag in tags if tag.startswith("upper/") and tag.endswith("/low")]
    return {action: [(legs_for(action, movement), f"upper/{action}{posture}", .35)
                     for movement, posture in MOVEMENTS.items() if f"upper/{action}{posture}" in tags]
            for action in actions}


def sheet(tags: Tags, rows: Mapping[str, Sequence[Figure]], columns: int) -> Image.Image:
    lines = [(name, row[i:i + columns]) for name, row in rows.items() for i in range(0, len(row), columns)]
    c = Canvas(WIDTH * columns, HEIGHT * len(lines), "5")
    for y, (_, line) in enumerate(lines):
        for x, figure in enumerate(line):
            c.blit(draw(tags, figure), complex(x * WIDTH, y * HEIGHT))
    image = Image.fromarray(RGB[c.scaled(SCALE).px])
    for y, (name, _) in enumerate(lines):
        ImageDraw.Draw(image).text((4, y * HEIGHT * SCALE + 4), name)
    return image


def main() -> None:
    tags = animations(read_tuning(Path(__file__).resolve().parents[2]))
    names = [tag.removeprefix("upper/") for tag in tags if tag.startswith("upper/")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="the PNG to write")
    parser.add_argument("animations", nargs="*", metavar="ANIMATION",
                        help="a strip of each, such as run or first/low; with none, every action on every movement")
    options = parser.parse_args()
    if unknown := [name for name in options.animations if name not in names]:
        parser.error(f"there is no animation '{unknown[0]}'; choose from {', '.join(names)}")
    rows = strips(tags, options.animations) if options.animations else pairs(tags)
    sheet(tags, rows, len(MOVEMENTS)).save(options.picture)


if __name__ == "__main__":
    main()
