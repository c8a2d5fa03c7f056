"""How the chief stands, walks and roars."""
from enemies import chief_attacks, chief_scenes, reactions
from enemies.chief_attacks import READY
from enemies.chief_scenes import PLANTED, STRUCK, THROWN
from enemies.motion import Clip, Gait, breathe, even, play, settle, smooth
from enemies.pose import Pose
from enemies.tuning import Table

KNEELING = Pose(-5 - 19j, -24, 11, hand=2 + 24j, off_hand=20 + 2j, aim=-84, lean=26, tilt=26, near_toe=75, let_go=1,
                rest=26 - 33j, both=1, spread=6, face="hurt")
BOWED = KNEELING.but(tilt=12, hand=-3 + 25j).plus(hip=1j, lean=6, spread=-5)


def notice(ticks: int) -> Clip:
    """He hoists the glaive, and brings it down level with her."""
    hoisted = PLANTED.but(lean=-6, tilt=-10, rest=22 - 47j, aim=-98, hand=6 + 16j, spread=4, face="shout", gale=.4)
    levelled = READY.plus(hip=3j, lean=7, aim=14).but(face="shout")
    return Clip(play(PLANTED, (hoisted, 2, settle), (levelled, 3, smooth), (READY, 2, smooth)), ticks, "idle")


def roar(ticks: int) -> Clip:
    """He curls up for the first three eighths, then bursts open. The game changes his atlas at the burst."""
    curled = READY.but(hip=-2 - 23j, lean=40, tilt=15, hand=-4 + 18j, slide=0, aim=-8, both=0, off_hand=6 + 10j,
                       face="hurt")
    burst = READY.but(hip=1 - 33j, lean=-20, tilt=-15, hand=-28 - 2j, elbow=-1, aim=-124, both=0, off_hand=27 - 8j,
                      face="shout", gale=1, behind=True)
    shaking = [burst.plus(hip=(-1) ** frame * .6, aim=frame % 2 * 3) for frame in range(9)]
    return Clip(play(READY, (curled, 4, settle), (curled.plus(hip=2j, lean=6), 5, even), (burst, 2, settle))
                + shaking + play(burst, (READY, 4, smooth)), ticks, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["chief"]
    peering = READY.plus(hip=1, lean=8, aim=12)
    marching = PLANTED.but(hip=-33j, lean=4, hand=-11 + 24j, rest=24 - 41j, aim=-84, spread=4)
    stalking = READY.but(hip=-31j, lean=13, aim=-13)
    return {
        "idle": breathe(PLANTED, 100, 1.1, 12),
        "ready": breathe(READY, 60, 2.1, 10),
        "walk": Gait(46, 4, 1, pace=3).clip(marching, kind["walk_speed"]),
        "chase": Gait(58, 7, 2.3, .54, pace=2).clip(stalking, kind["chase_speed"]),
        "notice": notice(tuning["enemies"]["notice"]),
        "prowl": Gait(44, 4, 1, pace=3).clip(peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **chief_attacks.clips(kind),
        "roar": roar(kind["roar"]),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"] or 12),
        "stagger": reactions.stagger(READY, THROWN, KNEELING, kind, .9),
        **chief_scenes.clips(),
        "broken": reactions.broken(READY, THROWN, BOWED, tuning["posture"]["broken"]),
        # He never leaves his arena, so these three are never seen.
        **{tag: Clip([READY], 60) for tag in ("hop", "cover", "ring")},
    }
