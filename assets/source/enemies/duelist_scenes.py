"""The duelist's scenes: he plays his flute, rises to meet her, throws off his robe, and is beaten to one knee."""
from math import sin, tau

from enemies.duelist_attacks import READY
from enemies.motion import Clip, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose

IDLE = Pose(-26.4j, -3, 4, hand=-9 + 17j, off_hand=11 + 6j, aim=-108, off_aim=-80, behind=True, face="shut", gale=.12)
STRUCK = READY.but(hip=-4 - 23j, far_foot=9 - 2j, far_toe=-20, lean=-18, tilt=-14, hand=7 + 12j, aim=30,
                   off_hand=12 + 1j, twist=.3, face="hurt", speed=-2 + 0j)
THROWN = STRUCK.but(hand=-12 - 8j, aim=-140, elbow=-1, off_hand=15 - 2j, far_foot=10 - 6j, twist=0, face="shout")
# His sword stands in the floor while he plays.
PLAYING = IDLE.but(hip=-2 - 7j, near_foot=-6, far_foot=6, hand=10 + 2j, off_hand=15 + 3j, off_aim=22, twist=.3,
                   let_go=1, rest=29 - 27j, aim=90, holding="flute", gale=.36)
BEATEN = READY.but(hip=-5 - 13j, near_foot=-19, far_foot=7, near_toe=80, far_toe=0, lean=21, tilt=15, hand=-4 + 17j,
                   off_hand=16 - 1j, off_aim=20, twist=0, let_go=1, rest=18 - 26j, aim=90, face="bowed", gale=0)


def waiting() -> Clip:
    """He sways with the tune, his fingers move on the holes, and the wind comes and goes."""
    def at(frame: int) -> Pose:
        phase = tau * frame / 20
        return PLAYING.plus(lean=4 * sin(phase), gale=.2 * sin(phase + 1), hand=-1j * (frame % 5 < 2),
                            off_aim=3 * sin(phase - .8))
    return Clip([at(frame) for frame in range(20)], 120)


def entrance() -> Clip:
    """He puts the flute away, spins up, plucks his sword from the floor, whirls it, and is a crane at tick 60."""
    lowered = PLAYING.but(hand=5 + 11j, off_hand=11 + 9j, off_aim=-35, face="keen", gale=.3)
    bowed = lowered.but(lean=15, off_hand=3 + 11j, off_aim=10, holding="")
    rising = bowed.but(hip=0 - 15j, near_foot=-5, far_foot=7, near_toe=50, lean=14, hand=-12 + 9j, off_hand=14 + 6j,
                       gale=.8)
    reaching = READY.but(hip=6 - 21j, near_foot=-6, far_foot=15, near_toe=35, far_toe=0, lean=24, hand=16 + 6j, aim=90,
                         let_go=1, rest=PLAYING.rest, face="keen", gale=.5)
    drawn = reaching.but(hip=2 - 25j, lean=0, hand=15 - 6j, aim=110, let_go=0, far_foot=10)
    whirling = [drawn.but(aim=190 + 85 * frame, hand=14 + 3j - 4 * 1j ** frame, gale=.7)
                .plus(hip=-.6 * frame + .5j * frame, lean=(0, -6, 6, 12)[frame % 4]) for frame in range(6)]
    coiled = READY.but(hip=-2 - 16j, near_foot=-3, far_foot=8, far_toe=40, lean=26, tilt=12, hand=7 + 11j, aim=-30,
                       off_hand=1 + 9j, off_aim=160, twist=.5, face="shut", gale=.2)
    crane = READY.but(hip=-1 - 28j, near_foot=-2, far_foot=5 - 17j, near_toe=35, far_toe=80, lean=-3, hand=-18 - 4j,
                      aim=-152, off_hand=18 - 6j, off_aim=50, twist=0, face="keen", gale=.5)
    poses = play(PLAYING, (lowered, 3, smooth), (bowed, 2, smooth))
    poses += [rising, rising.plus(hip=-5j, lean=-10).but(glance=True), rising.plus(hip=2 - 8j, lean=-6)]
    poses += play(poses[-1], (reaching, 2, smooth), (drawn, 2, gather)) + whirling
    poses += play(coiled.plus(hip=-3j, lean=-10, aim=-20), (coiled, 2, settle))
    poses += play(crane, (crane.plus(hip=-1j, hand=-2j, off_hand=-2j, aim=8), 1, even),
                  (crane.but(gale=.25), 5, settle), (IDLE, 4, smooth))
    return Clip(poses, 90, "waiting")


