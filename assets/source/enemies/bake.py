"""Bakes an atlas for each enemy, one for their missiles and one for the marks over their heads."""
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from enemies import (arcs, bomber, brute, chief, chief_props, crossbowman, duelist, duelist_arcs, duelist_props, dummy,
                     marks, missiles, prowler, spearman, swordsman)
from enemies.chief_ablaze import ChiefAblaze
from enemies.chief_look import Chief
from enemies.duelist_look import Duelist
from enemies.duelist_unbound import DuelistUnbound
from enemies.film import film
from enemies.props import with_props
from enemies.tuning import Table, read_tuning
from pixels.atlas import Frame, save_atlas

PUPPETS = {"swordsman": (swordsman.Swordsman, swordsman.clips),
           "crossbowman": (crossbowman.Crossbowman, crossbowman.clips),
           "brute": (brute.Brute, brute.clips),
           "spearman": (spearman.Spearman, spearman.clips),
           "prowler": (prowler.Prowler, prowler.clips),
           "bomber": (bomber.Bomber, bomber.clips),
           "duelist": (Duelist, duelist.clips),
           "duelist_unbound": (DuelistUnbound, duelist.clips),
           "chief": (Chief, chief.clips),
           "chief_ablaze": (ChiefAblaze, chief.clips)}
ATLASES = (*PUPPETS, "dummy", "enemy_missiles", "enemy_marks")
PROPS = {"chief": chief_props.PROPS, "duelist": duelist_props.PROPS}
SECOND_PHASES = {"chief_ablaze": "chief", "duelist_unbound": "duelist"}
WIDTHS = {"chief": 1280, "duelist": 1024}  # so that no atlas is taller than 4096 px, which some graphics cards refuse
BEFORE_THE_FIGHT = ("waiting", "entrance")


def thinned(frames: list[Frame], step: int = 10) -> list[Frame]:
    """As long as before, in fewer pictures."""
    return [replace(frames[index], milliseconds=sum(frame.milliseconds for frame in frames[index:index + step]))
            for index in range(0, len(frames), step)]


def animations(atlas: str, tuning: Table, only: Collection[str] = ()) -> dict[str, list[Frame]]:
    if atlas == "dummy":
        return dummy.animations(tuning)
    if atlas == "enemy_missiles":
        return missiles.animations(tuning)
    if atlas == "enemy_marks":
        return marks.animations()
    kind = SECOND_PHASES.get(atlas, atlas)
    puppet, clips = PUPPETS[atlas][0](), PUPPETS[atlas][1](tuning)
    tags = with_props(film(puppet, clips, only), puppet, clips, PROPS.get(kind, {}))
    if atlas in SECOND_PHASES:  # he needs every tag, but is never seen in these
        tags |= {tag: thinned(tags[tag]) for tag in BEFORE_THE_FIGHT if tag in tags}
    arcs_of = duelist_arcs.animations if kind == "duelist" else arcs.animations
    return tags | arcs_of(tuning[kind])


def bake(assets: Path) -> None:
    tuning = read_tuning(assets)
    for atlas in ATLASES:
        width = WIDTHS.get(SECOND_PHASES.get(atlas, atlas), 512)
        save_atlas(assets / "sprites" / atlas, animations(atlas, tuning), width)
