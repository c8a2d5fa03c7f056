"""The swordsman: known by the long tails of his orange headband, and a broad sabre."""
from collections.abc import Sequence

from enemies import reactions
from enemies.motion import Clip, Gait, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.puppet import Held, Puppet
from enemies.shapes import Cell
from enemies.strands import Chain, Strand
from enemies.tuning import Table, attack, planted
from figures.rig import finish


class Swordsman(Puppet):
    head = """
        ..122......
        ..1231.....
        ...kl......
        ..122232...
        .12222332..
        .1kkklllm..
        .qqkkklll..
        .11xy00y0..
        .1xyyE0yyy.
        ..xx22333..
        ..x123343..
        ..xx12232..
        ...xx122..."""
    chin = 4 + 11j
    faces = {"shout": ("EE0E yE0y", 4 + 7j), "hurt": ("yyxy x00y", 4 + 7j), "dead": ("yyyy yxxy", 4 + 7j)}
    torso = """
        ..stuxyu...
        .sttukxyku.
        ssttutkyCku
        ssttuttkyku
        sstttutkxku
        .sstttutkt.
        .ssttutktt.
        .1ssttkttt.
        .pqkkkllk..
        .pqqkkkkq..
        .1sstpkst..
        .1sstpqst.."""
    sleeve, cuff, trousers, boots, skirt, trim = "xyC", "stu", "opq", "1st", "stu", "k"
    hem, bulk, shoulders, arm_bone = 7.5, 1.08, 3.5, 7.2
    glint = 20 - 2j
    strands = (Strand(-3 - 5j, 20, 178, 122, flutter=34, on_head=True),
               Strand(-3 - 5j, 15, 148, 104, flutter=28, phase=.3, on_head=True))

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        for chain, colours in zip(reversed(chains), ("qk", "kl")):
            c.fill(c.line(*(chain[:-1] + 1j)), colours[0])
            c.fill(c.line(*chain), colours[1])
        finish(c)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        c.fill(c.line(*held.all(-4, 2)), "h")
        c.dot(held(-5), "l")
        c.fill(c.polygon(held.all(3 - 1j, 13 - 1.4j, 18 - 3.4j, 24 - 4.5j, 22, 16 + 2.2j, 3 + 1j)), "u")
        c.fill(c.line(*held.all(4, 15 + .8j, 20 - 1j)), "v")
        c.fill(c.line(*held.all(3 + 1j, 16 + 2.2j, 22, 24 - 4.5j)), "w")
        c.fill(c.line(*held.all(2.5 - 2.5j, 2.5 + 2.5j)), "r")


IDLE = Pose(-22.4j, -5, 5, hand=-7 + 15j, off_hand=6 + 14j, aim=-212, edge=-1)
STROLL = IDLE.but(hip=-21.3j, hand=-6 + 16j, aim=-202, off_hand=4 + 14j, lean=3)
READY = Pose(-19j, -10, 9, hand=6 + 12j, off_hand=-12 + 8j, aim=-32, lean=13, twist=.7)
CHARGE = READY.but(hip=2 - 19.5j, lean=30, hand=-14 + 7j, aim=172, edge=-1, off_hand=5 + 9j, twist=0)
STRUCK = READY.but(hip=-3 - 20j, far_foot=9 - 3j, far_toe=-30, lean=-24, tilt=-24, hand=-13 + 9j, aim=-100,
                   off_hand=13 + 4j, face="hurt", speed=-2 + 0j, twist=0)
THROWN = STRUCK.but(hand=-12 - 7j, aim=-150, elbow=-1, off_hand=13 - 3j, far_foot=9 - 6j, face="shout")
DAZED = READY.but(hip=-4 - 16j, far_foot=6, lean=36, tilt=30, hand=-7 + 15j, aim=-200, edge=-1, off_hand=5 + 16j,
                  twist=.1, face="hurt")
FLUNG = STRUCK.but(hip=-4 - 22j, lean=-56, tilt=-66, near_foot=4 - 7j, far_foot=13 - 15j, hand=4 - 10j,
                   off_hand=12 - 7j, near_toe=20, let_go=1, rest=-20 - 40j, aim=-250)
LYING = Pose(-4 - 4j, 15 + 0j, 11, hand=-11 + 2j, off_hand=10 - 1j, aim=-534, lean=-90, tilt=-90, near_toe=-65,
             far_toe=-10, let_go=1, rest=-33 - 2j, face="dead", behind=True, edge=-1)


