"""The spearman: a deserter in a yellow army coat, known by the pennant on his back and a spear twice his height."""
from collections.abc import Sequence
from dataclasses import replace
from math import sin, tau

from enemies import reactions
from enemies.motion import Clip, Gait, Wave, breathe, even, gather, joined, play, settle, smooth, swaying, waved
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell, unit
from enemies.spearman_attacks import READY, jab, trip
from enemies.strands import Chain, Strand
from enemies.tuning import Table
from figures.rig import finish, part
from pixels.canvas import Point, edge, heading

BUCKLER = """
    ....qrl.... ..pqtuurl.. .pqttuuvrl. .pstuuvvvl. pqsttuvwvul pssttuuvuur psttuqrluur pvstqrlmlwr
    psstpqrlrur pssttpqqtur osssttttuuq op1sstttuqq .o1sssttuq. .op1ssstqq. ..oop1vpq.. ....opp...."""
BUTT, SOCKET, POINT = -24, 36, 49  # along the spear, from his rear hand
MASTHEAD = -11 - 22j               # from his neck


class Spearman(Puppet):
    size = 224 + 128j
    feet = 104 + 116j
    head = """
        .....w......
        .....v......
        ....iji.....
        ...hiiij....
        ...stuvv....
        ..sttuvwv...
        ..sttuuvv...
        .1sttuuuvvw.
        .gh1000000..
        .hihxyE0yy..
        ghihxyyyyyy.
        ghiihxy111..
        ghhihx1yx1..
        .ghh.xx..1.."""
    chin = 5 + 12j
    faces = {"shout": ("EE0 ... ... ... .gg", 5 + 9j), "hurt": ("x00x", 5 + 9j), "dead": ("yxxy", 5 + 9j)}
    torso = """
        ..12hiih...
        .1223hijil.
        122333rhi3l
        12r233r2l34
        122233332l4
        12r223qrr24
        .1222qlmlr.
        .1r22qrlrq.
        .11222qqq2.
        .ghhiiilmi.
        .gghhhhrlh.
        .pqqhirrrl.
        .pqqhhrrll."""
    sleeve, cuff, trousers, boots, skirt, trim = "qrm", "123", "ghi", "123", "qrm", "i"
    hem, leg_bone, arm_bone = 11., 11., 7.6
    shin_wraps = "tuv"
    glint, smear_span = POINT - 4 + 0j, (SOCKET - 6, POINT)
    strands = (Strand(MASTHEAD, 23, 176, 150, give=26, limit=60, damping=.14, flutter=40, waves=1.1),)

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        # The staff is lashed loosely: it lags behind a forward lean, and sags backwards when he is limp.
        slant = pose.lean if pose.lean < 0 else pose.lean * .35 - pose.limp * 200
        slant -= pose.speed.real * 7
        foot, top = self.neck(pose) + (-4 + 7j) * heading(pose.lean), self.neck(pose) + MASTHEAD * heading(slant)
        upper = chains[0] - chains[0][0] + top
        hoist = unit(foot - top) * 12
        lower = [point + hoist * (1 - index / (len(upper) - 1)) for index, point in enumerate(upper)]
        cloth = c.polygon([*upper, *lower[::-1]])
        c.fill(cloth, "l")
        for fold in range(2, len(upper) - 1):
            if (upper[fold + 1] - upper[fold]).imag > (upper[fold] - upper[fold - 1]).imag:
                c.fill(c.polygon([upper[fold], upper[fold + 1], lower[fold + 1], lower[fold]]), "r")
        c.fill(edge(cloth, 0, 1) | edge(cloth, 0, 2), "i")
        c.fill(c.polygon([upper[0], upper[1], lower[1], lower[0]]), "h")
        c.fill(c.line(*upper[2:-1]), "m")
        for tooth in lower[1:-1:2]:
            c.fill(c.line(tooth, tooth - 1 + 1j), "i")
        c.fill(c.line(foot, top + unit(top - foot) * 2), "p")
        c.dot(top + unit(top - foot) * 2, "m")
        finish(c)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        """The shaft is waxwood, and whips."""
        def at(local: Point) -> Point:
            return held(local + 1j * held.pose.flex * (max(0, local.real) / POINT) ** 2)

        shaft = [at(along) for along in ((BUTT, 0, 12, 20, 28, SOCKET) if abs(held.pose.flex) > .5 else (BUTT, SOCKET))]
        under = 1j if abs(heading(held.pose.aim).real) > .7 else -1
        c.fill(c.line(*(point + under for point in shaft)), "o")
        c.fill(c.line(*shaft), "q")
        c.fill(c.line(at(BUTT - 1), at(BUTT + 1)) | c.line(at(BUTT - 1) + under, at(BUTT + 1) + under), "t")
        knot = at(SOCKET - 1)
        hang = unit(.9j - .7 * heading(held.pose.aim) - held.pose.speed * .6 - .3j * held.pose.flex
                    + .2 * sin(tau * flicker) * (1 - held.pose.limp))
        for spread, length, tones in ((24, 7, "ghi"), (-22, 7, "hij"), (0, 9, "hij")):
            tip = knot + hang * heading(spread) * length
            part(c, c.capsule(knot, (knot + tip) / 2, 1.2, 1.8) | c.capsule((knot + tip) / 2, tip, 1.8, .5), tones)
        c.fill(c.polygon([at(SOCKET + 1), at(SOCKET + 5 + 2.2j), at(POINT), at(SOCKET + 5 - 2.2j)]), "u")
        c.fill(c.polygon([at(SOCKET + 1), at(POINT), at(SOCKET + 5 - 2.2j)]), "v")
        c.fill(c.line(at(SOCKET + 3), at(POINT)), "w")
        c.fill(c.line(at(SOCKET - 1j), at(SOCKET + 1.4j)), "l")

    def draw_skirt(self, c: Cell, pose: Pose) -> None:
        """The coat is quilted, with a broad hem."""
        for fall, corners in self.panels(pose):
            panel = c.polygon(corners)
            part(c, panel, self.skirt)
            c.fill(c.line((corners[0] + corners[1]) / 2 + fall * 3, (corners[2] + corners[3]) / 2), "q")
            c.fill(c.capsule(corners[2], corners[3], 1.6, 1.6) & panel, "2")
            c.fill(c.line(*corners[2:]), self.trim)

    def draw_beyond(self, c: Cell, pose: Pose, far: Limb) -> None:
        c.stamp(BUCKLER, 3 + 10j, far.tip, pose.off_aim)


