"""How the prowler moves: on all fours, like the fox whose pelt he wears."""
from collections.abc import Sequence
from math import cos, sin, tau

from enemies import reactions
from enemies.motion import (Clip, Gait, Wave, breathe, even, gather, joined, overshoot, play, settle, smooth, swaying,
                            tremble, waved, with_dust)
from enemies.pose import Pose
from enemies.prowler_look import LEVEL, Prowler
from enemies.shapes import typed
from enemies.tuning import Table, attack, planted
from pixels.canvas import Point, heading

__all__ = ["Prowler", "clips"]


def paws(pose: Pose, near: Point | None = None, far: Point | None = None) -> Pose:
    """Puts his hands at places measured from the ground, as his feet are."""
    neck = pose.hip + heading(pose.lean - 90) * typed(Prowler.torso).h + 3j
    return pose.but(hand=pose.hand if near is None else near - neck,
                    off_hand=pose.off_hand if far is None else far - neck)


CROUCH = Pose(-7 - 13j, -13, -3, hand=0j, off_hand=0j, aim=0, lean=LEVEL, near_toe=45, twist=.5)
IDLE = paws(CROUCH.but(hip=-6 - 8j, near_foot=-6, far_foot=-1, near_toe=0, lean=42), 5, 9)
READY = paws(CROUCH.but(hip=-7 - 15j, near_foot=-18, off_aim=-35), 7, 18 - 8j)
STRUCK = READY.but(hip=-7 - 14j, near_foot=-11, far_foot=3 - 2j, lean=8, tilt=-24, hand=7 + 8j, off_hand=12 + 0j,
                   aim=20, off_aim=-50, face="hurt", speed=-2 + 0j, gale=.5)
THROWN = STRUCK.but(hip=-6 - 16j, lean=-22, far_foot=7 - 7j, hand=-11 - 3j, elbow=-1, aim=-140, off_hand=11 - 7j,
                    face="shout")
DAZED = paws(IDLE.but(hip=-6 - 6j, far_foot=12 - 3j, far_toe=-60, near_foot=9, near_toe=-30, lean=-20, tilt=4, aim=-180,
                      face="hurt", gale=.3), -16, 2 - 13j).but(off_aim=20)
KNEELING = reactions.kneeling(Prowler, READY).but(hip=-3 - 9j, lean=-12, tilt=-14, hand=-9 + 13j, off_hand=10 + 11j,
                                                  aim=125, off_aim=65, near_foot=-10, far_foot=-6, far_toe=80, limp=.45)
HIDDEN = paws(CROUCH.but(hip=-7 - 6j, near_foot=-11, far_foot=-6, lean=87), 11, 15)
SPRUNG = CROUCH.but(hip=-4 - 16j, near_foot=-17 + 0j, far_foot=-11 - 3j, near_toe=95, far_toe=85, lean=40, tilt=-14,
                    hand=12 - 3j, off_hand=13 - 7j, aim=-30, off_aim=-45, speed=2 - 2j, gale=.5)
POUNCING = CROUCH.but(hip=-6 - 20j, near_foot=-15 - 17j, far_foot=-8 - 11j, near_toe=110, far_toe=70, lean=104, tilt=14,
                      hand=6 + 12j, off_hand=11 + 9j, aim=45, off_aim=30, speed=2 + 4j)


def on_all_fours(gait: Gait, pose: Pose, speed: float, lags: Sequence[float], flex: float) -> Clip:
    """`lags` are the phases of the near and far foot, then the hands. His spine rocks by `flex` degrees."""
    def at(phase: float) -> Pose:
        (near, near_toe), (far, far_toe), (hand, wrist), (off_hand, off_wrist) = (
            gait.foot((phase + lag) % 1) for lag in lags)
        body = pose.plus(hip=1j * gait.bob * cos(tau * (phase - .1)), lean=-flex * cos(tau * (phase - .22)))
        return paws(body.but(near_foot=near - 12, far_foot=far - 10, near_toe=near_toe + 25, far_toe=far_toe + 25,
                             aim=wrist * .6 * (hand.imag < 0), off_aim=off_wrist * .6 * (off_hand.imag < 0),
                             speed=complex(speed / 60)), hand + 7, off_hand + 9)
    frames = gait.stride // gait.pace
    return Clip([at(frame / frames) for frame in range(frames)], gait.stride / speed * 60, stride=gait.stride)


