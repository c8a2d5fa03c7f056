"""The crossbowman: known by the pheasant's feather in his hood.

He shoots from far off, so he wears pale blue over red: every place contrasts with one or the other.
"""
from collections.abc import Sequence
from dataclasses import replace

from enemies import reactions
from enemies.motion import (Clip, Gait, Wave, breathe, even, gather, joined, overshoot, play, settle, smooth, swaying,
                            waved)
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell
from enemies.strands import Chain, Strand
from enemies.tuning import Table, attack
from figures.rig import finish, part

QUIVER = "m.m.... lmlm.m. .mlm.m. .r.r.l. ..rrr.. ..qqqr. ..oppq. ..oppq. ...oppq ...qqrr ...oppq ...oppq ....opp"


def horn_of(pose: Pose) -> float:
    """How far along the stock the bow's tips are: spanning it draws them back."""
    return 12 if pose.holding else 14


class Crossbowman(Puppet):
    head = """
        ..ij........
        ..hivvww....
        .tuuvvvvww..
        tuuvvvvvvw..
        tuuvvuiijjjj
        tuuvui0000n.
        tuuvuiyE0yy.
        ttuvuhxyyyyC
        .tuuuh12343.
        .ttuuuh1232.
        uvwvuuuh12i.
        uvvwwvvvwwv.
        tuutuvtuvu.."""
    chin = 5 + 10j
    faces = {"shout": ("E0 E0", 7 + 5j), "hurt": ("00", 7 + 6j), "dead": ("xx", 7 + 6j)}
    torso = """
        ..tuvvu..
        .tuvvvvu.
        tuuvujjqj
        tuuuijqrj
        tutiiqrjj
        .tghqrii.
        .tgqriii.
        .gqphii..
        .nooplp..
        .nooprp..
        .gghiii.."""
    sleeve, cuff, trousers, boots, skirt, trim = "hij", "opq", "ghi", "nop", "tuv", "w"
    hem, shoulders = 7., 2.5
    glint = 19 - 3j
    strands = (Strand(-3 + 1j, 25, 128, 106, give=34, damping=.15, flutter=22),
               Strand(1j, 23, 96, 92, give=18, flutter=8),
               Strand(-2 - 9j, 18, 230, 156, give=22, limit=45, damping=.13, flutter=16, phase=.4, on_head=True))

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        outer, inner, feather = chains
        ragged = outer[-2] * .7 + inner[-2] * .3, (outer[-1] + inner[-1]) / 2, outer[-3] * .3 + inner[-3] * .7
        part(c, c.polygon([*outer, *ragged, *inner[::-1]]), "vuv")
        c.fill(c.line(*(outer[3:-1] + inner[3:-1]) / 2), "t")
        c.fill(c.line(*outer[1:]), "v")
        c.stamp(QUIVER, 10 + 5j, self.neck(pose), pose.lean - 6)
        c.fill(c.line(*(feather[2:-2] + 1j)), "q")
        for link in range(len(feather) - 1):
            c.fill(c.line(feather[link], feather[link + 1]), "p" if link % 3 == 2 else "m")
        finish(c)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        """The bow is shown a little from above, or it would be a mere line."""
        horn = horn_of(held.pose)
        bow = (horn - 10j, 15.5 - 7j, 17 - 3j, 17 - 1j, 15.5 + 3j, horn + 6j)
        c.fill(c.line(*held.all(*(point - 1 for point in bow[1:-1]))), "u")
        c.fill(c.line(*held.all(*bow)), "w")
        c.fill(c.polygon(held.all(-6 - 2j, 17 - 2j, 17 - 1j, -2 - 1j, -6 + 1j)), "p")
        c.fill(c.line(*held.all(-6 - 2j, 17 - 2j)), "q")
        if held.pose.holding == "loaded":
            for start, end, colour in ((4, 18, "r"), (4, 6, "m"), (18, 21, "w")):
                c.fill(c.line(*held.all(start - 3j, end - 3j)), colour)

    def draw_unlined(self, c: Cell, held: Held) -> None:
        horn = horn_of(held.pose)
        c.fill(c.line(*held.all(horn - 1 - 10j, (4 if held.pose.holding else horn - 1) - 2j, horn - 1 + 6j)), "v")

    def draw_carried(self, c: Cell, pose: Pose, near: Limb, far: Limb, flicker: float) -> None:
        if pose.holding == "string" and pose.let_go and pose.elbow < 0:
            c.fill(c.line(near.tip - 3 - 5j, near.tip + 3 + 6j), "r")
            c.fill(c.line(near.tip - 3 - 5j, near.tip - 2 - 3j), "m")