def slash(kind: Table) -> dict[str, Clip]:
    dip = READY.plus(hip=1 + 2j, lean=8).but(hand=-7 + 7j, aim=-95, twist=.2)
    raised = READY.but(hip=-4 - 20j, lean=-12, hand=-9 - 9j, aim=-140, elbow=-1, off_hand=15 + 3j, far_toe=-20,
                       twist=0)
    coiled = raised.but(hip=-5 - 19j, lean=-18, hand=-12 - 8j, aim=-172, far_foot=6 - 5j, far_toe=10, face="shout")
    loosed = coiled.but(hip=-1 - 20j, lean=6, hand=-2 - 12j, aim=-125, twist=.4, far_foot=12 - 4j, far_toe=-20)
    cut = READY.but(hip=-17j, lean=24, near_foot=-10, far_foot=18, near_toe=40, twist=1, hand=9 + 8j,
                    aim=8, off_hand=-13 + 4j, face="shout", speed=2 + 0j)
    through = cut.but(hip=1 - 15j, lean=40, tilt=10, hand=5 + 14j, aim=28,
                      off_hand=-13 - 1j)
    strike = planted(kind["slash"], play(cut, (cut, 1, even), (through, 2, settle)))
    spent = strike[-1].but(hip=1 - 14j, lean=45, hand=1 + 14j, aim=18, speed=0j, face="", tilt=14)
    return attack(kind, "slash",
                  play(READY, (dip, 1, even), (raised, 4, smooth), (coiled, 4, smooth), (loosed, 1, even)),
                  strike,
                  play(strike[-1], (spent, 2, settle), (spent.plus(hip=-1j, lean=-4), 2, gather),
                       (READY.but(far_foot=spent.far_foot, twist=.8).plus(hip=1 - 1j), 3, smooth), (READY, 2, smooth)))


def riposte(kind: Table) -> dict[str, Clip]:
    """A wall: the sabre stands before him with his palm behind it. Then it drops level and shoots out."""
    guard = READY.but(hip=-2 - 18j, near_foot=-14, far_foot=9, lean=0, hand=16 + 9j, aim=-90, twist=1, off_hand=13 - 4j)
    braced = guard.plus(hip=-2 + 2j, lean=-6, aim=-9).but(face="shout")
    levelled = braced.but(hand=3 + 8j, aim=-24, twist=.4, off_hand=8 + 2j, far_foot=12 - 3j, far_toe=-20)
    thrust = READY.but(hip=3 - 15j, lean=36, near_foot=-12, far_foot=20, near_toe=50, twist=1, hand=14 + 2j, aim=2,
                       off_hand=-15 - 3j, face="shout", speed=3 + 0j)
    strike = planted(kind["riposte"], [thrust, thrust.plus(hip=1j, lean=4), thrust.plus(hip=1j, lean=6, aim=3)])
    spent = strike[-1].but(speed=0j, face="", hand=12 + 6j, aim=12)
    return attack(kind, "riposte",
                  play(guard, (guard.plus(hand=-2j, aim=-8), 1, even), (guard, 2, settle), (braced, 8, smooth),
                       (levelled, 1, even)),
                  strike,
                  play(strike[-1], (spent, 2, settle), (READY.but(far_foot=spent.far_foot), 3, smooth),
                       (READY, 2, smooth)))


def kick(kind: Table) -> dict[str, Clip]:
    """A crane: the sabre goes out of the way behind him, and one knee comes up to his chest."""
    dip = READY.plus(hip=-1 + 3j, lean=10).but(hand=-6 + 12j, aim=-170, twist=.2, far_foot=-2)
    crane = dip.but(hip=-3 - 22j, near_foot=6 - 14j, near_toe=45, lean=-8, hand=-14 + 5j, aim=-200, edge=-1,
                    off_hand=14 - 3j, twist=0)
    loaded = crane.but(hip=-5 - 21j, near_foot=4 - 18j, near_toe=-30, lean=-30, hand=-13 + 8j, aim=-210,
                       off_hand=14 - 7j, face="shout")
    out = loaded.but(hip=9 - 21j, far_foot=1, far_toe=40, near_foot=30 - 18j, near_toe=-80, lean=-45, tilt=-8,
                     hand=-10 + 10j, aim=-200, off_hand=10 - 7j, speed=2.5 + 0j)
    folded = out.but(hip=1 - 21j, far_foot=-5, far_toe=0, near_foot=11 - 11j, near_toe=10, lean=-16, tilt=0, face="",
                     off_hand=12 + 3j, speed=0j)
    stamped = READY.but(hip=1 - 17j, near_foot=10, far_foot=-5, lean=30, tilt=14, hand=-8 + 13j, aim=-190, edge=-1,
                        twist=.2, off_hand=4 + 12j)
    return attack(kind, "kick",
                  play(READY, (dip, 2, settle), (crane, 3, settle), (loaded, 6, smooth),
                       (loaded.plus(hip=6, near_foot=10), 1, even)),
                  [out, out.plus(far_foot=-3, lean=-4, near_foot=-1j), out.plus(far_foot=-6, lean=-2)],
                  play(out.plus(far_foot=-6), (folded, 2, settle), (stamped, 2, gather),
                       (stamped.plus(hip=-1j, lean=-4), 2, smooth), (READY, 4, smooth)))


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["swordsman"]
    peering = READY.but(hip=2 - 19j, lean=24, off_hand=8 - 6j, hand=-10 + 12j, aim=30, twist=0)
    return {
        "idle": breathe(IDLE, 84),
        "ready": breathe(READY, 44, 1.3),
        "walk": Gait(32, 3, .7, swing=4).clip(STROLL, kind["walk_speed"]),
        "chase": Gait(62, 9, 1.3, .36, swing=7, pace=2).clip(CHARGE, kind["chase_speed"]),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": Gait(30, 4, .8).clip(peering.but(hip=-19j), kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **slash(kind),
        **riposte(kind),
        **kick(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind),
        "death": reactions.fall_backwards(STRUCK, FLUNG, LYING),
        **reactions.shared(Swordsman, READY, THROWN, tuning),
    }
