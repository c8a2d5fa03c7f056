"""Writes assets/sounds: every take of every effect, and the music."""
from pathlib import Path

from . import bomber_and_duelist, climaxes, enemies, hero, melee, menus, set_pieces, talk, world
from .effect import Effect
from .mastering import write_ogg
from .rises import RISES
from .score import PIECES


def bake_effects(folder: Path) -> None:
    for stale in folder.glob("*.ogg"):
        stale.unlink()
    modules = (hero, enemies, melee, bomber_and_duelist, world, set_pieces, climaxes, talk, menus)
    effects = [each for module in modules for each in vars(module).values() if isinstance(each, Effect)]
    for effect in effects:
        for take in range(effect.takes):
            write_ogg(effect.take(take), folder / f"{effect.name}_{take + 1}.ogg", quality=4)


def bake(assets: Path) -> None:
    bake_effects(assets / "sounds" / "effects")
    for piece in (*PIECES, *RISES):
        write_ogg(piece(), assets / "sounds" / "music" / f"{piece.__name__}.ogg", quality=2)
