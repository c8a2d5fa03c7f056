"""The brute: a bare-chested giant, known by the tiger's face on his tower shield."""
from collections.abc import Sequence

from enemies import reactions
from enemies.motion import (Clip, Gait, Wave, breathe, even, gather, joined, play, settle, smooth, swaying, tremble,
                            waved, with_dust)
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
    size = 192 + 136j
    feet = 96 + 124j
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
             "dead": ("yyyy yxxy .... .... 1gg1", 6 + 6j),
             "yawn": ("yxxyy x00yy ..... 1EEE1 1ggg1 1ghg1 .111.", 6 + 6j)}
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
    hem, bulk, leg_bone, arm_bone, shoulders = 9., 1.7, 11., 10.5, 7.
    glint, smear_span = 32 + 0j, (20, 42)
    strands = (Strand(1 - 11j, 15, 250, 110, damping=.14, flutter=24, limit=55, on_head=True, links=6),)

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
        part(c, c.capsule(held(20), held(36), 3.2, 4.9), "tuv")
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


# On guard he keeps the club low, so that a raised club always means a blow.
IDLE = Pose(-24j, -10, 8, hand=-15 + 19j, off_hand=18 + 19j, aim=-205, lean=1, edge=-1)
READY = Pose(-1 - 21.5j, -13, 10, hand=-21 + 18j, off_hand=16 + 16j, aim=-196, lean=13)
SHOULDERED = IDLE.but(hip=-23j, hand=-2 + 12j, aim=-150, behind=True, off_hand=17 + 15j, edge=1)
STRUCK = READY.but(hip=-4 - 22j, lean=-14, tilt=-20, hand=-21 + 14j, aim=-178, off_hand=21 + 9j, off_aim=-12,
                   far_toe=-25, face="hurt", speed=-2 + 0j)
THROWN = STRUCK.but(hip=-5 - 23j, lean=-24, far_foot=10 - 6j, hand=-21 - 5j, elbow=-1, aim=-150, off_hand=12 - 15j,
                    off_aim=-48, face="shout")
WIDE_OPEN = READY.but(hip=-3 - 16j, near_foot=-17, near_toe=60, lean=18, crane=2 + 2j, hand=-2 + 22j, aim=-187,
                      off_hand=-24 + 8j, off_aim=-52, twist=.62, face="hurt", elbow=1)
KNEELING = reactions.kneeling(Brute, WIDE_OPEN).but(hand=-4 + 22j, aim=-183, off_hand=-24 + 12j, twist=.62)
HIDDEN = reactions.flat(Brute, READY).but(hip=-9 - 6j, lean=86, tilt=0, hand=2 + 6j, aim=-180, off_hand=-17 + 0j,
                                          off_aim=90, twist=.5, behind=True, limp=1)
LYING = Pose(-5 - 8j, 17 + 0j, 13, hand=-14 + 5j, off_hand=15 - 9j, aim=-176, lean=-90, tilt=-90, near_toe=-65,
             far_toe=-30, off_aim=-84, let_go=1, rest=-36 - 4j, face="dead", behind=True)


def idle() -> Clip:
    """He heaves like a bellows, yawns with his whole back, and shakes himself awake."""
    yawning = IDLE.but(hip=1 - 25j, lean=-15, tilt=-15, hand=-13 + 20j, off_hand=22 + 19j, face="yawn")
    slumped = IDLE.but(hip=-22j, lean=10, tilt=14, hand=-17 + 17j, off_hand=16 + 16j, crane=1 + 1j, face="dead")
    return joined(breathe(IDLE, 96, 1.7), breathe(IDLE, 96, 1.7), Clip(play(IDLE, (yawning, 5, settle)), 55),
                  Clip(play(yawning, (slumped, 5, smooth)), 36), Clip([slumped], 24),
                  swaying(slumped.but(tilt=0, face="hurt"), 24, 6, Wave("crane", 1.4, 3), Wave("lean", 2, 3)),
                  Clip(play(slumped, (IDLE, 3, smooth)), 18))


def notice(ticks: int) -> Clip:
    """He is too heavy to jump. He rears up with a roar, and slams his shield on the floor."""
    reared = IDLE.but(hip=-3 - 26j, lean=-12, tilt=-15, off_hand=23 + 4j, off_aim=-10, far_foot=10 - 9j, face="shout",
                      gale=.6)
    slammed = READY.plus(hip=2j, lean=7, crane=2).but(face="shout")
    poses = play(IDLE, (reared, 3, settle), (slammed, 2, gather), (slammed.plus(hip=-1j), 2, even), (READY, 3, smooth))
    return Clip(with_dust(poses, 4, 21), ticks, "idle")


