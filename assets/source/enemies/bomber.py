"""The bomber: a bow-legged old firework maker, known by the great red gourd of powder on his back."""
from collections.abc import Sequence
from dataclasses import replace
from math import cos, sin, tau

from enemies import reactions
from enemies.missiles import draw_bomb, draw_fuse
from enemies.motion import Clip, Gait, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell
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
    strands = (Strand(GOURD_WAIST - 3, 19, 160, 70, flutter=22),)

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        """The gourd, and a string of crackers that swings from its waist."""
        rock = pose.lean * (1 if abs(pose.lean) > 60 else .7) - 18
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
DAZED = READY.but(hip=-3 - 13j, lean=38, tilt=28, hand=-2 + 14j, aim=10, off_hand=6 + 14j, off_aim=10, face="hurt")
COWERING = READY.but(hip=-3 - 10j, near_foot=-7, far_foot=6, lean=36, tilt=14, hand=-2 - 6j, off_hand=7 - 11j,
                     off_aim=-140, twist=0, elbow=-1, holding="", face="hurt")
PRONE = Pose(-6 - 4j, -20, -18, hand=11 + 3j, off_hand=13 + 1j, aim=0, off_aim=0, lean=88, tilt=70, near_toe=110,
             far_toe=100, twist=.5, face="dead")


def powder(kind: Table) -> dict[str, Clip]:
    """He lights it, rears back on one leg and bowls it overarm. Then he stops his ears, and fetches another."""
    lighting = READY.but(lean=24, hand=8 + 11j, off_hand=14 - 3j, aim=-15, off_aim=105, twist=.7)
    lit = lighting.but(holding="lit", lean=12, face="shout").plus(off_hand=-4j, off_aim=-70)
    reared = lit.but(hip=-4 - 17j, lean=-10, tilt=-14, hand=-5 - 12j, aim=-105, elbow=-1, off_hand=14 - 3j, off_aim=-40,
                     far_foot=8 - 7j, far_toe=-20, twist=0, face="")
    taut = reared.but(hip=-6 - 16j, lean=-24, tilt=-22, hand=-11 - 9j, aim=-135, far_foot=9 - 13j, far_toe=-50,
                      face="shout")
    over = taut.but(hip=-1 - 17j, lean=6, tilt=-14, hand=1 - 13j, aim=-85, far_foot=10 - 3j, off_hand=9 + 7j, twist=.6)
    loosed = over.but(hip=3 - 16j, lean=26, hand=11 - 7j, elbow=1, far_foot=7, far_toe=0, near_foot=-9 - 2j,
                      near_toe=60, off_hand=-6 + 10j, off_aim=120, twist=1, holding="", speed=2 + 0j)
    toppling = loosed.but(hip=4 - 15j, lean=46, tilt=0, hand=12 + 7j, near_foot=-11 - 10j, near_toe=100, speed=0j)
    shaking = [COWERING.plus(hip=frame % 2, lean=frame % 2 * 3) for frame in range(4)]
    fetching = READY.but(lean=14, hand=-11 + 9j, aim=150, twist=0, holding="", glance=True)
    return attack(kind, "powder",
                  play(READY, (lighting, 2, settle), (lighting.but(holding="lit"), 1, even), (lit, 1, even),
                       (reared, 3, settle), (taut, 6, smooth), (over, 1, even)),
                  play(loosed, (loosed, 1, even), (toppling, 3, settle)),
                  play(toppling, (COWERING, 2, smooth)) + shaking
                  + play(COWERING, (fetching, 3, smooth), (READY, 3, smooth)))


def waddle(gait: Gait, pose: Pose, speed: float) -> Clip:
    """The load pitches him forwards at every step."""
    clip = gait.clip(pose, speed)
    return replace(clip, poses=[each.plus(lean=4 * sin(2 * tau * frame / len(clip.poses)))
                                for frame, each in enumerate(clip.poses)])


def flee(speed: float) -> Clip:
    """Knees high, with one hand holding the gourd on and the other flailing."""
    clip = Gait(60, 11, 1.6, .3, pace=4).clip(READY.but(hip=1 - 16j, lean=14, tilt=-14, face="shout", holding="",
                                                        twist=0, elbow=-1), speed)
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
    return Clip(play(STRUCK, (STRUCK, 1, even), (reeling, 3, settle), (pitched, 3, smooth),
                     (down.plus(near_foot=5 - 12j, far_foot=7 - 15j), 2, gather),
                     (down.plus(hip=-2j, near_foot=3 - 9j, far_foot=4 - 12j, rest=4 - 5j), 2, settle),
                     (down.plus(far_foot=2 - 6j, rest=8), 2, gather), (down.plus(rest=12, limp=1), 4, settle)),
                52, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["bomber"]
    peering = READY.but(lean=32, off_hand=14 - 3j, off_aim=-25, hand=-1 + 12j)
    knelt = reactions.kneeling(Bomber, READY).but(hand=1 + 13j, aim=0, off_aim=10, tilt=28)
    hidden = PRONE.but(hip=-6 - 3j, tilt=0, lean=90, hand=7 + 2j, off_hand=10 + 3j, face="")
    return {
        "idle": breathe(IDLE, 70),
        "ready": breathe(READY, 36, 1.3),
        "walk": waddle(Gait(24, 4, 1.1, swing=2), IDLE.but(hip=-15.5j, lean=22), kind["walk_speed"]),
        "chase": waddle(Gait(54, 8, 1.4, .32, swing=3, pace=3), READY.but(hip=1 - 15j, lean=32), kind["chase_speed"]),
        "flee": flee(kind["chase_speed"]),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": waddle(Gait(22, 4, .8), peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **powder(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind, 1.8),
        "death": death(),
        **reactions.shared(Bomber, READY, THROWN, tuning, knelt, hidden),
    }
