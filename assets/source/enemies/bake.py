"""Bakes an atlas for each enemy, one for their missiles and one for the marks over their heads."""
from collections.abc import Collection
from pathlib import Path

from enemies import (arcs, bomber, brute, chief, crossbowman, duelist, duelist_arcs, dummy, marks, missiles, prowler,
                     spearman, swordsman)
from enemies.chief_look import Chief, ChiefAblaze
from enemies.duelist_look import Duelist
from enemies.film import film
from enemies.tuning import Table, read_tuning
from pixels.atlas import Frame, save_atlas

PUPPETS = {"swordsman": (swordsman.Swordsman, swordsman.clips),
           "crossbowman": (crossbowman.Crossbowman, crossbowman.clips),
           "brute": (brute.Brute, brute.clips),
           "spearman": (spearman.Spearman, spearman.clips),
           "prowler": (prowler.Prowler, prowler.clips),
           "bomber": (bomber.Bomber, bomber.clips),
           "duelist": (Duelist, duelist.clips),
           "chief": (Chief, chief.clips),
           "chief_ablaze": (ChiefAblaze, chief.clips)}
ATLASES = (*PUPPETS, "dummy", "enemy_missiles", "enemy_marks")


def animations(atlas: str, tuning: Table, only: Collection[str] = ()) -> dict[str, list[Frame]]:
    if atlas == "dummy":
        return dummy.animations(tuning)
    if atlas == "enemy_missiles":
        return missiles.animations(tuning)
    if atlas == "enemy_marks":
        return marks.animations()
    puppet, clips = PUPPETS[atlas]
    arcs_of = duelist_arcs.animations if atlas == "duelist" else arcs.animations
    return film(puppet(), clips(tuning), only) | arcs_of(tuning[atlas.removesuffix("_ablaze")])


def bake(assets: Path) -> None:
    tuning = read_tuning(assets)
    for atlas in ATLASES:
        save_atlas(assets / "sprites" / atlas, animations(atlas, tuning), 1024 if atlas.startswith("chief") else 512)
