"""The story's pictures: portraits for dialogue, the people on the road, and the cards of the menus."""
from pathlib import Path

from pixels.atlas import Frame, centred, save_atlas
from pixels.canvas import Canvas
from story import calligraphy
from story.portraits import portraits
from story.rival import rival
from story.vignettes import VIGNETTES
from story.villagers import villagers

ARROW = "mmmml mmllk .mlk. ..k.."


def arrow(drop: int) -> Canvas:
    c = Canvas(7, 8)
    c.blit(Canvas.typed(ARROW).outlined(), drop * 1j)
    return c


def cards() -> dict[str, list[Frame]]:
    tags = {tag: [Frame(draw(), anchors={"origin": 0j})] for tag, draw in VIGNETTES.items()}
    for rank in calligraphy.LETTERS:
        tags[f"rank/{rank}"] = [centred(calligraphy.seal(rank))]
        tags[f"rank/{rank}/small"] = [centred(calligraphy.small_seal(rank))]
    for boss in calligraphy.EPITHETS:
        name = calligraphy.epithet(boss)
        tags[f"name/{boss}"] = [Frame(name, anchors={"origin": complex(name.w // 2)})]
    count = calligraphy.STROKE_FRAMES
    tags["stroke"] = [centred(calligraphy.stroke((frame + 1) / count), 50) for frame in range(count)]
    tags["more"] = [centred(arrow(drop), time) for drop, time in ((0, 240), (1, 90), (2, 240), (1, 90))]
    return tags


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "story"
    folder.mkdir(exist_ok=True)
    save_atlas(folder / "portraits", portraits(), 1024)
    save_atlas(folder / "people", villagers() | rival())
    save_atlas(folder / "cards", cards(), 700)
