"""Bakes the scenery: backdrops, ground, decorations, the title and ending pictures, and the tilesets for Tiled."""
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pixels.atlas import Frame, save_atlas, save_png
from pixels.canvas import TILE, Canvas
from pixels.palette import CLEAR, RGB
from scenery import backdrops, caves, daylight, decor, details, flora, soil, tableaux, terrain, tilesets, wayside
from scenery.details import frames
from scenery.fixtures import fixtures
from scenery.piece import Piece

BIRDS = {"training": "7", "bamboo": "q", "cliffs": "g", "temple": "1"}


def save_planes(folder: Path, planes: Mapping[str, Canvas], colours: NDArray[np.uint8] = RGB) -> None:
    """A plane is placed by its foot, so clear rows at its top would only be slow to read."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, plane in planes.items():
        top = int(np.argmax(np.any(plane.px != CLEAR, axis=1)))
        save_png(Canvas.of(plane.px[top:]), folder / f"{name}.png", colours)


def bake_backdrop(assets: Path, theme: str) -> None:
    folder, planes = assets / "sprites" / "scenery" / theme, backdrops.THEMES[theme]()
    if theme not in daylight.HOURS:
        save_planes(folder, planes)
        return
    save_planes(folder, planes, daylight.first_colours(theme))
    daylight.save_table(theme, folder / "light.png")


def rock_sheet(ground: terrain.Ground, stones: terrain.Stones) -> Canvas:
    faces = terrain.rock_faces(ground, stones) + caves.wall_faces(stones, ground.walls, ground.paved)
    return Canvas.of(np.vstack([each.px for each in faces]))


def bake_ground(assets: Path, theme: str) -> None:
    folder, ground = assets / "sprites" / "scenery" / theme, terrain.GROUNDS[theme]
    stones = terrain.stones_of(ground)
    save_png(rock_sheet(ground, stones), folder / "rock.png")
    save_png(soil.SOILS[theme](), folder / "soil.png")
    Image.fromarray(terrain.stone_map(stones)).save(folder / "stones.png", optimize=True)
    Image.fromarray(soil.haze(soil.HAZES[theme])).save(folder / "haze.png", optimize=True)
    save_atlas(folder / "trimmings", {
        "top": frames(terrain.top(ground)),
        "corner": frames([terrain.corner(ground)], 4 + 0j),
        "tuft": frames(terrain.tufts(ground), 12 + 14j),
        "growth": frames(terrain.growths(ground), 16 + 0j),
        "fringe": frames(terrain.fringes(ground), 1j),
        "cracked": frames(terrain.cracked(ground)),
        "plank": frames(terrain.planks(), 1j),
        "plank_end": frames([Canvas.typed(".00 0Cr 0rq 0qp 0nn .0o .0n ..0")], 2 + 1j),
        "plank_bracket": frames([terrain.plank_bracket()], 3 + 0j),
        "spikes": frames(terrain.spikes(), 1 + 2j),
        "mote": frames(wayside.motes()[theme], milliseconds=150),
        "bird": frames(wayside.bird(BIRDS[theme]), milliseconds=130),
    }, 256)


def bake_details(assets: Path, theme: str) -> None:
    save_atlas(assets / "sprites" / "scenery" / theme / "details", details.of_theme(theme))


def decoration_frames(name: str, piece: Piece) -> list[Frame]:
    """A slice named "hut/smoke/1" fixes the animation "smoke" to the hut. A flipped piece turns within "right"."""
    anchors = {f"{name}/{fixture}/{i:02}": at for i, (fixture, at) in enumerate(piece.fixtures)}
    return [Frame(picture, piece.milliseconds, {"origin": picture.h * 1j, "right": picture.w + 0j} | anchors)
            for picture in piece.frames]


def bake_decor(assets: Path) -> None:
    pieces, fixed = decor.decorations(), fixtures()
    folder = assets / "sprites" / "scenery"
    # A slice lasts to the end of its sheet, so the pieces that have many go last.
    by_slices = sorted(pieces.items(), key=lambda named: len(named[1].fixtures))
    save_atlas(folder / "decor", {name: decoration_frames(name, piece) for name, piece in by_slices}, 1024)
    save_atlas(folder / "fixtures", {
        name: frames(piece.frames, origin, piece.milliseconds) for name, (piece, origin) in fixed.items()
    } | {
        "shrine": frames([wayside.shrine(lit=False)], 24 + 64j),
        "shrine_lit": [Frame(wayside.shrine(lit=True), anchors={"origin": 24 + 64j, "flame": wayside.SHRINE_FLAME})],
        "sign": frames([wayside.sign()], 12 + 32j),
        "gate_bars": frames([wayside.gate_bars()]),
        "gate_teeth": frames([wayside.gate_teeth()]),
        "vine_curtain_parted": frames([flora.vine_curtain(parted=True)], 64j),
    })

    previews = {name: Canvas.of(piece.frames[0].px) for name, piece in pieces.items()}
    for name, piece in pieces.items():
        for fixture, at in piece.fixtures:
            if not fixture.startswith("glow"):
                previews[name].blit(fixed[fixture][0].frames[0], at - fixed[fixture][1])
    tilesets.save_decor(assets / "levels", previews)


def bake_terrain_tileset(assets: Path) -> None:
    ground = terrain.GROUNDS["training"]
    sheet = rock_sheet(ground, terrain.stones_of(ground))
    tiles = {name: Canvas(TILE, TILE) for name in ("rock", "plank", "spikes", "cracked", "wall")}
    tiles["rock"].blit(sheet, -terrain.SHEET_H * 1j)
    tiles["plank"].blit(terrain.planks()[0], -1j)
    tiles["spikes"].blit(terrain.spikes()[0], -1 - 2j)
    tiles["cracked"].blit(terrain.cracked(ground)[0])
    tiles["wall"].blit(sheet, -terrain.SHEET_H * terrain.SHADES * 1j)
    tilesets.save_terrain(assets / "levels", tiles)


def bake_tableaux(assets: Path) -> None:
    for name, tableau in (("title", tableaux.title()), ("ending", tableaux.ending())):
        folder = assets / "sprites" / "scenery" / name
        save_planes(folder, tableau.planes)
        save_atlas(folder / "life", {
            "heroine": frames(tableau.figures, tableaux.HEROINE_FEET - tableau.feet, 110),
            "mote": frames(wayside.tumbling(tableau.leaves), milliseconds=150),
            "bird": frames(wayside.bird("7"), milliseconds=130),
        }, 256)


def bake(assets: Path) -> None:
    for theme in backdrops.THEMES:
        bake_backdrop(assets, theme)
        bake_ground(assets, theme)
        bake_details(assets, theme)
    bake_decor(assets)
    bake_terrain_tileset(assets)
    bake_tableaux(assets)