def unbind() -> Clip:
    """He hunches for the first three eighths, then flings his arms wide. The game changes his atlas there."""
    hunched = READY.but(hip=-3 - 17j, near_foot=-11, far_foot=9, far_toe=0, lean=36, tilt=15, hand=2 + 15j, aim=20,
                        off_hand=3 + 3j, off_aim=-150, twist=.3, face="bowed")
    straining = [hunched.plus(hip=frame * .6j + frame % 2, lean=frame * 2, gale=frame * .14) for frame in range(5)]
    flung = READY.but(hip=1 - 26j, near_foot=-11, far_foot=10, near_toe=40, lean=-14, tilt=-15, hand=-18 + 3j, aim=160,
                      off_hand=16 - 9j, off_aim=-50, twist=0, face="shout", gale=1.3)
    glaring = flung.but(hip=-23j, near_toe=0, lean=4, tilt=0, hand=-15 + 10j, aim=150, off_hand=17 + 5j, off_aim=-10,
                        face="keen", gale=.9)
    return Clip(play(READY, (hunched, 4, settle)) + straining
                + play(flung, (flung.plus(hip=-1j, lean=-5), 1, even), (flung, 5, settle), (glaring, 5, smooth),
                       (READY.but(hand=4 + 15j, aim=50, twist=.5, off_hand=2 + 9j, gale=.5), 2, gather),
                       (READY, 2, settle)), 70, "ready")


def death() -> Clip:
    """His sword spins away and sticks in the floor. He stumbles to it, and sinks to one knee with a hand on it."""
    arched = THROWN.but(hip=-9 - 25j, lean=-28, tilt=-30, hand=-15 - 4j, near_foot=-12, far_foot=5 - 7j, gale=.9,
                        let_go=1, rest=2 - 66j, aim=-20)
    swaying = BEATEN.but(hip=-13 - 23j, near_foot=-19, far_foot=-4, near_toe=0, lean=-4, tilt=0, hand=4 + 8j,
                         off_hand=10 + 12j, face="hurt", rest=13 - 68j, aim=250, gale=.3)
    stuck = swaying.but(hip=-11 - 21j, lean=20, tilt=12, rest=BEATEN.rest, aim=450)
    reaching = stuck.but(hip=-6 - 22j, far_foot=7, near_toe=40, lean=14, tilt=0, off_hand=17 + 8j, face="")
    stumbling = [pose.plus(aim=lash, rest=-lash * .4)
                 for pose, lash in zip(play(stuck, (reaching, 5, smooth)), (-9, 7, -5, 3, -1))]
    dropped = BEATEN.but(hip=-5 - 12j, lean=26, off_hand=15 - 2j, face="bowed", aim=450, gale=.3)
    return Clip(play(STRUCK, (STRUCK, 1, even), (arched, 4, settle), (swaying, 4, even), (stuck, 3, gather))
                + stumbling + play(reaching, (dropped, 4, gather), (dropped.plus(lean=4, gale=-.3), 2, settle),
                                   (BEATEN.but(aim=450).plus(hip=.7j), 7, smooth)), 100, "ready")


def clips() -> dict[str, Clip]:
    return {"waiting": waiting(), "entrance": entrance(), "unbind": unbind(),
            "death": death(), "kneeling": breathe(BEATEN, 130, 1, 14)}
