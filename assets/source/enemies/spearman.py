"""The spearman: a deserter in a yellow army coat, known by the pennant on his back and a spear twice his height."""
from collections.abc import Sequence
from dataclasses import replace
from math import sin, tau

from enemies import reactions
from enemies.motion import Clip, Gait, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell, unit
from enemies.strands import Chain, Strand
from enemies.tuning import Table, attack, planted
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
    glint = POINT - 4 + 0j
    strands = (Strand(MASTHEAD, 19, 176, 150, give=20, limit=50, flutter=30, waves=1.1),)

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        # The staff is lashed loosely: it lags behind a forward lean, and sags backwards when he is limp.
        slant = pose.lean if pose.lean < 0 else pose.lean * .35 - pose.limp * 200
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
MARCH = IDLE.but(hip=-23.6j, let_go=0, hand=3 + 12j, aim=-68, slide=10, off_hand=9 + 11j, twist=0, lean=-2)
READY = Pose(-2 - 19j, -14, 11, hand=-8 + 11j, off_hand=12 + 8j, aim=-7, lean=6, both=1, spread=20, slide=4)
STRUCK = READY.but(hip=-4 - 21j, far_foot=11 - 3j, far_toe=-30, lean=-22, tilt=-24, hand=-10 + 11j, aim=-34, both=0,
                   off_hand=14 + 3j, off_aim=-15, face="hurt", speed=-2 + 0j, flex=-4)
THROWN = STRUCK.but(hand=-11 - 5j, aim=-118, elbow=-1, off_hand=11 - 9j, off_aim=-60, far_foot=10 - 7j, face="shout",
                    behind=True, flex=-7)
DAZED = READY.but(hip=-5 - 18j, far_foot=6, lean=30, tilt=32, hand=-6 + 15j, aim=-188, both=0, off_hand=-15 + 7j,
                  slide=16, face="hurt")
KNEELING = reactions.kneeling(Spearman, READY).but(hand=12 + 2j, aim=-80, edge=1, slide=4, twist=.6, off_hand=-16 + 9j,
                                                   limp=.2)
HIDDEN = reactions.flat(Spearman, READY).but(aim=-2, lean=87, off_hand=12 + 1j)
FLUNG = STRUCK.but(hip=-4 - 23j, lean=-56, tilt=-66, near_foot=4 - 7j, far_foot=13 - 15j, hand=4 - 10j,
                   off_hand=12 - 7j, near_toe=20, let_go=1, rest=2 - 46j, aim=-110, behind=True)
LYING = Pose(-4 - 4j, 19 + 0j, 15, hand=-11 + 2j, off_hand=12 - 2j, aim=-180, lean=-84, tilt=-90, near_toe=-65,
             far_toe=-10, off_aim=-90, let_go=1, rest=-6 - 2j, face="dead", behind=True)


def jab(kind: Table) -> dict[str, Clip]:
    """Tall: he rears on one leg, sighting down the shaft over his buckler, and then runs all of it out."""
    drawn = READY.but(hip=-7 - 22j, lean=-8, hand=-12 - 5j, elbow=-1, aim=9, slide=11, both=0, off_hand=12 + 12j,
                      far_foot=6 - 3j, behind=True, flex=3)
    taut = drawn.but(hip=-11 - 22j, lean=-18, hand=-15 - 4j, aim=9, slide=8, far_foot=2 - 7j, far_toe=40, flex=0,
                     off_hand=17 + 8j, face="shout")
    loosed = READY.but(hip=-1 - 19j, lean=16, hand=0 + 4j, aim=4, slide=0, twist=.5, both=0, far_foot=17 - 4j,
                       far_toe=-20, off_hand=12 + 9j, face="shout")
    out = READY.but(hip=7 - 16j, near_foot=-11, far_foot=24, near_toe=45, lean=36, twist=1, hand=15 + 1j, aim=0,
                    slide=9, both=0, off_hand=6 + 11j, face="shout", speed=4 + 0j)
    strike = planted(kind["jab"], [out, out.plus(flex=-3, slide=1), out.plus(flex=3, slide=1, hip=1j, hand=-1j)])
    spent = strike[-1].but(speed=0j, face="", flex=0)
    quivering = [spent.but(flex=flex, aim=index) for index, flex in enumerate((-4, 3, -1.5))]
    return attack(kind, "jab",
                  play(READY, (READY.plus(hip=2 + 1j, hand=4, lean=5), 1, even), (drawn, 3, settle), (taut, 7, smooth),
                       (loosed, 1, even)),
                  strike,
                  quivering + play(spent.but(aim=2), (READY.but(far_foot=spent.far_foot, hand=-10 + 10j), 4, smooth),
                                   (READY, 2, smooth)))


