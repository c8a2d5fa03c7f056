"""What every bandit does in much the same way, built from his own poses."""
from math import sin, tau

from enemies.motion import Clip, breathe, even, gather, play, reel, settle, smooth
from enemies.pose import Pose
from enemies.puppet import Puppet
from enemies.tuning import Table


def notice(idle: Pose, ready: Pose, ticks: int) -> Clip:
    """He shrinks, starts clean off the floor, and lands on guard."""
    start = idle.towards(ready, .5).but(lean=-12, tilt=-12, face="shout", near_toe=35, far_toe=25, gale=.5,
                                        hip=idle.hip - 1 - 4j).plus(near_foot=-2j, far_foot=-3j, off_hand=2 - 7j,
                                                                    hand=-2 - 4j)
    return Clip(play(idle, (idle.plus(hip=2j, lean=4), 1, even), (start, 2, settle),
                     (ready.plus(hip=3j, lean=8).but(face="shout"), 2, gather), (ready, 2, smooth)), ticks, "idle")


def search(peering: Pose, ticks: int) -> Clip:
    """The pause in a search: he cranes forwards, then whips round to look behind."""
    back = peering.but(glance=True, lean=-5).plus(hip=-4 - 1j)
    return Clip(play(peering, (peering.plus(hip=2 + 1j, lean=9), 4, settle), (back, 2, settle),
                     (back.plus(lean=-3), 3, smooth)), ticks / 4, "ready")


def turn(ready: Pose, ticks: int) -> Clip:
    """A look behind, and a step that brings his feet together. The game turns him round when it ends."""
    look = ready.but(glance=True, lean=-3)
    gathered = look.but(far_foot=ready.far_foot * .3, twist=.5).plus(hip=-2 - 1j, off_hand=-5, hand=3)
    return Clip(play(ready, (look, 1, even), (gathered, 2, smooth)), ticks, "ready")


def hurt(ready: Pose, struck: Pose, ticks: int) -> Clip:
    doubled = ready.but(face="hurt", tilt=16).plus(hip=-2 + 2j, lean=12, aim=20)
    return Clip(play(struck, (struck, 1, even), (struck.plus(lean=-6, hip=-1, aim=-10), 1, even), (doubled, 2, smooth),
                     (ready, 2, smooth)), ticks, "ready")


def stagger(ready: Pose, thrown: Pose, dazed: Pose, kind: Table, sway: float = 1.4) -> Clip:
    """He stays open until the last three frames, which warn her that he is coming round."""
    poses = play(thrown, (thrown, 1, even), (thrown.plus(lean=-7, hip=-2, aim=-14), 2, settle), (dazed, 3, smooth))
    return Clip(poses + reel(dazed, sway, 8) + play(dazed, (ready, 3, smooth)), kind["stagger"], "ready")


def fall_backwards(struck: Pose, flung: Pose, lying: Pose) -> Clip:
    """Off his feet, down on his shoulders, one bounce, and the heels drop last."""
    landed = lying.but(lean=-96, tilt=-84, face="hurt").plus(hip=1 - 3j, near_foot=-4 - 13j, far_foot=-7 - 17j,
                                                             hand=4 - 8j, off_hand=-9j, rest=3 - 2j, aim=14)
    bounced = lying.but(lean=-74, tilt=-60).plus(hip=-2j, near_foot=-1 - 7j, far_foot=-3 - 11j, hand=-3j,
                                                 off_hand=-5j, rest=1 - 4j, aim=-16)
    return Clip(play(struck, (struck, 1, even), (flung, 3, settle), (landed, 3, gather), (bounced, 2, settle),
                     (lying.plus(far_foot=-4j), 2, gather), (lying.but(limp=1), 4, settle)), 48, "ready")


def kneeling(puppet: type[Puppet], ready: Pose) -> Pose:
    """Down on one knee, with his head hung and his weapon trailing on the floor."""
    leg, arm = puppet.leg_bone, puppet.arm_bone
    return ready.but(hip=complex(-3, -leg - 1.5), near_foot=-leg * 1.55, far_foot=leg * .7, near_toe=80, far_toe=0,
                     lean=32, tilt=42, hand=arm * (-.9 + 2j), off_hand=arm * (.4 + 1.4j), aim=-192, edge=-1, elbow=1,
                     both=0, twist=.1, face="hurt")