def idle() -> Clip:
    """He sits with his brush swishing, sniffs the air, and scratches behind his ear."""
    sniffing = paws(IDLE.but(hip=-5 - 10j, lean=26, tilt=-15, crane=1 - 2j), 5, 10 - 8j).but(off_aim=50)
    scratching = paws(IDLE.but(lean=30, tilt=14, crane=1j, hand=-9 + 2j, elbow=-1, aim=-50, face="hurt"), far=10)
    return joined(waved(breathe(IDLE, 84, .9, 14), Wave("gale", .3, 2, .25)),
                  Clip(play(IDLE, (sniffing, 3, settle)), 15),
                  swaying(sniffing, 54, 9, Wave("crane", .7 - .7j, 3), Wave("gale", .15)),
                  Clip(play(sniffing, (IDLE, 3, smooth), (scratching, 3, smooth)), 27),
                  swaying(scratching, 45, 15, Wave("hand", 2j, 5), Wave("aim", 12, 5), Wave("crane", .7j, 5)),
                  Clip(play(scratching, (IDLE, 3, smooth)), 15))


def ready() -> Clip:
    """He weaves from side to side on three legs, and his tail lashes."""
    def at(phase: float) -> Pose:
        body = READY.plus(hip=2.4 * sin(phase) + 1.4j * cos(2 * phase), lean=-6 * cos(2 * phase - .7),
                          off_aim=24 * sin(phase - 1), gale=.25 + .4 * sin(phase))
        return paws(body, 7, 18 - 8j + 3j * sin(phase - 1))
    return Clip([at(tau * frame / 16) for frame in range(16)], 48)


def stab(kind: Table) -> dict[str, Clip]:
    """Wide: he rears off his hands, with one set of claws high behind him and the other aimed at her."""
    reared = READY.but(hip=-8 - 15j, near_foot=-16, far_foot=3, near_toe=20, lean=12, hand=-13 - 6j, elbow=-1, aim=-105,
                       off_hand=14 + 5j, off_aim=-15, twist=0, gale=.3)
    taut = reared.but(hip=-11 - 14j, lean=-8, hand=-12 - 11j, aim=-70, off_hand=16 + 3j, face="shout", gale=.2)
    loosed = taut.but(hip=-4 - 17j, lean=42, hand=5 - 12j, aim=-25, off_hand=5 + 9j, twist=.5, far_foot=8 - 6j,
                      near_toe=70)
    out = READY.but(hip=-3 - 14j, near_foot=-12, far_foot=12, near_toe=70, lean=58, hand=15 + 1j, aim=0, twist=1,
                    off_hand=-12 - 2j, off_aim=-160, face="shout", speed=2.5 + 0j)
    through = out.but(hip=-1 - 11j, lean=78, hand=12 + 8j, aim=30, off_hand=-11 - 6j)
    strike = planted(kind["stab"], [out, out.towards(through, .6), through])
    spent = paws(strike[-1].but(lean=92, tilt=14, aim=0, speed=0j, face=""), 19)
    skidding = paws(spent.plus(hip=1 - 4j, lean=18, near_foot=2 - 7j, gale=.9), 20)
    return attack(kind, "stab",
                  play(READY, (HIDDEN, 1, even), (reared, 4, overshoot), (taut, 4, smooth)) + tremble(taut, 4)
                  + [loosed], strike,
                  with_dust(play(strike[-1], (skidding, 3, settle), (spent, 3, gather),
                                 (spent.plus(lean=-5, hand=1j), 2, even), (READY, 5, smooth)), 0, 20, 5))


def coil(ticks: int) -> Clip:
    """Chest on the floor, haunches and tail in the air, like a cat before it springs."""
    low = paws(CROUCH.but(hip=-10 - 13j, near_foot=-13, far_foot=-9, lean=117, tilt=-14, gale=.7), 9, 14)
    loaded = paws(low.but(hip=-12 - 9j, lean=102, face="shout", gale=1), 8, 13)
    wiggling = [paws(low.plus(hip=shake, gale=shake.real * .2), 9, 14) for shake in (1 - 1j, -1 + 1j, 1 - 1j, -1 + 1j)]
    return Clip(play(READY, (low, 3, settle)) + wiggling + play(low, (loaded, 3, smooth)) + [loaded.but(squash=.14)],
                ticks, "ready")


def tumbled(pose: Pose, degrees: float) -> Pose:
    """The whole figure, turned forwards about his middle."""
    middle, turn, ankle = -17j, heading(degrees), -4j

    def round_middle(point: Point) -> Point:
        return middle + (point - middle) * turn
    return pose.but(hip=round_middle(pose.hip), near_foot=round_middle(pose.near_foot + ankle) - ankle,
                    far_foot=round_middle(pose.far_foot + ankle) - ankle, hand=pose.hand * turn,
                    off_hand=pose.off_hand * turn).plus(lean=degrees, tilt=degrees, aim=degrees, off_aim=degrees,
                                                        near_toe=degrees, far_toe=degrees)


