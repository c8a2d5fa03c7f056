"""What every bandit does in much the same way, built from his own poses."""
from enemies.motion import Clip, even, gather, play, reel, settle, smooth
from enemies.pose import Pose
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
