"""The swordsman: known by the long tails of his orange headband, and a broad sabre."""
from collections.abc import Sequence
from dataclasses import replace

from enemies import reactions
from enemies.motion import (Clip, Gait, Wave, breathe, even, gather, joined, overshoot, play, settle, smooth, swaying,
                            tremble, waved, with_dust)
from enemies.pose import Pose
from enemies.puppet import Held, Puppet
from enemies.shapes import Cell
from enemies.strands import Chain, Strand
from enemies.tuning import Table, attack, planted
from figures.rig import finish


class Swordsman(Puppet):
    head = """
        ..233.......
        ..1243......
        ...kl.......
        ..1223443...
        .12222334...
        .qkklllmml..
        .qkkkkllll..
        .11nx000n0..
        .1xxyyE0yy..
        .1yxyyyyyyC.
        ..1xyy1111..
        ..1xxy1yyx..
        ...1xxx11..."""
    chin = 4 + 11j
    faces = {"shout": ("E0 .. 1111 1EEg .1gg", 6 + 8j), "hurt": ("yyx 00x ... 111 1EE", 6 + 7j),
             "dead": ("yyy xxy", 6 + 7j)}
    torso = """
        ..stuxyu...
        .sttuvxyCu.
        sstuuvxyCyu
        sstuuuvxyyu
        ssttuuvxyxu
        .sttuuuvxu.
        .ssttuuutt.
        .1sstttttt.
        .qkkllllk..
        .qqkkkkll..
        .1sstttst..
        .1sstttst.."""
    sleeve, cuff, trousers, boots, skirt, trim = "xyC", "stu", "opq", "1st", "stu", "v"
    shin_wraps = "uvv"
    hem, bulk, shoulders, arm_bone = 6.5, 1.08, 3.5, 7.6
    glint, smear_span = 20 - 2j, (7, 24)
    strands = (Strand(-3 - 5j, 23, 182, 128, damping=.15, flutter=36, on_head=True),
               Strand(-3 - 5j, 17, 152, 108, damping=.15, flutter=30, phase=.3, on_head=True),
               Strand(-4 + 9j, 14, 135, 100, give=38, damping=.15, flutter=22, phase=.6))  # the end of his sash

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        for chain, colours in zip(reversed(chains), ("qk", "qk", "kl")):
            c.fill(c.line(*(chain[:-1] + 1j)) | c.line(*(chain[4:-2] + 1 + 1j)), colours[0])
            c.fill(c.line(*chain), colours[1])
        finish(c)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        c.fill(c.line(*held.all(-4, 2)), "h")
        c.dot(held(-5), "l")
        c.fill(c.polygon(held.all(3 - 1j, 13 - 1.4j, 18 - 3.4j, 24 - 4.5j, 22, 16 + 2.2j, 3 + 1j)), "u")
        c.fill(c.line(*held.all(4, 15 + .8j, 20 - 1j)), "v")
        c.fill(c.line(*held.all(3 + 1j, 16 + 2.2j, 22, 24 - 4.5j)), "w")
        c.fill(c.line(*held.all(2.5 - 2.5j, 2.5 + 2.5j)), "r")


IDLE = Pose(-22.2j, -6, 6, hand=-9 + 15j, off_hand=8 + 13j, aim=-212, edge=-1, lean=-3)
STROLL = IDLE.but(hip=-20.8j, hand=-7 + 15j, aim=-200, off_hand=4 + 14j)
READY = Pose(-1 - 19j, -13, 10, hand=13 + 9j, off_hand=-13 + 9j, aim=-44, lean=10, twist=.75)
CHARGE = READY.but(hip=2 - 19j, lean=34, hand=-14 + 7j, aim=176, edge=-1, off_hand=5 + 8j, twist=0)
STRUCK = READY.but(hip=-3 - 20j, far_foot=10 - 3j, far_toe=-30, lean=-22, tilt=-24, hand=-14 + 9j, aim=-115,
                   off_hand=14 + 4j, face="hurt", speed=-2 + 0j, twist=0)