def trip(kind: Table) -> dict[str, Clip]:
    """Low: the spear wheels over his head to the floor behind him, and he drops on to one heel."""
    wheeled = READY.but(hip=-3 - 23j, lean=-6, hand=-6 - 10j, aim=-105, elbow=-1, both=0, off_hand=13 + 8j, slide=6,
                        flex=7, behind=True)
    low = wheeled.but(hip=-8 - 11j, near_foot=-12, far_foot=14, far_toe=-40, lean=22, hand=-14 + 6j, aim=-194, slide=8,
                      off_hand=13 + 9j, flex=0)
    wound = low.but(hip=-10 - 9j, lean=30, hand=-16 + 5j, aim=-190, flex=4, face="shout")
    passing = wound.but(hip=-3 - 10j, hand=-1 + 13j, aim=14, reach=.4, twist=.5, elbow=1, flex=0, behind=False)
    out = passing.but(hip=6 - 10j, near_foot=-15, far_foot=15, near_toe=70, far_toe=0, lean=50, hand=12 + 10j, aim=2,
                      reach=1, slide=8, twist=1, off_hand=3 + 6j, speed=3 + 0j, gale=.3)
    strike = planted(kind["trip"], [out.but(flex=-4), out, out.but(flex=3, reach=.96), out.but(flex=2, reach=.88)])
    spent = strike[-1].but(reach=.8, aim=7, flex=-3, speed=0j, gale=0, face="", tilt=14)
    return attack(kind, "trip",
                  play(READY, (wheeled, 3, smooth), (low, 3, settle), (wound, 9, smooth)) + [passing],
                  strike,
                  play(strike[-1], (spent, 2, settle), (spent.but(flex=0).plus(hip=-1j, lean=-5), 3, gather),
                       (READY.plus(aim=-8, flex=3), 4, smooth), (READY, 2, smooth)))


def turn(ticks: int) -> Clip:
    """The spear has to go up and over, which is her chance at his back."""
    look = READY.but(glance=True, lean=-2)
    upright = look.but(hip=-1 - 23j, near_foot=-6, far_foot=4, hand=1 + 13j, aim=-84, both=0, off_hand=7 + 9j, flex=6)
    round_about = READY.but(turned=True, hip=-22j, near_foot=-8, far_foot=7, hand=-2 + 13j, aim=-70, flex=-6, spread=10)
    return Clip(play(READY, (look, 2, settle), (upright, 4, smooth))
                + play(round_about, (round_about, 1, even), (READY.but(turned=True, aim=-16), 2, even)), ticks, "ready")


def shuffle(pose: Pose, speed: float) -> Clip:
    """A drilled step: his feet never cross, so the point stays on her."""
    steps = Gait(24, 3, .8, .5).clip(pose, speed)
    return replace(steps, poses=[step.plus(near_foot=-9, far_foot=7).but(aim=pose.aim, flex=step.aim - pose.aim)
                                 for step in steps.poses])


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["spearman"]
    peering = READY.but(hip=-21j, lean=16, aim=10, hand=-7 + 9j)
    return {
        "idle": breathe(IDLE, 96, .8, 12),
        "ready": breathe(READY, 48, 1, 12),
        "walk": Gait(34, 7, .9, .56).clip(MARCH, kind["walk_speed"]),
        "chase": shuffle(READY.but(lean=12, aim=-4), kind["chase_speed"]),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": Gait(30, 4, .8).clip(peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": turn(kind["turn"]),
        **jab(kind),
        **trip(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind),
        "death": reactions.fall_backwards(STRUCK, FLUNG, LYING),
        **reactions.shared(Spearman, READY, THROWN, tuning, KNEELING, HIDDEN),
    }