def flat(puppet: type[Puppet], ready: Pose) -> Pose:
    """On his belly, with his chin up to watch her."""
    leg, depth = puppet.leg_bone, puppet.bulk * 5
    return ready.but(hip=complex(-5, -depth), near_foot=-4 - leg * 1.9, far_foot=-2 - leg * 1.8 - 4j, near_toe=100,
                     far_toe=120, lean=78, tilt=0, hand=complex(5, depth), off_hand=complex(10, depth), aim=-4, elbow=1,
                     both=0, twist=.6, limp=.45)


def broken(ready: Pose, thrown: Pose, knelt: Pose, ticks: int) -> Clip:
    """His guard flies open, and he drops and pants. Only the last three frames rise."""
    panting = [knelt.plus(hip=.8j * sin(phase), lean=5 * sin(phase), tilt=8 * sin(phase - 1), hand=-1j * sin(phase))
               for phase in (tau * frame / 6 for frame in range(6))]
    stirring = knelt.but(tilt=0, face="").plus(lean=-8)
    return Clip(play(thrown, (thrown, 1, even), (thrown.plus(lean=-9, hip=-2, aim=-14), 2, settle),
                     (knelt.plus(hip=1j, lean=12), 2, gather), (knelt, 1, even)) + panting * 3
                + play(knelt, (stirring, 1, even), (ready, 3, smooth)), ticks, "ready")


def hop(puppet: type[Puppet], ready: Pose) -> Clip:
    """Rising, top and falling, which the game picks by his vertical speed."""
    leg = puppet.leg_bone
    rising = ready.but(hip=-2.3j * leg, near_foot=-.7 * leg, far_foot=leg * (.7 - .9j), near_toe=70, far_toe=35,
                       lean=10, tilt=-12, speed=1.5 - 5j).plus(hand=-2j, off_hand=-5j)
    top = rising.but(hip=-2.1j * leg, near_foot=leg * (-.6 - .9j), far_foot=leg * (.6 - 1j), near_toe=50, lean=20,
                     tilt=0, speed=1.5 + 0j)
    falling = top.but(hip=-2.2j * leg, near_foot=leg * (-.7 - .5j), far_foot=leg * (.6 - .1j), far_toe=15, lean=6,
                      tilt=12, speed=1.5 + 4j, gale=.5).plus(hand=-2j, off_hand=-4j, aim=-10)
    return Clip([rising, top, falling], 36, "ready")


def ring(ready: Pose, ticks: int) -> Clip:
    """He hauls back and hammers the bell. The blow lands in the last two frames, as it begins to sound."""
    hauled = ready.but(lean=-14, tilt=-12, hand=-10 - 7j, aim=-150, elbow=-1, both=0, off_hand=14 + 1j, twist=0,
                       far_toe=-20).plus(hip=-3 - 1j)
    taut = hauled.but(face="shout").plus(hip=-2, lean=-7, hand=-2, aim=-22, far_foot=-2 - 4j)
    blow = ready.but(lean=16, tilt=-10, hand=11 + 1j, aim=-48, elbow=1, both=0, off_hand=-11 + 7j, twist=1, near_toe=40,
                     face="shout").plus(hip=2 - 1j, far_foot=3)
    return Clip(play(ready, (ready.plus(hip=2j, lean=6), 2, smooth), (hauled, 5, smooth), (taut, 6, settle),
                     (blow, 2, gather), (blow.plus(hand=-1, aim=-12), 1, even)), ticks, "ready")


def shared(puppet: type[Puppet], ready: Pose, thrown: Pose, tuning: Table, knelt: Pose | None = None,
           hidden: Pose | None = None) -> dict[str, Clip]:
    """`broken`, `hop`, `cover` and `ring`. One whose gear does not suit `kneeling` or `flat` gives his own poses."""
    return {"broken": broken(ready, thrown, knelt or kneeling(puppet, ready), tuning["posture"]["broken"]),
            "hop": hop(puppet, ready),
            "cover": breathe(hidden or flat(puppet, ready), 48, .6, 6),
            "ring": ring(ready, tuning["enemies"]["ringing"])}