IDLE = Pose(-22.5j, -5, 5, hand=-1 + 11j, off_hand=6 + 12j, aim=32, both=1, spread=8, holding="loaded")
READY = IDLE.but(hip=-2 - 18.5j, near_foot=-11, far_foot=8, lean=16, hand=3 + 11j, aim=12)
STRUCK = READY.but(hip=-3 - 20j, far_foot=9 - 3j, far_toe=-30, lean=-24, tilt=-24, hand=5 + 8j, aim=-22, both=0,
                   off_hand=12 - 1j, face="hurt", speed=-2 + 0j)
THROWN = STRUCK.but(hand=-11 - 5j, aim=-120, elbow=-1, far_foot=9 - 6j, face="shout")
DAZED = READY.but(hip=-4 - 16j, lean=30, crane=2 + 2j, hand=-8 + 13j, aim=-205, both=0, off_hand=4 + 14j,
                  face="hurt")
KNEELING = reactions.kneeling(Crossbowman, READY).but(hand=-10 + 12j, aim=-182, edge=-1)
FLUNG = STRUCK.but(hip=-5 - 27j, lean=-64, tilt=-80, near_foot=4 - 12j, far_foot=14 - 22j, hand=-6 - 11j, elbow=-1,
                   off_hand=10 - 10j, near_toe=30, holding="")
LYING = Pose(-4 - 4j, 15 + 0j, 11, hand=-10 + 2j, off_hand=10 - 1j, aim=-372, lean=-90, tilt=-90, near_toe=-65,
             far_toe=-10, let_go=1, rest=27 - 1j, face="dead", behind=True)


def idle() -> Clip:
    """A lookout: he shades his eyes and scans the road, glances behind, and taps his foot."""
    scanning = IDLE.but(hip=2 - 22j, lean=15, near_toe=35, both=0, off_hand=9 - 7j, hand=-3 + 13j, aim=40, crane=1)
    behind = IDLE.but(glance=True, lean=-5).plus(hip=-2 + 1j, aim=-8)
    return joined(breathe(IDLE, 80, 1.3), Clip(play(IDLE, (scanning, 4, smooth)), 18),
                  swaying(scanning, 70, 8, Wave("lean", 5, 1, .25), Wave("hip", 1.2, 1, .25)),
                  Clip(play(scanning, (behind, 4, smooth)), 18), breathe(behind, 44, 1, 5),
                  Clip(play(behind, (IDLE, 2, smooth)), 10),
                  swaying(IDLE.but(far_toe=-18), 60, 12, Wave("far_toe", 18, 3), Wave("hand", .6j, 3)))


def shot(kind: Table, slope: float) -> tuple[list[Pose], list[Pose]]:
    """Aiming and firing. Held level, the bolt on the stock lies where the missile will appear."""
    _, top, _, bottom = kind["bolt"]["box"]
    hip, neck_height = -1 - 20j, 31
    level = READY.but(hip=hip, lean=9, aim=0, hand=complex(5, (top + bottom) / 2 + 3 + neck_height), twist=.3,
                      far_foot=11, crane=1, gale=.15)
    sighted = level.plus(aim=slope, lean=slope * .4, tilt=slope * .8)
    hoisted = READY.but(hip=-4 - 22j, lean=-10, hand=8 + 4j, aim=-58, far_foot=8 - 5j, gale=.5)
    kicked = sighted.plus(hip=-4, lean=-22, hand=1 - 1j, aim=-24).but(holding="", speed=-3 + 0j, far_toe=-35, gale=.6)
    rocked = kicked.plus(aim=-22, lean=-8, tilt=-16, hand=1 - 2j, far_foot=-2 - 4j, crane=-2)
    return (play(READY, (hoisted, 3, settle), (sighted.plus(aim=11, hip=2j, lean=7), 3, smooth), (sighted, 3, settle))
            + [sighted] * 5,
            play(kicked, (kicked, 1, even), (rocked, 2, settle), (kicked.plus(aim=-6, lean=6), 1, even)))


