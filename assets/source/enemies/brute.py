"""The brute: a bare-chested giant, known by the tiger's face on his tower shield."""
from collections.abc import Sequence

from enemies import reactions
from enemies.motion import Clip, Gait, breathe, even, play, settle, smooth
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell
from enemies.strands import Chain, Strand
from enemies.tuning import Table, attack, planted
from figures.rig import finish, part

HALF_SHIELD = """
    0uv0..... 0uvv00000 .0uvvvvvv .0tgggttt .0thhhhhh .0vhhi000 .0thlihi0 .0t0llh00 .0th0lli0 .0thi0000
    .0tEEE0ii .0t0E00ij .0th00iij .0vhihiij .0t0hii00 .0th0iij0 .0thhiijj .0t0h0000 .0th0E0EE .0th0E000
    .0th000gg .0vh0w0gh .0th0w000 .0thh0iii .0t0hhiii .0tg0hhhh .0tgghhh0 .0tggghhh .0ttttttt .0vopqopq
    .0topqopq .0toppopp .0tnopnop .0vnoonop .0tnoonoo .0sttuuuu ..00sstut ....0000t ........0"""
SHIELD = " ".join(row + row[-2::-1].replace("t", "u") for row in HALF_SHIELD.split())
SHOULDER_PLATE = """
    ..w........ ..vv..w.... ..0uv0vv... .0stuuvu0.. 0sttuuvwu0. 0sttuuuvut0 0ssttutuut0 0pqqqrrrlr0 .000000000."""


class Brute(Puppet):
    size = 176 + 128j
    feet = 88 + 116j
    head = """
        ......l......
        ......r......
        ....stuuv....
        ...sttuuvw...
        ..ssttuuvv...
        .pqqqrrrlll..
        .sts0x000x0..
        .stsxyyE0yy..
        .stsxyyyyyyy.
        .sst1x11111..
        ..s1121EE12..
        ...11222221..
        ....112221..."""
    chin = 5 + 10j
    faces = {"shout": ("1EEE1 1ghg1 1gEg1", 6 + 9j), "hurt": ("yxxy x00y .... .... 1EEE", 6 + 6j),
             "dead": ("yyyy yxxy .... .... 1gg1", 6 + 6j)}
    torso = """
        ......xxyyyyx........
        ...xxxyyyyyyyyyy.....
        ..xxyopyyyyyyCCyyy...
        .xxyyyopyyyyCCCCyyy..
        xxxyyyyopyyyCCCyyyyC.
        xxxyyyyyopyyyyyyxyyy.
        xxxxyyyxxqrxxxxxyxxx.
        .xxxxxxyyrlpyyyyyyy..
        .xxxyyyyyyyopyyyyyyy.
        ..xxyyyyyyyyopCCCyyyC
        ..xxyyyyyyyyCopCCCyyC
        ..xxxyyyyyyyCCopCCyyy
        ..xxxxyyyyyyyyxopyyyy
        ..xxxxxyyyyyyyyyopyx.
        ..nxxxxxxxyyyyyxxxx..
        ..noooopppprllrpppp..
        ..noooopppqrlmrqpo...
        ..nnnooooopqrrqooo..."""
    sleeve, cuff, trousers, boots, skirt, trim = "xyC", "stu", "ghh", "1st", "stu", "q"
    hem, bulk, leg_bone, arm_bone, shoulders = 9., 1.7, 11., 9.5, 7.
    glint = 32 + 0j
    strands = (Strand(1 - 11j, 12, 250, 110, flutter=20, limit=40, on_head=True, links=6),)

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        tuft = chains[0]
        part(c, c.capsule(tuft[0], tuft[2], 1, 2) | c.capsule(tuft[2], tuft[4], 2, 2)
             | c.capsule(tuft[4], tuft[6], 2, .6), "hij")
        finish(c)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        part(c, c.capsule(held(-6), held(19), 1.3, 1.7), "opq")
        for along in (22, 27, 32, 37):
            for side in (-1j, 1j):
                spike = (along - 1 + side * 3, along + 1 + side * 3, along + side * (3.6 + along / 10))
                c.fill(c.polygon(held.all(*spike)), "v")
        c.fill(c.polygon(held.all(39 - 1j, 39 + 1j, 44)), "v")
        part(c, c.capsule(held(20), held(36), 3.2, 4.9), "stu")
        for stud in (24 - 1j, 27 + 1.6j, 30 - 1.6j, 33 + 2j, 36 - 1.4j):
            c.dot(held(stud) + 1j, "s")
            c.dot(held(stud), "w")
        c.fill(c.line(*held.all(18 - 2.4j, 18 + 2.4j)), "r")

    def draw_arm(self, c: Cell, arm: Limb, pose: Pose, far: bool) -> None:
        super().draw_arm(c, arm, pose, far)
        if not far:
            c.stamp(SHOULDER_PLATE, 5 + 6j, arm.root + pose.twist * (-4 + 3j), pose.lean)

    def draw_carried(self, c: Cell, pose: Pose, near: Limb, far: Limb, flicker: float) -> None:
        if pose.twist < .6:
            c.stamp(SHIELD, 7 + 17j, far.tip, pose.off_aim)

    def draw_beyond(self, c: Cell, pose: Pose, far: Limb) -> None:
        if pose.twist >= .6:
            c.stamp(SHIELD, 7 + 17j, far.tip, pose.off_aim)


