"""The crossbowman: known by his green hood and cloak, with red fletchings over the shoulder."""
from collections.abc import Sequence
from dataclasses import replace

from enemies import reactions
from enemies.motion import Clip, Gait, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell
from enemies.strands import Chain, Strand
from enemies.tuning import Table, attack
from figures.rig import finish, part

QUIVER = "j.j.... ijij.j. .jij.j. .r.r.i. ..rrr.. ..qqqr. ..oppq. ..oppq. ...oppq ...qqrr ...oppq ...oppq ....opp"


def horn_of(pose: Pose) -> float:
    """How far along the stock the bow's tips are: spanning it draws them back."""
    return 12 if pose.holding else 14


class Crossbowman(Puppet):
    head = """
        bcd.........
        .bcdde......
        .bccddee....
        .bcddddeef..
        bccdccbbdde.
        bccdca000ae.
        bccdb0xE0y..
        abcdbxyyyyy.
        .abcb12233..
        .abbcb1232..
        bcdcbbb12d..
        bcddedddde..
        abccdddddc.."""
    chin = 5 + 10j
    faces = {"shout": ("E0 E0", 7 + 5j), "hurt": ("00", 7 + 6j), "dead": ("xx", 7 + 6j)}
    torso = """
        ..bcddc..
        .bcdddde.
        bccdddeqe
        bccddeqre
        bccddqrde
        .bccqrdd.
        .bcqrcdd.
        .bqpcdd..
        .opqqlq..
        .oppqrp..
        .bccddd.."""
    sleeve, cuff, trousers, boots, skirt, trim = "cde", "opq", "nop", "opq", "bcd", "e"
    hem, shoulders = 9., 2.5
    glint = 19 - 3j
    strands = (Strand(-3 + 1j, 22, 122, 100, flutter=16), Strand(1j, 21, 92, 90, give=14, flutter=6))

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        outer, inner = chains
        ragged = (outer[-3] + inner[-3]) / 2, (outer[-1] * .3 + inner[-1] * .7)
        part(c, c.polygon([*outer, *ragged, *inner[::-1]]), "cba")
        c.stamp(QUIVER, 9 + 6j, self.neck(pose), pose.lean - 6)
        finish(c)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        """The bow is shown a little from above, or it would be a mere line."""
        horn = horn_of(held.pose)
        c.fill(c.line(*held.all(horn - 9j, 15.5 - 6j, 16.5 - 3j, 16.5 - 1j, 15.5 + 2j, horn + 5j)), "r")
        c.fill(c.polygon(held.all(-6 - 2j, 17 - 2j, 17 - 1j, -2 - 1j, -6 + 1j)), "p")
        c.fill(c.line(*held.all(-6 - 2j, 17 - 2j)), "q")
        if held.pose.holding == "loaded":
            for start, end, colour in ((4, 18, "r"), (4, 6, "j"), (18, 21, "w")):
                c.fill(c.line(*held.all(start - 3j, end - 3j)), colour)

    def draw_unlined(self, c: Cell, held: Held) -> None:
        horn = horn_of(held.pose)
        c.fill(c.line(*held.all(horn - 1 - 9j, (4 if held.pose.holding else horn - 1) - 2j, horn - 1 + 5j)), "v")

    def draw_carried(self, c: Cell, pose: Pose, near: Limb, far: Limb, flicker: float) -> None:
        if pose.holding == "string" and pose.let_go and pose.elbow < 0:
            c.fill(c.line(near.tip - 3 - 5j, near.tip + 3 + 6j), "r")
            c.fill(c.line(near.tip - 3 - 5j, near.tip - 2 - 3j), "j")


IDLE = Pose(-22.5j, -5, 5, hand=-1 + 11j, off_hand=6 + 12j, aim=32, both=1, spread=8, holding="loaded")
READY = IDLE.but(hip=-1 - 20j, near_foot=-9, far_foot=7, lean=9, hand=2 + 11j, aim=4)
STRUCK = READY.but(hip=-3 - 20j, far_foot=9 - 3j, far_toe=-30, lean=-24, tilt=-24, hand=5 + 8j, aim=-22, both=0,
                   off_hand=12 - 1j, face="hurt", speed=-2 + 0j)
