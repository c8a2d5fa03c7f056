"""The bomber: a bow-legged old firework maker, known by the great red gourd of powder on his back."""
from collections.abc import Sequence
from dataclasses import replace
from math import cos, pi, sin, tau

from enemies import reactions
from enemies.missiles import draw_bomb, draw_fuse
from enemies.motion import (Clip, Gait, Wave, breathe, even, gather, joined, play, settle, smooth, swaying, tremble,
                            waved, with_dust)
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell, typed
from enemies.strands import Chain, Strand
from enemies.tuning import Table, attack
from figures.rig import finish, part
from pixels.atlas import Frame
from pixels.canvas import heading

GOURD = """
    ........qrl........
    ........pqr........
    .......qrllm.......
    ........hij........
    ......hhiijj.......
    .....hhiiijkj......
    ....ghhiiijCkj.....
    ....ghhiiiijjj.....
    ....ghhiiiiiii.....
    ....gghhiiiiih.....
    .....gghhhhhh......
    ......pqrrlr.......
    .....gopqqrqh......
    ...gghhiiiijjj.....
    ..ghhiiiiiijkkj....
    .ghhiiiirliijCkj...
    .ghhiiirllmiijjj...
    gghhiirl0llmiijji..
    gghhirl0l0llmiiii..
    gghhqrll0l0llmiii..
    gghhhqrl00llriiii..
    gghhhhq0ll0riiiih..
    .gghhhhqrrriiiih...
    .ggghhhhqrhhiihh...
    ..ggghhhhhhhhhh....
    ...gggghhhhhgg.....
    .....ggggggg......."""
GOURD_WAIST = -11 - 2j  # from his neck


class Bomber(Puppet):
    head = """
        .....yyCCC....
        ...xyyyCDDCC..
        v.xyyyyyCCCCy.
        wvxxyyyy0000y.
        .wwooop0uwv00.
        vwwvxyy0tuv0y.
        .vwvxyyy000yCC
        v.uvxxyyyyxyyy
        ...uvxxwwwwwx.
        ....uvww000w..
        .....uvwwwww..
        ......uvwwwv..
        ........uvww..
        ..........vww."""
    chin = 4 + 10j
    faces = {"shout": ("0EE0 0gh0", 8 + 9j), "hurt": ("0w0 w0w ... ... ... EEE", 8 + 4j),
             "dead": ("t0t s0s ... ... ... ggg", 8 + 4j)}
    torso = """
        ..strqtu.....
        .sttrqopp....
        ssttrqoppq...
        ssttturoppq..
        sstttroppppq.
        1ssttoopppqqq
        1sstooppppqqq
        .qrrrlrrrlrrq
        .1snoooppppq.
        ..1nooooppp.."""
    sleeve, cuff, trousers, boots, skirt, trim = "xyC", "nop", "stu", "opq", "opp", "q"
    hem, bulk, leg_bone, arm_bone, shoulders = 6., 1., 8., 7., 2.5
    glint = 4 + 0j
    strands = (Strand(GOURD_WAIST - 3, 21, 160, 70, give=40, damping=.13, flutter=26),)

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        """The gourd, and a string of crackers that swings from its waist."""
        rock = pose.lean * (1 if abs(pose.lean) > 60 else .7) - 18 + pose.flex * 3  # it is tied on loosely
        mount = GOURD_WAIST * heading(pose.lean * .8) + 2j * (pose.lean > 80)  # it sinks beside him when he lies flat
        c.fill(c.line(*chains[0]), "r")
        for link, cracker in enumerate(chains[0][6::2]):
            c.fill(c.line(cracker, cracker + (-3, 3)[link % 2] + 2j), "j")
        c.stamp(GOURD, 8 + 12j, self.neck(pose) + mount, rock)
        finish(c)

    def draw_arm(self, c: Cell, arm: Limb, pose: Pose, far: bool) -> None:
        """Scrawny, in a smith's thick gauntlets."""
        wrist = arm.bend + (arm.tip - arm.bend) * .45
        part(c, c.capsule(arm.root, arm.bend, 1.9, 1.4) | c.capsule(arm.bend, wrist, 1.4, 1.4), self.sleeve, far)
        part(c, c.capsule(wrist, arm.tip, 2.1, 1.4), self.cuff, far)

    def draw_hand(self, c: Cell, arm: Limb) -> None:
        part(c, c.disc(arm.tip + .3 + .3j, 1.7), "pqr")

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        if held.pose.holding:
            draw_bomb(c, held(5), 0)

    def draw_beyond(self, c: Cell, pose: Pose, far: Limb) -> None:
        """The glowing match that he lights them with."""
        tip = far.tip + heading(pose.off_aim) * 8
        c.fill(c.line(far.tip, tip), "r")
        if pose.face != "dead":
            c.fill(c.disc(tip, 1.1), "j")
            c.dot(tip, "m")

    def frame(self, pose: Pose, chains: Sequence[Chain], flicker: float, milliseconds: int) -> Frame:
        """The fuse goes on last, since its sparks have no outline."""
        frame = super().frame(pose, chains, flicker, milliseconds)
        if pose.holding:
            draw_fuse(frame.picture, self.arms(pose)[2](5), -1j, flicker if pose.holding == "lit" else None)
        return frame


