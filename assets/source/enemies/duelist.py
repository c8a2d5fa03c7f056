"""How the duelist stands, glides and vaults."""
from dataclasses import replace
from math import cos, sin, tau

from enemies import duelist_attacks, duelist_scenes, reactions
from enemies.duelist_attacks import READY
from enemies.duelist_scenes import IDLE, STRUCK, THROWN
from enemies.motion import Clip, Gait, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.tuning import Table
from pixels.canvas import heading

GLIDE = READY.but(hip=2 - 23j, lean=22, hand=-15 + 9j, aim=168, off_hand=9 + 5j, off_aim=-70, twist=0, gale=.5)
DAZED = READY.but(hip=-5 - 19j, near_foot=-12, far_foot=7, far_toe=0, lean=26, tilt=14, hand=4 + 16j, aim=30,
                  off_hand=6 - 1j, off_aim=-100, twist=.4, face="hurt")
KNELT = READY.but(hip=-5 - 13j, near_foot=-19, far_foot=7, near_toe=80, far_toe=0, lean=24, tilt=12, hand=5 + 14j,
                  aim=22, off_hand=9 + 9j, off_aim=60, twist=.3, face="hurt")


def notice(ticks: int) -> Clip:
    """He opens his eyes, salutes her with the blade upright, and sweeps it down."""
    salute = IDLE.but(hand=12 + 8j, aim=-90, twist=.8, off_hand=-9 + 10j, behind=False, face="keen", gale=.5)
    drawn = salute.but(hand=5 + 15j, aim=20, twist=.5, gale=.2)
    return Clip(play(IDLE, (drawn, 1, even), (salute, 2, settle), (salute, 3, even),
                     (READY.plus(aim=14, hip=1j), 2, gather), (READY, 2, settle)), ticks, "idle")


def reading() -> Clip:
    """He has seen her rhythm. The blade stands before his face, a gleam runs along it, and his hair lifts."""
    stance = READY.but(hip=-2 - 25j, near_foot=-6, far_foot=5, far_toe=30, hand=13 + 9j, aim=-90, off_aim=-20,
                       holding="gleam", face="keen", gale=.85)
    return Clip([stance.but(spread=7 + 2 * frame, off_hand=10 + 1j - 2.5j * (1 - cos(tau * frame / 12)))
                 .plus(hip=.6j * sin(tau * frame / 12)) for frame in range(12)], 40)


def fencing_step(speed: float) -> Clip:
    """His point stays on her. The game plays this backwards when he gives ground, so no wind may show a direction."""
    clip = Gait(54, 4, 1.1, .45, pace=3).clip(READY.but(hip=-1 - 23.4j, aim=4, hand=14 + 7j, gale=.3), speed)
    return replace(clip, poses=[pose.but(speed=0j) for pose in clip.poses])


def dash() -> Clip:
    """One long, low step that never seems to touch the floor."""
    skimming = GLIDE.but(hip=1 - 18j, lean=48, near_foot=-22 - 5j, far_foot=7 - 4j, near_toe=110, far_toe=50,
                         hand=-16 + 2j, aim=182, speed=5 + 0j, gale=1)
    return Clip(play(GLIDE.plus(hip=5j), (skimming, 2, settle), (skimming.plus(hip=-1j, far_foot=5, lean=-6), 6, even)),
                16, "ready")


def hop() -> Clip:
    """Rising, top and falling, with one knee drawn up and his sleeves spread like a crane's wings."""
    rising = GLIDE.but(hip=-28j, near_foot=-5, far_foot=5 - 14j, near_toe=80, far_toe=60, lean=8, hand=-12 + 13j,
                       aim=140, off_hand=14 - 5j, off_aim=-50, speed=1.5 - 4j, gale=.2)
    top = rising.but(hip=-26j, near_foot=-14 - 9j, near_toe=110, lean=16, hand=-17 + 5j, aim=170, off_hand=18 + 2j,
                     off_aim=0, speed=2 + 0j, gale=.8)
    falling = top.but(near_foot=-5 - 11j, far_foot=6 - 1j, near_toe=70, far_toe=45, lean=2, hand=-17 + 0j, aim=190,
                      off_hand=17 - 2j, speed=1.5 + 4j, gale=1)
    return Clip([rising, *play(rising, (top, 3, smooth), (falling, 3, smooth))], 36, "ready")


def rolled(pose: Pose, degrees: float) -> Pose:
    """The whole figure turned about his waist. Feet are given by their soles, but it is the ankles that turn."""
    turn, waist, ankle = heading(degrees), pose.hip - 3j, -4j
    return pose.but(hip=waist + 3j * turn, near_foot=waist + (pose.near_foot + ankle - waist) * turn - ankle,
                    far_foot=waist + (pose.far_foot + ankle - waist) * turn - ankle, hand=pose.hand * turn,
                    off_hand=pose.off_hand * turn).plus(lean=degrees, tilt=degrees, aim=degrees, off_aim=degrees,
                                                        near_toe=degrees, far_toe=degrees)


def vault() -> Clip:
    """A back-flip with one leg trailing. The game picks the frame by his vertical speed."""
    sprung = READY.but(hip=-27j, near_foot=-3, far_foot=8 - 9j, near_toe=70, far_toe=50, lean=-9, hand=-9 + 13j,
                       aim=130, off_hand=9 - 11j, twist=0)
    split = sprung.but(near_foot=-13 - 5j, far_foot=11 - 14j, hand=-15 + 5j, aim=165, off_hand=16 + 1j, off_aim=0,
                       lean=0)
    landing = READY.but(hip=-25j, near_foot=-6, far_foot=7 - 6j, near_toe=45, far_toe=50, lean=12, hand=-13 + 7j,
                        aim=160, off_hand=15 + 3j, off_aim=0, twist=0, gale=.8)
    shapes = play(sprung, (sprung, 1, even), (split, 3, smooth), (split, 4, even), (landing, 4, smooth))
    turns = (0, -24, -57, -90, -135, -180, -225, -270, -303, -330, -348, -360)
    return Clip([rolled(pose, turn).but(speed=complex(frame / 4 - 1, (frame - 5.5) * .6), gale=min(1.2, frame / 5))
                 for frame, (pose, turn) in enumerate(zip(shapes, turns))], 40, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["duelist"]
    watchful = READY.but(hip=-24.5j, hand=6 + 15j, aim=32, off_hand=-8 + 12j, off_aim=120)
    return {
        "idle": breathe(IDLE, 110, .7, 16),
        "ready": breathe(READY.but(gale=.1), 60, 1.6, 12),
        "walk": Gait(36, 2, .4, pace=2).clip(IDLE.but(hip=-25.4j, face=""), kind["walk_speed"]),
        "chase": fencing_step(kind["chase_speed"]),
        "notice": notice(tuning["enemies"]["notice"]),
        "prowl": Gait(36, 2, .4, pace=2).clip(watchful, kind["walk_speed"]),
        "search": reactions.search(watchful, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        "reading": reading(),
        "dash": dash(),
        "vault": vault(),
        **duelist_attacks.clips(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"] or 12),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind, 1),
        **duelist_scenes.clips(),
        "broken": reactions.broken(READY, THROWN, KNELT, tuning["posture"]["broken"]),
        "hop": hop(),
        # He never hides or runs for a bell, so these two are never seen.
        **{tag: Clip([READY], 60) for tag in ("cover", "ring")},
    }