IDLE = Pose(-24j, -9, 8, hand=-13 + 18j, off_hand=17 + 19j, aim=153, lean=3, edge=-1)
READY = Pose(-1 - 22j, -12, 9, hand=-20 + 10j, off_hand=15 + 14j, aim=-112, lean=10, elbow=-1)
SHOULDERED = IDLE.but(hand=-2 + 12j, aim=-150, behind=True, off_hand=16 + 15j, edge=1)
STRUCK = READY.but(hip=-4 - 22j, lean=-14, tilt=-20, hand=-19 + 9j, aim=-140, off_hand=21 + 9j, off_aim=-12,
                   far_toe=-25, face="hurt", speed=-2 + 0j)
THROWN = STRUCK.but(hip=-5 - 23j, lean=-24, far_foot=10 - 6j, hand=-21 - 5j, elbow=-1, aim=-160, off_hand=12 - 15j,
                    off_aim=-48, face="shout")
WIDE_OPEN = READY.but(hip=-3 - 16j, near_foot=-17, near_toe=60, lean=18, tilt=26, hand=-2 + 22j, aim=-187,
                      off_hand=-24 + 8j, off_aim=-52, twist=.62, face="hurt", elbow=1)
KNEELING = reactions.kneeling(Brute, WIDE_OPEN).but(hand=-4 + 22j, aim=-183, off_hand=-24 + 12j, twist=.62)
HIDDEN = reactions.flat(Brute, READY).but(hip=-9 - 6j, lean=86, tilt=0, hand=2 + 6j, aim=-180, off_hand=-17 + 0j,
                                          off_aim=90, twist=.5, behind=True, limp=1)
FLUNG = STRUCK.but(hip=-5 - 21j, lean=-50, tilt=-60, near_foot=-2 - 1j, far_foot=13 - 12j, hand=-10 - 14j, elbow=-1,
                   off_hand=18 - 9j, off_aim=-35, let_go=1, rest=-28 - 34j, aim=-150)
LYING = Pose(-5 - 8j, 17 + 0j, 13, hand=-14 + 5j, off_hand=15 - 9j, aim=-176, lean=-90, tilt=-90, near_toe=-65,
             far_toe=-30, off_aim=-84, let_go=1, rest=-33 - 3j, face="dead", behind=True)