IDLE = Pose(-16j, -6, 6, hand=3 + 12j, off_hand=12 + 7j, aim=-10, off_aim=-65, lean=16, twist=.3, holding="bomb")
READY = IDLE.but(hip=-1 - 14.5j, near_foot=-8, far_foot=7, lean=22, hand=5 + 11j, off_hand=13 + 3j, off_aim=-50)
STRUCK = READY.but(hip=-2 - 16j, far_foot=8 - 4j, far_toe=-30, lean=-16, tilt=-24, hand=6 + 9j, off_hand=13 - 1j,
                   face="hurt", speed=-2 + 0j)
THROWN = STRUCK.but(hand=10 - 1j, aim=-50, off_hand=10 - 9j, off_aim=-100, far_foot=9 - 7j, twist=.8, face="shout")
DAZED = READY.but(hip=-3 - 13j, lean=34, crane=1 + 2j, hand=-2 + 14j, aim=10, off_hand=6 + 14j, off_aim=10,
                  face="hurt")
COWERING = READY.but(hip=-3 - 10j, near_foot=-7, far_foot=6, lean=36, tilt=14, hand=-2 - 6j, off_hand=7 - 11j,
                     off_aim=-140, twist=0, elbow=-1, holding="", face="hurt")
PRONE = Pose(-6 - 4j, -20, -18, hand=11 + 3j, off_hand=13 + 1j, aim=0, off_aim=0, lean=88, tilt=70, near_toe=110,
             far_toe=100, twist=.5, face="dead")


def juggle(pose: Pose, height: float, ticks: int) -> Clip:
    """He tosses the bomb, watches it, and gives at the knees as he catches it."""
    palm = pose.hip + heading(pose.lean - 90) * typed(Bomber.torso).h + pose.hand
    dipped = pose.plus(hip=1.5j, hand=1j, lean=4, flex=2)
    flight = [pose.but(let_go=1, rest=palm + (7 - 1j * height) * 4 * share * (1 - share)).plus(
        hand=(4 - 4j) * (1 - share), hip=-1j, lean=-7 * sin(pi * share), flex=-2 * sin(pi * share))
        for share in (frame / 8 for frame in range(1, 8))]
    return Clip([dipped, *flight, pose, dipped, dipped.towards(pose, .5), pose], ticks)


def idle() -> Clip:
    """He plays with a bomb, and then blows on his match and coughs at the smoke."""
    blowing = IDLE.but(lean=22, off_hand=14 + 3j, off_aim=-95, crane=1, face="shout")
    gasping = IDLE.but(hip=-1 - 17j, lean=-2, tilt=-15, off_hand=14 + 5j, face="shout", flex=-2)
    coughing = IDLE.but(hip=-2 - 14j, lean=32, tilt=14, face="hurt", off_aim=-20)
    return joined(breathe(IDLE, 66, 1.3), juggle(IDLE, 15, 42), juggle(IDLE, 21, 46),
                  Clip(play(IDLE, (blowing, 4, settle)), 36), Clip(play(blowing, (gasping, 3, settle)), 21),
                  swaying(coughing, 36, 9, Wave("lean", 8, 3), Wave("hip", 1j, 3), Wave("flex", 3, 3, .3)),
                  Clip(play(coughing, (IDLE, 4, smooth)), 24))


def powder(kind: Table) -> dict[str, Clip]:
    """He lights it, rears back on one leg and bowls it overarm. Then he stops his ears, and fetches another."""
    lighting = READY.but(lean=24, hand=8 + 11j, off_hand=14 - 3j, aim=-15, off_aim=105, twist=.7)
    lit = lighting.but(holding="lit", lean=12, face="shout").plus(off_hand=-4j, off_aim=-70)
    reared = lit.but(hip=-4 - 17j, lean=-10, tilt=-14, hand=-5 - 12j, aim=-105, elbow=-1, off_hand=14 - 3j, off_aim=-40,
                     far_foot=8 - 7j, far_toe=-20, twist=0, face="")
    taut = reared.but(hip=-7 - 17j, lean=-30, tilt=-15, hand=-10 - 11j, aim=-120, far_foot=8 - 18j, far_toe=-60,
                      face="shout")
    over = taut.but(hip=-1 - 17j, lean=6, tilt=-14, hand=1 - 13j, aim=-85, far_foot=10 - 3j, off_hand=9 + 7j, twist=.6)
    loosed = over.but(hip=3 - 16j, lean=26, hand=11 - 7j, elbow=1, far_foot=7, far_toe=0, near_foot=-9 - 2j,
                      near_toe=60, off_hand=-6 + 10j, off_aim=120, twist=1, holding="", speed=2 + 0j)
    toppling = loosed.but(hip=4 - 15j, lean=58, tilt=12, hand=10 + 9j, near_foot=-11 - 14j, near_toe=110, speed=0j,
                          flex=6)
    shaking = [COWERING.plus(hip=frame % 2, lean=frame % 2 * 3, flex=frame % 2 * 2) for frame in range(6)]
    fetching = READY.but(lean=14, hand=-11 + 9j, aim=150, twist=0, holding="", glance=True)
    return attack(kind, "powder",
                  play(READY, (lighting, 2, settle), (lighting.but(holding="lit"), 1, even), (lit, 1, even),
                       (reared, 3, settle), (taut, 4, smooth)) + tremble(taut, 4) + [taut.towards(over, .4), over],
                  play(loosed, (loosed, 1, even), (toppling, 3, settle)),
                  play(toppling, (toppling.plus(lean=6, near_foot=-2j, hand=-6j), 2, settle), (COWERING, 2, gather))
                  + [COWERING.but(squash=.1)] + shaking
                  + play(COWERING, (fetching, 3, smooth), (READY, 3, smooth)))


