"""The chief before and after the fight: he waits on his stool, rises to meet her, and is beaten to one knee."""
from enemies.chief_attacks import READY
from enemies.chief_look import BAREHEADED, SPENT
from enemies.motion import Clip, breathe, even, gather, play, settle, smooth
from enemies.pose import Pose

PLANTED = Pose(-35j, -10, 9, hand=-9 + 20j, off_hand=20 + 12j, aim=-90, let_go=1, rest=25 - 35j, both=1, spread=12)
STRUCK = READY.but(hip=-5 - 33j, lean=-18, tilt=-15, hand=-22 + 12j, aim=-108, both=0, off_hand=24 + 2j, far_toe=-25,
                   face="hurt", speed=-2 + 0j, behind=True)
THROWN = STRUCK.but(hand=-20 - 9j, aim=-135, elbow=-1, far_foot=14 - 7j, lean=-24, face="shout", behind=True)
SEATED = PLANTED.but(hip=-2 - 22j, near_foot=-19, far_foot=15, hand=-14 + 21j, rest=28 - 35j, spread=5, face="shut",
                     holding="stool", gale=.2)
BEATEN = PLANTED.but(hip=-9 - 19j, near_foot=-27, far_foot=11, near_toe=75, lean=27, tilt=15, hand=-5 + 25j,
                     rest=28 - 33j, aim=-90, spread=8, face="bowed", limp=SPENT, behind=True, holding=BAREHEADED)


def entrance() -> Clip:
    """He opens his eyes, rises, whirls the glaive twice, and drives its butt into the floor at tick 60."""
    awake = SEATED.but(face="", lean=-3, tilt=-4)
    pushing = awake.but(hip=0 - 23j, lean=14, hand=-17 + 19j)
    risen = PLANTED.but(hip=-1 - 34j, near_foot=-16, far_foot=14, lean=-4, hand=-19 + 15j, rest=25 - 52j, aim=-100,
                        slide=-10, spread=0, gale=.4, holding="stool")
    whirling = [risen.but(aim=-30 + 82.5 * frame, rest=(27, 28, 25, 23)[frame % 4] - (53, 50, 52, 55)[frame % 4] * 1j,
                          lean=(0, 6, 3, -6)[frame % 4], hand=-24 + 12j - frame * 1j, gale=.5 + frame * .04)
                .plus(hip=(1j, 2j, 1j, 0)[frame % 4]) for frame in range(8)]
    hoisted = risen.but(hip=-3 - 36j, far_foot=12 - 12j, far_toe=20, lean=-10, tilt=-12, hand=-24 + 4j, rest=21 - 66j,
                        aim=-92, slide=0, gale=.6)
    slammed = PLANTED.but(hip=-4 - 25j, near_foot=-22, far_foot=15, lean=3, hand=-31 + 6j, rest=25 - 33j, spread=9,
                          face="shout", gale=1.1, holding="horse")
    poses = play(SEATED, (awake, 2, settle), (pushing, 3, smooth), (risen, 4, smooth)) + whirling
    poses += play(hoisted.plus(aim=-30, rest=8j, far_foot=8j), (hoisted, 3, settle))
    poses += play(slammed, (slammed, 1, even), (slammed.plus(hip=2j, lean=2), 1, even),
                  (slammed.but(gale=.7), 4, smooth), (PLANTED.but(holding="horse"), 3, gather), (PLANTED, 1, even))
    return Clip(poses, 90, "waiting")


def death() -> Clip:
    """He is thrown back and loses his helmet, stumbles, props himself on the glaive, and slides down to one knee."""
    arched = THROWN.but(hip=-10 - 34j, lean=-32, tilt=-15, off_hand=22 - 14j, far_foot=11 - 9j, gale=.8,
                        holding=BAREHEADED)
    stumbling = STRUCK.but(hip=-14 - 30j, near_foot=-27, far_foot=-2, far_toe=0, lean=-6, tilt=8, hand=-6 + 20j,
                           aim=-70, speed=0j, holding=BAREHEADED)
    propped = BEATEN.but(hip=-6 - 31j, near_toe=20, lean=15, tilt=12, hand=4 + 15j, aim=-86, spread=18,
                         face="hurt", limp=0)
    defiant = propped.but(hip=-5 - 33j, lean=3, tilt=-14, aim=-90, face="shout", gale=.3)
    dropped = BEATEN.but(hip=-9 - 17j, lean=30, tilt=15, spread=9, face="hurt", limp=SPENT * .4)
    return Clip(play(STRUCK, (STRUCK, 1, even), (arched, 4, settle), (stumbling, 4, smooth), (propped, 3, smooth),
                     (defiant, 4, settle), (dropped, 4, gather), (dropped.plus(lean=5, limp=.1), 2, settle),
                     (BEATEN.plus(hip=.7j, lean=3), 4, settle), (BEATEN.plus(hip=.7j), 4, smooth)), 100, "ready")


def clips() -> dict[str, Clip]:
    return {"waiting": breathe(SEATED, 110, 1, 12), "entrance": entrance(),
            "death": death(), "kneeling": breathe(BEATEN, 130, 1.1, 10)}