THROWN = STRUCK.but(hand=-12 - 7j, aim=-130, elbow=-1, off_hand=13 - 3j, far_foot=10 - 6j, face="shout")
DAZED = READY.but(hip=-4 - 16j, far_foot=7, lean=28, crane=2 + 2j, hand=-11 + 14j, aim=-200, edge=-1,
                  off_hand=7 + 16j, twist=.1, face="hurt")
FLUNG = STRUCK.but(hip=-5 - 28j, lean=-66, tilt=-84, near_foot=4 - 13j, far_foot=14 - 23j, hand=-6 - 11j, elbow=-1,
                   off_hand=9 - 11j, near_toe=30)
LYING = Pose(-4 - 4j, 15 + 0j, 9, hand=-13 + 3j, off_hand=10 - 1j, aim=-620, lean=-90, tilt=-90, near_toe=-65,
             far_toe=-10, let_go=1, rest=-38 - 19j, face="dead", behind=True, edge=-1)


def idle() -> Clip:
    """He is bored and vain: he looks behind him, and then twirls his sabre."""
    resting = IDLE.but(glance=True, lean=3, off_hand=5 + 11j).plus(hip=-2 + 1j, aim=8)
    out = IDLE.but(hip=1 - 21j, hand=13 + 9j, aim=-330, twist=.8, off_hand=-9 + 11j, lean=3)
    twirl = waved(Clip(play(out, (out.plus(aim=-720), 14, even)), 32), Wave("hand", 2j, 2), Wave("hip", .6j, 2, .2))
    shown = out.but(aim=-405, hand=14 + 6j, lean=-6, tilt=-10)
    return joined(breathe(IDLE, 76, 1.3), Clip(play(IDLE, (resting, 3, settle)), 15), breathe(resting, 56, 1, 6),
                  Clip(play(resting, (IDLE.plus(aim=14, hand=-2, hip=1j), 3, smooth), (out, 3, gather)), 24), twirl,
                  Clip(play(out, (shown, 5, overshoot)), 36), Clip(play(shown, (IDLE, 6, smooth)), 30))


def ready() -> Clip:
    """He bounces on his toes, and his point never rests."""
    return swaying(READY, 64, 20, Wave("hip", 2), Wave("hip", 1.5j, 2), Wave("lean", 4, 1, .12),
                   Wave("hand", 1.2j, 2, .15), Wave("aim", 7, 2, .28), Wave("off_hand", 2j, 2, .2))


def slash(kind: Table) -> dict[str, Clip]:
    """He bends back like a bow on one leg, holds it, and throws his whole weight after the blade."""
    dip = READY.plus(hip=1 + 3j, lean=10).but(hand=-10 + 3j, aim=-95, twist=.1, off_hand=9 + 8j)
    raised = READY.but(hip=-4 - 21j, lean=-10, hand=-8 - 12j, aim=-122, elbow=-1, off_hand=16 + 3j, far_toe=-20,
                       twist=0)
    coiled = raised.but(hip=-7 - 20j, lean=-24, hand=-11 - 10j, aim=-158, far_foot=5 - 9j, far_toe=30, off_hand=17 + 0j,
                        face="shout", gale=.3)
    loosed = coiled.but(hip=-1 - 21j, lean=8, hand=-2 - 13j, aim=-135, twist=.4, far_foot=13 - 6j, far_toe=-20,
                        off_hand=9 + 8j)
    falling = loosed.but(hip=1 - 19j, lean=20, hand=10 - 9j, aim=-72, twist=.8, far_foot=17 - 2j, off_hand=-5 + 10j)
    cut = READY.but(hip=1 - 16j, lean=30, near_foot=-11, far_foot=19, near_toe=50, twist=1, hand=10 + 9j, aim=14,
                    off_hand=-13 + 1j, face="shout", speed=3 + 0j)
    through = cut.but(hip=1 - 13j, lean=52, tilt=12, hand=5 + 13j, aim=24, off_hand=-11 - 8j, gale=.4)
    strike = planted(kind["slash"], play(cut, (cut, 1, even), (through, 2, settle)))
    spent = strike[-1].but(hip=1 - 13j, lean=58, hand=3 + 13j, aim=16, speed=0j, face="", tilt=14, gale=0)
    risen = READY.but(far_foot=spent.far_foot, lean=0, aim=-62, hand=13 + 6j).plus(hip=-1 - 2j)
    recover = play(strike[-1], (spent, 2, settle), (spent.plus(hip=-1j, lean=-7, off_hand=8j), 4, smooth),
                   (risen, 5, smooth), (READY, 4, smooth))
    return attack(kind, "slash",
                  play(READY, (dip, 1, even), (raised, 3, settle), (coiled, 4, smooth)) + tremble(coiled, 4)
                  + [loosed, falling], strike, with_dust(recover, 0, 24))