def waddle(gait: Gait, pose: Pose, speed: float) -> Clip:
    """The load pitches him forwards at every step."""
    return waved(gait.clip(pose, speed), Wave("lean", 6, 2, .25), Wave("flex", 3.5, 2, .45), Wave("off_aim", 16, 1, .2),
                 Wave("hand", -2, 1, .1))


def flee(speed: float) -> Clip:
    """Knees high, with one hand holding the gourd on and the other flailing."""
    panic = READY.but(hip=2 - 16j, lean=8, tilt=-14, face="shout", holding="", twist=0, elbow=-1)
    clip = waddle(Gait(60, 12, 2.2, .3, pace=3), panic, speed)
    phases = (tau * frame / len(clip.poses) for frame in range(len(clip.poses)))
    return replace(clip, poses=[pose.but(hand=complex(-12, -5 + sin(2 * phase)), off_aim=-70 + 30 * cos(phase),
                                         off_hand=2 + 14 * heading(-25 + 30 * sin(phase)))
                                for pose, phase in zip(clip.poses, phases)])


def death() -> Clip:
    """He totters backwards, and the gourd throws him on his face. His bomb rolls away unlit."""
    reeling = THROWN.but(lean=-28, tilt=-30, let_go=1, rest=12 - 40j, aim=0, face="hurt")
    pitched = PRONE.but(hip=-4 - 13j, lean=62, tilt=30, near_foot=-14 - 4j, far_foot=-6, far_toe=40, hand=12 - 2j,
                        holding="bomb", let_go=1, rest=17 - 26j, face="shout")
    down = PRONE.but(holding="bomb", let_go=1, rest=21 - 5j)
    poses = reactions.whiplash(STRUCK)[:2]
    landed = down.plus(near_foot=7 - 15j, far_foot=9 - 18j, lean=9, flex=5)
    poses += play(poses[-1], (reeling, 3, settle), (pitched, 4, smooth), (landed, 2, gather))
    impact = len(poses)
    poses += [landed.but(squash=.25)] + play(
        landed, (down.plus(hip=-4j, near_foot=3 - 11j, far_foot=4 - 14j, rest=4 - 8j, flex=-4), 3, settle),
        (down.plus(far_foot=2 - 8j, rest=8, flex=2), 2, gather), (down.plus(rest=14, limp=1), 6, settle))
    return Clip(with_dust(poses, impact, 2, 7), 62, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["bomber"]
    peering = READY.but(lean=32, off_hand=14 - 3j, off_aim=-25, hand=-1 + 12j)
    knelt = reactions.kneeling(Bomber, READY).but(hand=1 + 13j, aim=0, off_aim=10)
    hidden = PRONE.but(hip=-6 - 3j, tilt=0, lean=90, hand=7 + 2j, off_hand=10 + 3j, face="")
    return {
        "idle": idle(),
        "ready": swaying(READY, 44, 14, Wave("hip", 1.8), Wave("hip", 1.3j, 2), Wave("lean", 5, 1, .12),
                         Wave("flex", 2.5, 2, .25), Wave("hand", 1.5j, 2, .2), Wave("off_aim", 22, 1, .3)),
        "walk": waddle(Gait(24, 5, 1.4, swing=3), IDLE.but(hip=-15.5j, lean=22), kind["walk_speed"]),
        "chase": waddle(Gait(54, 9, 2, .32, swing=5, pace=3), READY.but(hip=1 - 15j, lean=32), kind["chase_speed"]),
        "flee": flee(kind["chase_speed"]),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": waddle(Gait(22, 4, .8), peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **powder(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind, 2.4),
        "death": death(),
        **reactions.shared(Bomber, READY, THROWN, tuning, knelt, hidden),
    }