def club(kind: Table) -> dict[str, Clip]:
    """The shield guards his front throughout, so it stays there."""
    dip = READY.plus(hip=1 + 3j, lean=9).but(hand=-18 + 16j, aim=-185)
    raised = READY.but(hip=-4 - 25j, lean=-12, tilt=-10, hand=-17 - 11j, aim=-118, elbow=-1, off_hand=22 + 14j)
    coiled = raised.but(hip=-6 - 24j, lean=-22, hand=-21 - 9j, aim=-166, far_foot=8 - 9j, off_aim=-10, face="shout")
    loosed = coiled.but(hip=-1 - 25j, lean=6, hand=-9 - 15j, aim=-95, twist=.1, far_foot=14 - 5j, off_hand=13 + 17j,
                        off_aim=0)
    smash = READY.but(hip=1 - 20j, lean=28, tilt=10, near_foot=-12, far_foot=17, near_toe=30, twist=.65,
                      hand=12 + 13j, aim=6, off_hand=18 + 9j, off_aim=3, face="shout", elbow=1, speed=1 + 0j)
    buried = smash.but(hip=-18j, lean=36, hand=10 + 19j, aim=14,
                       off_hand=17 + 8j, off_aim=0)
    strike = planted(kind["club"], [smash, buried, buried.plus(hip=1j, aim=-3)])
    stuck = strike[-1].plus(aim=2).but(speed=0j, face="", tilt=16)
    heaving = stuck.but(hip=-2 - 20j, lean=22, hand=12 + 20j, aim=20, face="hurt", tilt=0, off_hand=18 + 14j)
    freed = READY.but(hip=-3 - 23j, lean=-4, hand=2 + 10j, aim=-62, twist=.3, elbow=1, far_foot=stuck.far_foot)
    return attack(kind, "club",
                  play(READY, (dip, 3, smooth), (raised, 4, smooth), (coiled, 5, settle), (loosed, 1, even)),
                  strike,
                  play(strike[-1], (stuck.plus(aim=-5), 1, even), (stuck, 3, settle), (heaving, 3, smooth),
                       (freed, 3, smooth), (READY, 2, smooth)))


def turn(ticks: int) -> Clip:
    """He looks round, heaves the shield off the floor, and shuffles after it: her chance at his back."""
    look = READY.but(glance=True, lean=0)
    heaved = look.but(hip=-3 - 24j, lean=-6, off_hand=13 + 7j, far_foot=4, face="shout")
    across = heaved.but(hip=-1 - 23j, near_foot=-5, off_hand=1 + 11j, hand=-6 + 14j, aim=-95, twist=.5, lean=0)
    round_about = READY.but(turned=True, off_hand=8 + 10j, hand=-11 + 14j, aim=-100, twist=.3, near_foot=-6, hip=-24j)
    return Clip(play(READY, (look, 2, settle), (look.plus(hip=2j), 2, smooth), (heaved, 3, smooth),
                     (across, 2, smooth)) + [round_about], ticks, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["brute"]
    peering = READY.but(hip=-22j, lean=15, off_hand=14 + 17j, aim=-140)
    return {
        "idle": breathe(IDLE, 110, 1.2),
        "ready": breathe(READY, 64, 1.3),
        "walk": Gait(30, 3, 1, .62, swing=1).clip(SHOULDERED, kind["walk_speed"]),
        "chase": Gait(36, 5, 1.5, .58, swing=1).clip(READY.but(lean=15, off_hand=14 + 11j), kind["chase_speed"]),
        "notice": reactions.notice(IDLE.plus(aim=-360), READY, tuning["enemies"]["notice"]),
        "prowl": Gait(28, 3, 1, .62).clip(peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": turn(kind["turn"]),
        **club(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, WIDE_OPEN, kind),
        "death": reactions.fall_backwards(STRUCK, FLUNG, LYING),
        **reactions.shared(Brute, READY, THROWN, tuning, KNEELING, HIDDEN),
    }
