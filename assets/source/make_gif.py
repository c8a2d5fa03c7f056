#!/usr/bin/python3
"""Films a scenario as the game draws it, and writes a looping GIF."""
import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

GAME = Path(__file__).resolve().parents[2] / "build" / "duskpass"
TICKS_A_SECOND = 60
UNCHANGED = 255  # the palette's clear entry, through which the previous frame shows
PALETTE_SAMPLES = 12


def film(game: Path, scenario: Path, folder: str, inspect: bool) -> list[Path]:
    """One picture a tick. The game has said why if it fails, so only its status is passed on."""
    command = [str(game), "test", str(scenario), "--frames", folder] + (["--inspect"] if inspect else [])
    if status := subprocess.run(command).returncode:
        sys.exit(status)
    return sorted(Path(folder).glob("*.png"))


def shared_palette(pictures: list[np.ndarray]) -> np.ndarray:
    """The commonest colours, exactly. One palette for a whole scene keeps still scenery from flickering."""
    samples = np.stack(pictures[::max(1, len(pictures) // PALETTE_SAMPLES)]).reshape(-1, 3)
    packed, counts = np.unique(samples @ np.array([1 << 16, 1 << 8, 1]), return_counts=True)
    commonest = packed[np.argsort(-counts, kind="stable")[:UNCHANGED]]
    return np.stack([commonest >> 16, commonest >> 8 & 255, commonest & 255], axis=1)


def nearest_entries(picture: np.ndarray, palette: np.ndarray) -> np.ndarray:
    _, first, places = np.unique(picture @ np.array([1 << 16, 1 << 8, 1]), return_index=True, return_inverse=True)
    distances = ((picture.reshape(-1, 1, 3)[first] - palette) ** 2).sum(axis=2)
    return distances.argmin(axis=1).astype(np.uint8)[places].reshape(picture.shape[:2])


def durations(count: int, every: int) -> list[int]:
    """In milliseconds. A GIF counts in hundredths of a second, so lengths alternate to keep the true speed."""
    ends = [round(frame * every * 100 / TICKS_A_SECOND) * 10 for frame in range(count + 1)]
    return [end - start for start, end in zip(ends, ends[1:])]


def gif_frames(pictures: list[np.ndarray]) -> list[Image.Image]:
    palette = shared_palette(pictures)
    entries = [nearest_entries(picture, palette) for picture in pictures]
    changes = entries[:1] + [np.where(now == was, UNCHANGED, now) for was, now in zip(entries, entries[1:])]
    frames = [Image.fromarray(change.astype(np.uint8), "P") for change in changes]
    for frame in frames:
        frame.putpalette(palette.astype(np.uint8).tobytes().ljust(256 * 3, b"\0"))
    return frames


def save_gif(frames: list[Image.Image], every: int, path: Path) -> None:
    frames[0].save(path, "GIF", save_all=True, append_images=frames[1:], duration=durations(len(frames), every),
                   loop=0, transparency=UNCHANGED, disposal=1, optimize=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", type=Path)
    parser.add_argument("gif", type=Path)
    parser.add_argument("--first", type=int, default=1, metavar="TICK", help="leave out the ticks before this one")
    parser.add_argument("--last", type=int, metavar="TICK", help="leave out the ticks after this one")
    parser.add_argument("--then", nargs=3, action="append", default=[], metavar=("SCENARIO", "FIRST", "LAST"),
                        help="cut to these ticks of another scenario; it may be given again")
    parser.add_argument("--every", type=int, default=3, choices=range(2, 7), help="ticks a frame; 3 by default")
    parser.add_argument("--inspect", action="store_true", help="film with the inspector open")
    parser.add_argument("--game", type=Path, default=GAME, help="the program; build/duskpass by default")
    options = parser.parse_args()
    if not options.game.is_file():
        parser.error(f"there is no game at {options.game}; make it with ./run build")
    if not all(first.isdecimal() and last.isdecimal() for _, first, last in options.then):
        parser.error("--then takes a scenario and two numbers of ticks")
    scenes = [(options.scenario, options.first, options.last)]
    scenes += [(Path(scenario), int(first), int(last)) for scenario, first, last in options.then]
    frames: list[Image.Image] = []
    for scenario, first, last in scenes:
        with tempfile.TemporaryDirectory() as folder:
            files = film(options.game.resolve(), scenario, folder, options.inspect)
            chosen = files[max(first, 1) - 1:last:options.every]
            if not chosen:
                parser.error(f"--first and --last leave no frame; the scenario has {len(files)} ticks")
            frames += gif_frames([np.asarray(Image.open(file).convert("RGB")) for file in chosen])
    save_gif(frames, options.every, options.gif)
    print(f"{options.gif}: {len(frames)} frames, {options.gif.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
