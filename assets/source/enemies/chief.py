"""How the chief stands, walks, roars and dies."""
from enemies import chief_attacks, reactions
from enemies.chief_attacks import READY
from enemies.motion import Clip, Gait, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.tuning import Table
from pixels.canvas import heading

PLANTED = Pose(-35j, -10, 9, hand=-9 + 20j, off_hand=20 + 12j, aim=-90, let_go=1, rest=25 - 35j, both=1, spread=12)
STRUCK = READY.but(hip=-5 - 33j, lean=-18, tilt=-22, hand=-22 + 12j, aim=-108, both=0, off_hand=24 + 2j, far_toe=-25,
                   face="hurt", speed=-2 + 0j, behind=True)
THROWN = STRUCK.but(hand=-20 - 9j, aim=-135, elbow=-1, far_foot=14 - 7j, lean=-24, face="shout", behind=True)
KNEELING = Pose(-5 - 19j, -24, 11, hand=2 + 24j, off_hand=20 + 2j, aim=-84, lean=26, tilt=26, near_toe=75, let_go=1,
                rest=26 - 33j, both=1, spread=6, face="hurt")
BOWED = KNEELING.plus(hip=1j, lean=16, tilt=18, spread=-9)


def notice(ticks: int) -> Clip:
    """He hoists the glaive, and brings it down level with her."""
    hoisted = PLANTED.but(lean=-6, tilt=-10, rest=22 - 47j, aim=-98, hand=6 + 16j, spread=4, face="shout", gale=.4)
    levelled = READY.plus(hip=3j, lean=7, aim=14).but(face="shout")
    return Clip(play(PLANTED, (hoisted, 2, settle), (levelled, 3, smooth), (READY, 2, smooth)), ticks, "idle")


def roar(ticks: int) -> Clip:
    """He curls up for the first three eighths, then bursts open. The game changes his atlas at the burst."""
    curled = READY.but(hip=-2 - 23j, lean=40, tilt=34, hand=-4 + 18j, slide=0, aim=-8, both=0, off_hand=6 + 10j,
                       face="hurt")
    burst = READY.but(hip=1 - 33j, lean=-20, tilt=-32, hand=-28 - 2j, elbow=-1, aim=-124, both=0, off_hand=27 - 8j,
                      face="shout", gale=1, behind=True)
    shaking = [burst.plus(hip=(-1) ** frame * .6, tilt=frame % 2 * 4, aim=frame % 2 * 3) for frame in range(9)]
    return Clip(play(READY, (curled, 4, settle), (curled.plus(hip=2j, lean=6), 5, even), (burst, 2, settle))
                + shaking + play(burst, (READY, 4, smooth)), ticks, "ready")


def death() -> Clip:
    """He reels, drives the glaive into the floor, sinks, tries to rise, and falls. The glaive falls last."""
    arched = THROWN.but(hip=-6 - 34j, lean=-32, tilt=-44, off_hand=22 - 14j, far_foot=14, gale=.7)
    propped = PLANTED.but(hip=-4 - 30j, near_foot=-20, far_foot=11, lean=16, tilt=20, hand=3 + 14j, aim=-84,
                          rest=26 - 33j, face="hurt", behind=True)
    kneeling = KNEELING.but(behind=True, hand=4 + 13j)
    defiant = kneeling.but(hip=-4 - 23j, lean=4, tilt=-26, hand=22 + 3j, twist=.5, face="shout", gale=.35)
    slumped = kneeling.but(lean=36, tilt=44, hand=-2 + 27j, spread=-8, face="dead")
    fallen = slumped.but(hip=4 - 8j, lean=88, tilt=84, near_foot=-28, far_foot=-24, far_toe=100, near_toe=110, both=0,
                         hand=14 + 6j, off_hand=20 + 5j, twist=.3, limp=.5, gale=.3)
    still = fallen.but(limp=1, gale=.18)
    butt = still.rest - heading(still.aim) * 33
    toppling = [still.but(aim=aim, rest=butt + heading(aim) * 33 - 3j * (aim > -20))
                for aim in (-82, -77, -67, -51, -28, -1, -7, -1)]
    poses = play(STRUCK, (STRUCK, 1, even), (arched, 4, settle), (propped, 3, smooth), (propped.plus(hip=1j), 1, even),
                 (kneeling, 2, gather), (kneeling.plus(lean=6, hip=1j), 3, settle), (defiant, 5, settle),
                 (slumped, 4, smooth), (fallen, 4, gather), (fallen.plus(hip=-2j, lean=-7, tilt=-12), 1, even),
                 (still, 3, settle))
    return Clip(poses + toppling, 180, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["chief"]
    peering = READY.plus(hip=1, lean=8, aim=12)
    marching = PLANTED.but(hip=-33j, lean=4, hand=-11 + 24j, rest=24 - 41j, aim=-84, spread=4)
    stalking = READY.but(hip=-31j, lean=13, aim=-13)
    return {
        "idle": breathe(PLANTED, 100, 1.1, 12),
        "ready": breathe(READY, 60, 1.4, 10),
        "walk": Gait(46, 4, 1, pace=3).clip(marching, kind["walk_speed"]),
        "chase": Gait(58, 6, 1.6, .54, pace=2).clip(stalking, kind["chase_speed"]),
        "notice": notice(tuning["enemies"]["notice"]),
        "prowl": Gait(44, 4, 1, pace=3).clip(peering, kind["walk_speed"]),
        "search": reactions.search(peering, tuning["enemies"]["search"]),
        "turn": reactions.turn(READY, kind["turn"]),
        **chief_attacks.clips(kind),
        "roar": roar(kind["roar"]),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"] or 12),
        "stagger": reactions.stagger(READY, THROWN, KNEELING, kind, .9),
        "death": death(),
        "broken": reactions.broken(READY, THROWN, BOWED, tuning["posture"]["broken"]),
        # He never leaves his arena, so these three are never seen.
        **{tag: Clip([READY], 60) for tag in ("hop", "cover", "ring")},
    }
