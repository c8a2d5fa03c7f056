"""The spearman's guard, and the two attacks that start from it."""
from enemies.motion import Clip, even, gather, play, settle, smooth, with_dust
from enemies.pose import Pose
from enemies.tuning import Table, attack, planted

READY = Pose(-2 - 18.5j, -15, 12, hand=-7 + 13j, off_hand=12 + 8j, aim=-10, lean=8, both=1, spread=20, slide=4)


def jab(kind: Table) -> dict[str, Clip]:
    """Tall: he rears on one leg, sighting down the shaft over his buckler, and then runs all of it out."""
    drawn = READY.but(hip=-7 - 22j, lean=-8, hand=-12 - 5j, elbow=-1, aim=9, slide=11, both=0, off_hand=12 + 12j,
                      far_foot=6 - 3j, behind=True, flex=3)
    taut = drawn.but(hip=-13 - 23j, lean=-22, hand=-15 - 6j, aim=5, slide=12, far_foot=-11j, far_toe=50, flex=0,
                     off_hand=16 + 13j, face="shout")
    loosed = READY.but(hip=-1 - 19j, lean=16, hand=0 + 4j, aim=4, slide=0, twist=.5, both=0, far_foot=17 - 4j,
                       far_toe=-20, off_hand=12 + 9j, face="shout")
    out = READY.but(hip=7 - 15j, near_foot=-11, far_foot=25, near_toe=55, lean=46, twist=1, hand=15 - 2j, aim=0,
                    slide=7, both=0, off_hand=5 + 12j, face="shout", speed=4 + 0j)
    strike = planted(kind["jab"], [out, out.plus(flex=-3, slide=1), out.plus(flex=3, slide=1, hip=1j, hand=-1j)])
    spent = strike[-1].but(speed=0j, face="", flex=0)
    quivering = [spent.but(flex=flex, aim=index / 2) for index, flex in enumerate((-6, 5, -3, 2, -1))]
    withdrawn = READY.but(far_foot=spent.far_foot, hand=-11 + 10j, lean=-4, aim=-16, flex=4, slide=-2)
    return attack(kind, "jab",
                  play(READY, (READY.plus(hip=3 + 2j, hand=5, lean=8), 1, even), (drawn, 3, settle), (taut, 5, smooth))
                  + [taut.but(flex=flex) for flex in (1, -1, 1, -1)] + [taut.towards(loosed, .35), loosed],
                  strike,
                  with_dust(quivering + play(spent.but(aim=2), (withdrawn, 5, smooth), (READY, 3, smooth)), 0, 19, 5))


def trip(kind: Table) -> dict[str, Clip]:
    """Low: the spear wheels over his head to the floor behind him, and he drops on to one heel."""
    wheeled = READY.but(hip=-3 - 23j, lean=-6, hand=-6 - 10j, aim=-105, elbow=-1, both=0, off_hand=13 + 8j, slide=6,
                        flex=7, behind=True)
    low = wheeled.but(hip=-8 - 11j, near_foot=-12, far_foot=14, far_toe=-40, lean=22, hand=-14 + 6j, aim=-194, slide=8,
                      off_hand=13 + 9j, flex=0)
    wound = low.but(hip=-10 - 9j, lean=30, hand=-16 + 5j, aim=-190, flex=4, face="shout")
    passing = wound.but(hip=-3 - 10j, hand=-1 + 13j, aim=14, reach=.4, twist=.5, elbow=1, flex=0, behind=False)
    out = passing.but(hip=6 - 10j, near_foot=-15, far_foot=15, near_toe=70, far_toe=0, lean=50, hand=12 + 10j, aim=2,
                      reach=1, slide=8, twist=1, off_hand=3 + 6j, speed=3 + 0j, gale=.3)
    strike = planted(kind["trip"], [out.but(flex=-4), out, out.but(flex=3, reach=.96), out.but(flex=2, reach=.88)])
    spent = strike[-1].but(reach=.8, aim=7, flex=-3, speed=0j, gale=0, face="", tilt=14)
    return attack(kind, "trip",
                  play(READY, (wheeled, 3, smooth), (low, 4, settle), (wound, 5, smooth))
                  + [wound.but(flex=flex) for flex in (5, 4, 5)] + [passing],
                  strike,
                  with_dust(play(strike[-1], (spent, 2, settle), (spent.but(flex=0).plus(hip=-1j, lean=-5), 4, gather),
                                 (READY.plus(aim=-14, flex=5, hip=-3j, lean=-9), 5, smooth),
                                 (READY.but(flex=-3), 2, smooth), (READY, 1, even)), 0, 56))