def vault() -> Clip:
    """Stretched as he leaves the floor, one full turn in a ball, and open again to land."""
    ball = CROUCH.but(hip=-5 - 16j, near_foot=-4 - 6j, far_foot=-1 - 6j, near_toe=50, far_toe=40, lean=45, tilt=45,
                      hand=-1 + 10j, off_hand=3 + 9j, aim=110, off_aim=80, speed=2j, gale=-.7)
    landing = ball.but(hip=-5 - 16j, near_foot=-8 - 1j, far_foot=2 - 2j, near_toe=40, far_toe=10, lean=36, tilt=0,
                       hand=-11 + 1j, off_hand=13 + 3j, aim=-170, off_aim=-10, speed=1 + 4j, gale=.8)
    return Clip([SPRUNG.but(squash=-.14),
                 SPRUNG.plus(lean=18, tilt=14, near_foot=-3 - 4j, far_foot=-2 - 5j, hand=5j, off_hand=5j),
                 *(tumbled(ball, degrees) for degrees in range(0, 360, 45)),
                 tumbled(ball.towards(landing, .5), 345), tumbled(landing, 360)], 44, "coil")


def notice(ticks: int) -> Clip:
    """All four off the floor, with his back arched and his tail on end."""
    arched = paws(CROUCH.but(hip=-7 - 21j, near_foot=-10 - 5j, far_foot=-5 - 6j, near_toe=70, far_toe=60, lean=90,
                             aim=60, off_aim=45, face="shout", gale=1), 6 - 7j, 11 - 9j)
    return Clip(play(IDLE, (IDLE.plus(hip=1j, lean=10), 1, even), (arched, 2, settle),
                     (HIDDEN.but(face="shout", gale=.6), 2, gather), (READY, 2, smooth)), ticks, "idle")


def death() -> Clip:
    """Head over heels backwards, and flat on his belly. His tail comes down last."""
    flung = THROWN.but(hip=-17j, lean=0, tilt=-15, near_foot=-4 - 1j, far_foot=7 - 5j, gale=0, face="hurt")
    over = [tumbled(flung, degrees).plus(hip=drift, near_foot=drift, far_foot=drift).plus(lean=360 * (degrees < -150))
            for degrees, drift in ((-45, -3 - 6j), (-90, -4 - 11j), (-135, -6 - 14j), (-180, -7 - 13j),
                                   (-210, -8 - 8j), (-240, -8 + 1j))]
    still = paws(CROUCH.but(hip=-13 - 4j, near_foot=-31, far_foot=-27, near_toe=110, far_toe=110, lean=90, tilt=14,
                            face="dead", limp=1), 11, 5)
    landed = still.but(gale=1, limp=0, face="hurt").plus(near_foot=4 - 10j, far_foot=4 - 14j)
    poses = [*reactions.whiplash(STRUCK)[:2], *over, landed.but(squash=.25)]
    impact = len(poses) - 1
    poses += play(landed, (landed.plus(hip=-5j, lean=-12, hand=-4j, near_foot=-3j), 3, settle),
                  (still.but(gale=1, limp=0), 2, gather), (still.but(gale=.8, limp=0), 2, even), (still, 5, smooth))
    return Clip(with_dust(poses, impact, -8, 7), 60, "ready")


def clips(tuning: Table) -> dict[str, Clip]:
    kind = tuning["prowler"]
    sniffing = paws(CROUCH.but(lean=99, tilt=15), 7, 13)
    look = IDLE.but(glance=True)
    standing = READY.but(hip=-2 - 18j, near_foot=-8, far_foot=6, lean=20, hand=6 + 9j)
    return {
        "idle": idle(),
        "ready": ready(),
        "walk": waved(on_all_fours(Gait(26, 5, 1), CROUCH.but(hip=-7 - 14j), kind["walk_speed"], (0, .5, .6, .1), 5),
                      Wave("gale", .3), Wave("crane", .8j, 2, .2)),
        "chase": on_all_fours(Gait(56, 9, 3, .27, pace=2), CROUCH.but(hip=-6 - 15j, lean=82), kind["chase_speed"],
                              (0, .9, .5, .4), 19),
        "notice": notice(tuning["enemies"]["notice"]),
        "prowl": on_all_fours(Gait(24, 3, .5), sniffing, kind["walk_speed"], (0, .5, .6, .1), 2),
        "search": Clip(play(sniffing, (sniffing.plus(hip=2, tilt=-8), 3, settle), (IDLE.but(tilt=-15), 3, smooth),
                            (look, 3, even)), tuning["enemies"]["search"] / 4, "ready"),
        "turn": Clip([READY.towards(look, .6), look], kind["turn"], "ready"),
        "coil": coil(kind["coil"]),
        "vault": vault(),
        **stab(kind),
        "hurt": reactions.hurt(READY, STRUCK, kind["hurt"]),
        "stagger": reactions.stagger(READY, THROWN, DAZED, kind, 2),
        "death": death(),
        **reactions.shared(Prowler, READY, THROWN, tuning, KNEELING, HIDDEN),
        "hop": Clip([SPRUNG, SPRUNG.towards(POUNCING, .6).but(near_foot=-21 - 12j, far_foot=-18 - 10j), POUNCING], 36,
                    "ready"),
        "ring": reactions.ring(standing, tuning["enemies"]["ringing"]),
    }