IDLE = Pose(-24.6j, -5, 5, hand=10 + 8j, off_hand=11 + 12j, aim=-90, let_go=1, rest=10 - 26j, twist=.3)
MARCH = IDLE.but(hip=-23.2j, let_go=0, hand=3 + 12j, aim=-68, slide=10, off_hand=9 + 11j, twist=0, lean=-2)
STRUCK = READY.but(hip=-4 - 21j, far_foot=11 - 3j, far_toe=-30, lean=-22, tilt=-24, hand=-10 + 11j, aim=-34, both=0,
                   off_hand=14 + 3j, off_aim=-15, face="hurt", speed=-2 + 0j, flex=-4)
THROWN = STRUCK.but(hand=-11 - 5j, aim=-118, elbow=-1, off_hand=11 - 9j, off_aim=-60, far_foot=10 - 7j, face="shout",
                    behind=True, flex=-7)
DAZED = READY.but(hip=-5 - 18j, far_foot=6, lean=28, crane=2 + 2j, hand=-6 + 15j, aim=-188, both=0,
                  off_hand=-15 + 7j, slide=16, face="hurt")
KNEELING = reactions.kneeling(Spearman, READY).but(hand=12 + 2j, aim=-80, edge=1, slide=4, twist=.6, off_hand=-16 + 9j,
                                                   limp=.2)
HIDDEN = reactions.flat(Spearman, READY).but(aim=-2, lean=87, off_hand=12 + 1j)
FLUNG = STRUCK.but(hip=-5 - 28j, lean=-62, tilt=-78, near_foot=4 - 12j, far_foot=15 - 23j, hand=-6 - 11j, elbow=-1,
                   off_hand=11 - 9j, near_toe=30)