THROWN = STRUCK.but(hand=-11 - 5j, aim=-120, elbow=-1, far_foot=9 - 6j, face="shout")
DAZED = READY.but(hip=-4 - 16j, lean=34, tilt=30, hand=-8 + 13j, aim=-205, both=0, off_hand=4 + 14j, face="hurt")
KNEELING = reactions.kneeling(Crossbowman, READY).but(hand=-10 + 12j, aim=-182, edge=-1)
FLUNG = STRUCK.but(hip=-4 - 22j, lean=-56, tilt=-66, near_foot=4 - 7j, far_foot=13 - 15j, hand=4 - 10j,
                   off_hand=12 - 7j, near_toe=20, let_go=1, rest=12 - 40j, aim=-170, holding="")
LYING = Pose(-4 - 4j, 15 + 0j, 11, hand=-10 + 2j, off_hand=10 - 1j, aim=-372, lean=-90, tilt=-90, near_toe=-65,
             far_toe=-10, let_go=1, rest=22 - 2j, face="dead", behind=True)


def shot(kind: Table, slope: float) -> tuple[list[Pose], list[Pose]]:
    """Aiming and firing. Held level, the bolt on the stock lies where the missile will appear."""
    _, top, _, bottom = kind["bolt"]["box"]
    hip, neck_height = -1 - 21j, 32
    level = READY.but(hip=hip, lean=6, aim=0, hand=complex(5, (top + bottom) / 2 + 3 + neck_height), twist=.3)
    sighted = level.plus(aim=slope, lean=slope * .4, tilt=slope * .8)
    hoisted = READY.but(hip=-2 - 22j, lean=-4, hand=4 + 5j, aim=-30)
    kicked = sighted.plus(hip=-2, lean=-15, hand=-1 - 1j, aim=-20).but(holding="", speed=-2 + 0j)
    return (play(READY, (hoisted, 3, settle), (sighted.plus(aim=6, hip=1j), 3, smooth), (sighted, 6, settle)),
            play(kicked, (kicked, 1, even), (kicked.plus(aim=-9, lean=-3), 1, even),
                 (sighted.but(holding="").plus(aim=-8), 2, smooth)))


def reload(fired: Pose) -> list[Pose]:
    """He spans the bow under his foot, draws a bolt from the quiver and lays it."""
    lowered = READY.but(holding="", hand=3 + 9j, aim=35)
    stooped = READY.but(hip=-4 - 18j, lean=48, tilt=24, let_go=1, rest=11 - 18j, aim=88, hand=1 + 15j, spread=9,
                        far_foot=9 - 2j, holding="", twist=.5)
    hauled = stooped.but(hip=-2 - 21j, lean=9, tilt=-12, hand=10 + 13j, spread=0, holding="string", face="hurt")
    reaching = READY.but(let_go=1, rest=4 - 21j, aim=-12, hand=-8 - 5j, elbow=-1, holding="string")
    laying = reaching.but(hand=7 + 5j, elbow=1, tilt=16, holding="loaded")
    return play(fired, (lowered, 2, smooth), (stooped, 3, smooth), (hauled, 4, gather), (hauled, 1, even),
                (reaching, 3, settle), (reaching.plus(hand=2 - 5j), 1, even), (laying, 2, smooth), (READY, 2, smooth))


def bolt(kind: Table) -> dict[str, Clip]:
    aiming, firing = shot(kind, 0)
    out = attack(kind, "bolt", aiming, firing, reload(firing[-1]))
    for height, slope in (("high", -22), ("low", 22)):
        for phase, poses in zip(("bolt_wind_up", "bolt_strike"), shot(kind, slope)):
            out[f"{phase}_{height}"] = replace(out[phase], poses=poses)
    return out


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["crossbowman"]
    peering = READY.but(hip=-19j, lean=20, hand=3 + 7j, aim=4)
    return {
        "idle": breathe(IDLE, 90),
        "ready": breathe(READY, 50),
        "walk": Gait(30, 3, .7).clip(IDLE.but(hip=-21.5j, lean=3), kind["walk_speed"]),
        "chase": Gait(44, 6, 1.2, .4, pace=2).clip(READY.but(hip=-20j, lean=21, aim=14), kind["chase_speed"]),
        "back_away": Gait(36, 4, 1, .5).clip(READY.but(hip=-1 - 19.5j, lean=-3, aim=-8), kind["chase_speed"], -1),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": Gait(28, 4, .8).clip(peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **bolt(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind),
        "death": reactions.fall_backwards(STRUCK, FLUNG, LYING),
        **reactions.shared(Crossbowman, READY, THROWN, tuning, KNEELING),
    }