def reload(fired: Pose) -> list[Pose]:
    """He spans the bow under his foot, draws a bolt from the quiver and lays it."""
    lowered = READY.but(holding="", hand=3 + 9j, aim=35).plus(hip=1 + 1j, lean=6)
    stooped = READY.but(hip=-4 - 18j, lean=48, tilt=15, let_go=1, rest=11 - 18j, aim=88, hand=1 + 15j, spread=9,
                        far_foot=9 - 2j, holding="", twist=.5)
    hauled = stooped.but(hip=-1 - 21j, lean=-9, tilt=-15, hand=13 + 13j, spread=0, holding="string", face="hurt")
    reaching = READY.but(let_go=1, rest=4 - 21j, aim=-12, hand=-8 - 5j, elbow=-1, holding="string")
    laying = reaching.but(hand=7 + 5j, elbow=1, tilt=15, holding="loaded")
    return play(fired, (lowered, 3, smooth), (stooped, 3, smooth), (stooped.plus(hip=2j, lean=8), 1, even),
                (hauled, 4, gather), (hauled.plus(lean=6, tilt=10), 2, even), (reaching, 3, settle),
                (reaching.plus(hand=2 - 6j, hip=-2j), 2, settle), (laying, 2, smooth), (READY, 3, overshoot))


def bolt(kind: Table) -> dict[str, Clip]:
    aiming, firing = shot(kind, 0)
    out = attack(kind, "bolt", aiming, firing, reload(firing[-1]))
    for height, slope in (("high", -22), ("low", 22)):
        for phase, poses in zip(("bolt_wind_up", "bolt_strike"), shot(kind, slope)):
            out[f"{phase}_{height}"] = replace(out[phase], poses=poses)
    return out


def death() -> Clip:
    fall = reactions.fall_backwards(STRUCK, FLUNG, LYING)
    return replace(fall, poses=reactions.disarmed(fall.poses, 13, 26, 8))


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["crossbowman"]
    peering = READY.but(hip=-19j, lean=20, hand=3 + 7j, aim=4, crane=1)
    scurrying = READY.but(hip=-19j, lean=32, aim=22, gale=.15)
    shying = READY.but(hip=-2 - 19j, lean=-8, hand=5 + 9j, aim=-14, crane=-1 + 1j)
    return {
        "idle": idle(),
        "ready": swaying(READY, 72, 16, Wave("hip", 2.2), Wave("hip", 1j, 2), Wave("lean", 5, 1, .12),
                         Wave("aim", 7, 1, .3), Wave("hand", 1j, 2, .2)),
        "walk": waved(Gait(30, 4, 1.3).clip(IDLE.but(hip=-21j, lean=7), kind["walk_speed"]), Wave("lean", 3, 2, .2),
                      Wave("hand", 2), Wave("aim", 6, 1, .15)),
        "chase": waved(Gait(44, 8, 1.9, .38, pace=2).clip(scurrying, kind["chase_speed"]), Wave("lean", 5, 2, .45),
                       Wave("hand", 3), Wave("aim", 9, 1, .15)),
        "back_away": waved(Gait(36, 7, 1.8, .44).clip(shying, kind["chase_speed"], -1), Wave("lean", 4, 2, .1)),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": waved(Gait(28, 6, 1.2).clip(peering, kind["walk_speed"]), Wave("aim", 9, 1, .2)),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **bolt(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind, 2.2),
        "death": death(),
        **reactions.shared(Crossbowman, READY, THROWN, tuning, KNEELING),
    }
