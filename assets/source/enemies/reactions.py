"""What every bandit does in much the same way, built from his own poses."""
from collections.abc import Sequence
from math import sin, tau

from enemies.motion import Clip, breathe, even, gather, play, reel, settle, smooth, with_dust
from enemies.pose import Pose
from enemies.puppet import Puppet
from enemies.tuning import Table


def notice(idle: Pose, ready: Pose, ticks: int) -> Clip:
    """He shrinks, starts clean off the floor, and lands on guard."""
    start = idle.towards(ready, .5).but(lean=-12, tilt=-12, face="shout", near_toe=35, far_toe=25, gale=.5,
                                        hip=idle.hip - 1 - 4j).plus(near_foot=-2j, far_foot=-3j, off_hand=2 - 7j,
                                                                    hand=-2 - 4j)
    shrunk, landed = idle.plus(hip=3j, lean=6, crane=2j), ready.plus(hip=3j, lean=10).but(face="shout")
    top = start.plus(hip=-2j, near_foot=-3j, far_foot=-3j)
    return Clip([shrunk, start.but(squash=-.1)] + play(start, (top, 2, settle), (landed, 2, gather))
                + [landed.but(squash=.08)] + play(landed, (ready, 3, smooth)), ticks, "idle")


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


def whiplash(struck: Pose) -> list[Pose]:
    """The blow drives his chest back and leaves his head behind. Then the head snaps after it."""
    return [struck.plus(tilt=40, crane=1, hip=-1).but(squash=-.08),
            struck.plus(lean=-13, tilt=-20, crane=-1, hip=-2, aim=-22, hand=-2j, off_hand=-4j, far_foot=-3j, gale=.4),
            struck.plus(lean=-9, tilt=-12, hip=-2 + 1j, aim=-26, hand=-1j, off_hand=-5j, far_foot=-1j, gale=.4)]


def hurt(ready: Pose, struck: Pose, ticks: int) -> Clip:
    doubled = ready.but(face="hurt", tilt=15).plus(hip=-3 + 3j, lean=16, aim=14, crane=1 + 1j)
    poses = whiplash(struck)
    return Clip(poses + play(poses[-1], (doubled, 2, smooth), (ready, 3, smooth)), ticks, "ready")


def stagger(ready: Pose, thrown: Pose, dazed: Pose, kind: Table, sway: float = 1.4) -> Clip:
    """He teeters on one heel, drops and reels. He stays open until the last four frames, which warn her."""
    poses = whiplash(thrown)
    teetering = poses[-1].plus(lean=-4, off_hand=-3 + 9j, far_foot=2 - 3j, aim=-8)
    dropped = dazed.plus(hip=2j, lean=9, tilt=12)
    poses += play(poses[-1], (teetering, 2, smooth), (dropped, 3, gather), (dazed, 1, even)) + reel(dazed, sway, 9)
    return Clip(poses + play(dazed, (ready, 4, smooth)), kind["stagger"], "ready")


def fall_backwards(struck: Pose, flung: Pose, lying: Pose) -> Clip:
    """Off his feet, down on his shoulders, one bounce, and the heels drop last."""
    landed = lying.but(lean=-104, tilt=-84, face="hurt").plus(hip=1 - 5j, near_foot=-6 - 17j, far_foot=-10 - 22j,
                                                              hand=4 - 8j, off_hand=-9j, rest=3 - 2j, aim=14)
    bounced = lying.but(lean=-68, tilt=-50, face="hurt").plus(hip=-5j, near_foot=-1 - 10j, far_foot=-3 - 15j, hand=-5j,
                                                              off_hand=-7j, rest=1 - 4j, aim=-16)
    down = lying.plus(near_foot=-5j, far_foot=-9j, off_hand=-8j)
    poses = whiplash(struck)[:2]
    poses += play(poses[-1], (flung, 4, settle), (landed, 4, gather)) + [landed.but(squash=.25)]
    impact = len(poses) - 1
    poses += play(landed, (bounced, 3, settle), (down, 2, gather), (lying.plus(off_hand=-7j, limp=.45), 2, gather),
                  (lying.but(limp=1), 6, smooth))
    return Clip(with_dust(poses, impact, lying.hip.real - 4, 8), 60, "ready")


def disarmed(poses: Sequence[Pose], flight: int, height: float, bounce: float) -> list[Pose]:
    """The weapon flies on a curve of its own for `flight` frames, to where the last pose has it. There it rattles."""
    start, end = poses[0].hip - 10j + poses[0].hand, poses[-1]
    out = [poses[0]]
    for frame, pose in enumerate(poses[1:], 1):
        share, rattle = min(1, frame / flight), max(0, frame - flight)
        fading = max(0, 1 - rattle / 7)
        lift = 4 * height * share * (1 - share) + bounce * abs(sin(rattle * tau / 8)) * fading
        aim = poses[0].aim + (end.aim - poses[0].aim) * share + 9 * sin(rattle * tau / 3) * fading
        out.append(pose.but(let_go=1, rest=start + (end.rest - start) * share - 1j * lift, aim=aim, edge=end.edge,
                            slide=end.slide, behind=True))
    return out


def kneeling(puppet: type[Puppet], ready: Pose) -> Pose:
    """Down on one knee, with his head hung and his weapon trailing on the floor."""
    leg, arm = puppet.leg_bone, puppet.arm_bone
    return ready.but(hip=complex(-3, -leg - 1.5), near_foot=-leg * 1.55, far_foot=leg * .7, near_toe=80, far_toe=0,
                     lean=32, tilt=8, crane=2 + 2j, hand=arm * (-.9 + 2j), off_hand=arm * (.4 + 1.4j), aim=-192,
                     edge=-1, elbow=1, both=0, twist=.1, face="hurt")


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
    stirring = knelt.but(tilt=0, crane=0j, face="").plus(lean=-8)
    poses = whiplash(thrown)
    poses += play(poses[-1], (knelt.plus(hip=1j, lean=12), 2, gather), (knelt, 1, even)) + panting * 3
    return Clip(poses + play(knelt, (stirring, 1, even), (ready, 3, smooth)), ticks, "ready")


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