LYING = Pose(-4 - 4j, 19 + 0j, 15, hand=-11 + 2j, off_hand=12 - 2j, aim=-180, lean=-84, tilt=-90, near_toe=-65,
             far_toe=-10, off_aim=-90, let_go=1, rest=-6 - 2j, face="dead", behind=True)


def idle() -> Clip:
    """He nods off against his spear, slips, and starts awake to see whether anyone saw."""
    dozing = IDLE.but(hip=-3 - 22j, lean=12, tilt=14, crane=2j, hand=11 + 7j, off_hand=10 + 13j, aim=-87, rest=11 - 26j,
                      face="dead")
    slipping = dozing.plus(hip=3j, lean=12, tilt=14, aim=5, rest=2)
    awake = IDLE.but(hip=-25j, lean=-8, near_toe=25, far_toe=25, hand=12 + 8j, face="shout", flex=-4)
    return joined(breathe(IDLE, 84, 1, 10), Clip(play(IDLE, (dozing, 7, smooth)), 56), breathe(dozing, 56, 1.4, 7),
                  Clip(play(dozing, (slipping, 2, gather), (awake, 2, settle), (IDLE.but(flex=3), 2, smooth)), 22),
                  Clip([IDLE.but(glance=True, flex=flex) for flex in (-2, 1, 0, 0, 0)], 36))


def death() -> Clip:
    """His spear topples after him, and shivers on the floor."""
    fall = reactions.fall_backwards(STRUCK, FLUNG, LYING)
    poses = reactions.disarmed(fall.poses, 15, 26, 4)
    return replace(fall, poses=[pose.but(flex=pose.aim - LYING.aim) if index > 15 else pose
                                for index, pose in enumerate(poses)])


def turn(ticks: int) -> Clip:
    """The spear has to go up and over, which is her chance at his back."""
    look = READY.but(glance=True, lean=-2)
    upright = look.but(hip=-1 - 23j, near_foot=-6, far_foot=4, hand=1 + 13j, aim=-84, both=0, off_hand=7 + 9j, flex=6)
    round_about = READY.but(turned=True, hip=-22j, near_foot=-8, far_foot=7, hand=-2 + 13j, aim=-70, flex=-6, spread=10)
    return Clip(play(READY, (look, 2, settle), (upright, 4, smooth))
                + play(round_about, (round_about, 1, even), (READY.but(turned=True, aim=-16), 2, even)), ticks, "ready")


def shuffle(pose: Pose, speed: float) -> Clip:
    """A drilled step: his feet never cross, so the point stays on her."""
    steps = waved(Gait(24, 5, 1.5, .5).clip(pose, speed), Wave("lean", 3, 2, .25), Wave("hand", 2, 1, .1))
    return replace(steps, poses=[step.plus(near_foot=-9, far_foot=7).but(aim=pose.aim, flex=step.aim - pose.aim)
                                 for step in steps.poses])


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["spearman"]
    peering = READY.but(hip=-21j, lean=16, aim=10, hand=-7 + 9j)
    return {
        "idle": idle(),
        "ready": swaying(READY, 60, 18, Wave("hip", 2.4), Wave("hip", 1.1j, 2), Wave("lean", 4, 1, .1),
                         Wave("slide", 4, 1, .15), Wave("aim", 3, 2, .1), Wave("flex", 2.5, 2, .35)),
        "walk": waved(Gait(34, 11, 1.4, .54, swing=3).clip(MARCH, kind["walk_speed"]), Wave("lean", 3, 2, .2),
                      Wave("flex", 3, 2, .4)),
        "chase": shuffle(READY.but(lean=12, aim=-4), kind["chase_speed"]),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": waved(Gait(30, 6, 1.2).clip(peering, kind["walk_speed"]), Wave("slide", 5, 1, .1)),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": turn(kind["turn"]),
        **jab(kind),
        **trip(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind, 2),
        "death": death(),
        **reactions.shared(Spearman, READY, THROWN, tuning, KNEELING, HIDDEN),
    }