def club(kind: Table) -> dict[str, Clip]:
    """The club is high from the first frame, and the shield sinks to bare the arm. It still guards his front."""
    snatched = READY.but(hip=-2 - 22j, lean=4, hand=-22 - 8j, aim=-132, elbow=-1, off_hand=20 + 19j, face="shout")
    raised = snatched.but(hip=-3 - 26j, lean=-6, tilt=-10, hand=-18 - 15j, aim=-84, off_hand=22 + 21j, off_aim=6)
    coiled = raised.but(hip=-6 - 25j, lean=-18, hand=-20 - 13j, aim=-116, far_foot=9 - 10j, off_hand=24 + 18j, gale=.4)
    loosed = coiled.but(hip=-2 - 26j, lean=0, hand=-16 - 16j, aim=-130, far_foot=14 - 7j, off_hand=19 + 20j, off_aim=3)
    falling = loosed.but(hip=-23j, lean=18, hand=12 - 13j, aim=-68, twist=.65, far_foot=17 - 2j, off_hand=15 + 17j)
    smash = READY.but(hip=1 - 19j, lean=34, tilt=10, near_foot=-13, far_foot=17, near_toe=30, twist=.65,
                      hand=12 + 16j, aim=13, off_hand=17 + 11j, off_aim=3, face="shout", speed=1 + 0j)
    buried = smash.but(hip=-17j, lean=44, hand=9 + 19j, aim=14, off_hand=15 + 7j, off_aim=0, near_toe=55)
    strike = planted(kind["club"], [smash, buried.but(squash=.07), buried.plus(aim=-5)])
    stuck = strike[-1].but(aim=15, speed=0j, face="", tilt=14)
    heaving = stuck.but(hip=-5 - 19j, lean=16, hand=16 + 20j, aim=24, face="hurt", tilt=-14, off_hand=22 + 14j,
                        near_toe=0, far_toe=-25)
    # He drags it back past his legs, pointing at the viewer on the way.
    freed = READY.but(hip=-4 - 23j, lean=-3, hand=-3 + 22j, aim=30, reach=.55, twist=.3, far_foot=stuck.far_foot)
    passed = freed.but(hand=-15 + 20j, aim=-212, reach=.65, twist=0)
    recover = (play(strike[-1], (stuck.plus(aim=-9, lean=-4), 1, even), (stuck, 5, settle), (heaving, 4, smooth),
                    (freed, 2, gather))
               + play(passed, (passed, 1, even), (READY.plus(aim=12, hand=-2 - 3j), 2, settle), (READY, 2, smooth)))
    return attack(kind, "club",
                  play(snatched, (snatched, 1, even), (raised, 4, settle), (coiled, 6, smooth)) + tremble(coiled, 4)
                  + [loosed, falling], strike, with_dust(recover, 0, 52, 7))


def death() -> Clip:
    """He drops the club, sways, and goes over like a felled tree. The shield lands on him."""
    swayed = STRUCK.but(hip=-3 - 23j, lean=12, tilt=26, hand=-9 + 22j, off_hand=17 + 18j, off_aim=9, far_toe=0,
                        speed=0j)
    tipping = swayed.but(hip=-8 - 23j, lean=-26, tilt=-36, hand=-16 + 12j, off_hand=20 + 4j, off_aim=-22, near_foot=-6,
                         near_toe=-30, far_foot=9 - 7j, far_toe=-40, face="dead")
    landed = LYING.but(lean=-96).plus(near_foot=-3 - 13j, far_foot=-3 - 20j, hand=8 - 16j, off_hand=-9j, off_aim=16)
    bounced = LYING.plus(hip=-3j, lean=12, tilt=22, near_foot=-8j, far_foot=-13j, hand=-6j, off_hand=2 - 14j,
                         off_aim=-18)
    poses = reactions.whiplash(STRUCK)
    poses += play(poses[-1], (swayed, 3, smooth), (tipping, 4, smooth), (landed, 4, gather))
    impact = len(poses)
    poses += [landed.but(squash=.18)] + play(landed, (bounced, 2, settle), (LYING.plus(far_foot=-5j), 3, gather),
                                             (LYING.but(limp=1), 4, settle))
    return Clip(with_dust(reactions.disarmed(poses, 6, 7, 4), impact, -12, 8), 72, "ready")


def trudge(gait: Gait, pose: Pose, speed: float) -> Clip:
    """His weight comes down on each step, and the shield swings after it."""
    return waved(gait.clip(pose, speed), Wave("lean", 4, 2, .25), Wave("off_aim", 5, 1, .15),
                 Wave("off_hand", 1.2j, 2, .3), Wave("hand", -2.5, 1, .05), Wave("crane", .7j, 2, .3))


def turn(ticks: int) -> Clip:
    """He looks round, heaves the shield off the floor, and shuffles after it: her chance at his back."""
    look = READY.but(glance=True, lean=0)
    heaved = look.but(hip=-3 - 24j, lean=-6, off_hand=13 + 7j, far_foot=4, face="shout")
    across = heaved.but(hip=-1 - 23j, near_foot=-5, off_hand=1 + 11j, hand=-8 + 20j, aim=-215, reach=.6, twist=.5,
                        lean=0)
    round_about = READY.but(turned=True, off_hand=8 + 10j, hand=-14 + 20j, aim=-208, reach=.75, twist=.3,
                            near_foot=-6, hip=-24j)
    return Clip(play(READY, (look, 2, settle), (look.plus(hip=2j), 2, smooth), (heaved, 3, smooth),
                     (across, 2, smooth)) + [round_about], ticks, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["brute"]
    peering = READY.but(hip=-22j, lean=15, off_hand=15 + 17j, crane=2)
    dragging = READY.but(hip=-22j, lean=19, off_hand=15 + 12j, aim=-202)
    return {
        "idle": idle(),
        "ready": swaying(READY, 72, 14, Wave("hip", 1.8), Wave("hip", 1.2j, 2), Wave("lean", 4, 1, .12),
                         Wave("aim", 5, 1, .3), Wave("hand", -1.5, 1, .2), Wave("off_hand", -1j, 2)),
        "walk": trudge(Gait(30, 5, 1.6, .62, swing=1), SHOULDERED, kind["walk_speed"]),
        "chase": trudge(Gait(36, 8, 2, .58, swing=2), dragging, kind["chase_speed"]),
        "notice": notice(tuning["enemies"]["notice"]),
        "prowl": trudge(Gait(28, 4, 1.3, .62), peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": turn(kind["turn"]),
        **club(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, WIDE_OPEN, kind, 1.9),
        "death": death(),
        **reactions.shared(Brute, READY, THROWN, tuning, KNEELING, HIDDEN),
    }