def riposte(kind: Table) -> dict[str, Clip]:
    """A wall: the sabre stands before him with his palm behind it. Then it drops level and shoots out."""
    guard = READY.but(hip=-2 - 18j, near_foot=-14, far_foot=9, lean=0, hand=16 + 9j, aim=-90, twist=1, off_hand=13 - 4j)
    braced = guard.plus(hip=-4 + 3j, lean=-9, aim=-9, hand=2).but(face="shout", gale=.3)
    levelled = braced.but(hand=-6 + 9j, aim=-14, twist=.2, off_hand=14 + 2j, far_foot=12 - 4j, far_toe=-20)
    thrust = READY.but(hip=-2 - 16j, lean=30, near_foot=-8, far_foot=22, near_toe=50, twist=1, hand=16 + 2j, aim=2,
                       off_hand=-15 - 3j, face="shout", speed=3 + 0j)
    strike = planted(kind["riposte"], [thrust, thrust.plus(hip=1j, lean=4), thrust.plus(hip=1j, lean=6, aim=3)])
    spent = strike[-1].but(speed=0j, face="", hand=12 + 6j, aim=12)
    return attack(kind, "riposte",
                  play(guard, (guard.plus(hand=-3j, aim=-14, hip=-2j), 1, even), (guard, 2, settle),
                       (braced, 4, smooth)) + tremble(braced, 4) + play(braced, (levelled, 2, settle)),
                  strike,
                  play(strike[-1], (spent.plus(hip=1 + 1j, lean=6), 1, even), (spent, 3, smooth),
                       (READY.but(far_foot=spent.far_foot).plus(lean=-9, aim=-25), 4, smooth), (READY, 3, smooth)))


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
                  play(READY, (dip, 2, settle), (crane, 4, overshoot), (loaded, 4, smooth)) + tremble(loaded, 4)
                  + [loaded.plus(hip=6, near_foot=10)],
                  [out.but(squash=.07), out.plus(far_foot=-3, lean=-6, near_foot=-2j), out.plus(far_foot=-6, lean=-2)],
                  with_dust(play(out.plus(far_foot=-6), (folded, 3, settle), (stamped.plus(hip=2j, lean=6), 2, gather),
                                 (stamped, 4, smooth), (READY, 6, smooth)), 4, 10, 5))


def death() -> Clip:
    """His sabre spins high, and sticks in the floor after he has landed."""
    fall = reactions.fall_backwards(STRUCK, FLUNG, LYING)
    return replace(fall, poses=reactions.disarmed(fall.poses, 15, 36, 0))


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["swordsman"]
    peering = READY.but(hip=2 - 19j, lean=24, off_hand=9 - 6j, hand=-10 + 12j, aim=30, crane=1, twist=0)
    return {
        "idle": idle(),
        "ready": ready(),
        "walk": waved(Gait(32, 4, 1.4, swing=7).clip(STROLL, kind["walk_speed"]), Wave("hand", -3, 1, .06),
                      Wave("aim", 9, 1, .18), Wave("twist", -.2), Wave("lean", 3, 2, .2)),
        "chase": waved(Gait(62, 11, 2.1, .34, swing=10, pace=2).clip(CHARGE, kind["chase_speed"]),
                       Wave("hand", -2 - 3j), Wave("aim", 13, 1, .14), Wave("twist", -.25), Wave("lean", 5, 2, .45)),
        "notice": reactions.notice(IDLE, READY, tuning["enemies"]["notice"]),
        "prowl": waved(Gait(30, 6, 1.3).clip(peering.but(hip=-18.5j), kind["walk_speed"]), Wave("lean", 5, 2, .2)),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **slash(kind),
        **riposte(kind),
        **kick(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind, 2.2),
        "death": death(),
        **reactions.shared(Swordsman, READY, THROWN, tuning),
    }
