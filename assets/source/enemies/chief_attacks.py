"""The chief's seven attacks. Each wind-up reaches a silhouette of its own early, and holds it."""
from enemies.motion import Clip, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.tuning import Table, attack, planted

READY = Pose(-1 - 32j, -17, 14, hand=-9 + 23j, off_hand=16 + 14j, aim=-22, lean=6, both=1, spread=25, slide=8)
# The glaive stands in the floor while he throws.
THROWING = READY.but(let_go=1, rest=25 - 35j, aim=-84, slide=0, spread=8, behind=True)


def cleave(kind: Table) -> dict[str, Clip]:
    """Tall: the glaive goes high over his head, and he rears on one leg."""
    raised = READY.but(hip=-5 - 35j, lean=-10, hand=-5 - 20j, aim=-122, spread=-10, slide=8, elbow=-1, behind=True)
    reared = raised.but(hip=-8 - 35j, lean=-18, hand=-9 - 20j, aim=-148, far_foot=9 - 13j, far_toe=25, face="shout")
    loosed = reared.but(hip=-1 - 35j, lean=8, hand=6 - 18j, aim=-92, far_foot=20 - 6j, far_toe=-15, twist=.5, slide=0)
    cut = READY.but(hip=3 - 27j, lean=30, near_foot=-16, far_foot=25, near_toe=30, twist=.8, hand=10 + 16j,
                    aim=4, spread=-13, slide=-6, face="shout", speed=1.5 + 0j)
    buried = cut.but(hip=2 - 23j, lean=42, tilt=12, hand=6 + 20j, aim=20)
    strike = planted(kind["cleave"], [cut, buried, buried.plus(hip=1j)])
    stuck = strike[-1].but(speed=0j, face="", tilt=16)
    wrenched = READY.but(hip=-3 - 31j, lean=0, aim=-44, hand=-2 + 18j, far_foot=stuck.far_foot, spread=14)
    return attack(kind, "cleave",
                  play(READY, (READY.plus(hip=3j, lean=7, aim=18), 1, even), (raised, 3, settle), (reared, 5, settle),
                       (loosed, 1, even)),
                  strike,
                  play(strike[-1], (stuck, 2, settle), (stuck.plus(hip=-2 - 2j, lean=-8, aim=4), 2, gather),
                       (wrenched, 3, smooth), (READY, 2, smooth)))


def sweep(kind: Table) -> dict[str, Clip]:
    """Flat: he sinks to the floor with the blade laid out behind him."""
    swung_back = READY.but(hip=-34j, aim=-125, both=0, hand=-20 + 12j, lean=-3)
    low = READY.but(hip=-6 - 18j, near_foot=-19, far_foot=26, far_toe=-25, lean=24, hand=-25 + 20j, aim=-184, edge=-1,
                    both=0, off_hand=22 + 16j, slide=0)
    wound = low.but(hip=-9 - 15j, lean=30, hand=-29 + 17j, aim=-182, off_hand=16 + 28j, face="shout")
    out = low.but(hip=-16j, near_foot=-24, far_foot=17, far_toe=0, lean=22, hand=12 + 23j, aim=2, edge=1, twist=1,
                  slide=-8, off_hand=-24 + 6j, face="shout", gale=.6)
    passing = out.but(hand=-2 + 25j, reach=.4, aim=8, twist=.5, lean=10, near_foot=-14, far_foot=12)
    spent = out.but(hip=1 - 18j, lean=34, tilt=14, hand=4 + 24j, aim=8, gale=0, face="", off_hand=-20 + 12j)
    return attack(kind, "sweep",
                  play(READY, (swung_back, 1, even), (low, 3, settle), (wound, 6, smooth)),
                  [out, passing.but(turned=True), out.but(turned=True), passing, out],
                  play(out, (spent, 3, settle), (spent.plus(hip=-2j, lean=-5), 2, gather), (READY, 5, smooth)))


def lunge(kind: Table) -> dict[str, Clip]:
    """Pointed: he leans far back with the glaive at his cheek, and aims it at her like a spear."""
    _, top, _, bottom = kind["lunge"]["box"]
    speed = complex(kind["lunge"]["speed"] / 60)
    drawn = READY.but(hip=-9 - 26j, near_foot=-22, far_foot=20, far_toe=-20, lean=-8, hand=-22 - 11j, elbow=-1, aim=12,
                      slide=24, both=0, off_hand=27 + 18j, behind=True)
    taut = drawn.but(hip=-14 - 22j, lean=-14, hand=-27 - 13j, aim=11, slide=23, off_hand=30 + 16j, face="shout")
    dash = READY.but(hip=-2 - 25j, near_foot=-32 - 3j, far_foot=15 - 3j, near_toe=70, far_toe=-10, lean=46, twist=.8,
                     hand=4 + 1j * ((top + bottom) / 2 + 41), aim=0, spread=-14, slide=-15, face="shout", speed=speed)
    braced = dash.but(hip=-2 - 23j, near_foot=-22, far_foot=24, near_toe=30, far_toe=-25, lean=30, aim=7, speed=-1 + 0j,
                      hand=9 + 16j, face="")
    return attack(kind, "lunge",
                  play(READY, (drawn, 3, settle), (taut, 6, smooth),
                       (taut.plus(hip=6, lean=34, hand=9 + 24j, aim=-10, slide=-12), 1, even)),
                  [dash.plus(hip=frame % 2 * -1j, hand=frame % 2 * 1j, far_foot=frame * .6 + frame * .4j)
                   for frame in range(6)],
                  play(dash, (braced.plus(lean=12), 2, settle), (braced.but(speed=0j, aim=16, tilt=14), 4, smooth),
                       (READY, 5, smooth)))


def knives(kind: Table) -> dict[str, Clip]:
    """The glaive is planted, and a fan of three blades opens behind him."""
    def cocked(left: int) -> Pose:
        return THROWING.but(hip=-3 - 27j, lean=8, hand=-30 - 1j, elbow=-1, off_aim=-135, holding=f"knives{left}")

    def flung(left: int) -> Pose:
        return cocked(left).but(hip=1 - 25j, lean=27, hand=20 + 12j, elbow=1, twist=1, off_aim=40, face="shout")

    def volley(left: int) -> list[Pose]:
        between = flung(left).but(hand=12 + 20j, lean=30)
        return [flung(left), between, *(play(between, (cocked(left), 2, settle)) if left else [between] * 2)]

    belt = THROWING.but(hand=2 + 19j, lean=14, tilt=14)
    return attack(kind, "knives",
                  play(READY, (belt, 2, settle), (cocked(3), 3, settle),
                       (cocked(3).plus(hip=-3 + 1j, lean=-8, hand=-2j, off_aim=-14), 4, smooth)),
                  volley(2) + volley(1) + volley(0),
                  play(volley(0)[-1], (THROWING.but(hand=2 + 22j, lean=14), 3, smooth), (READY, 4, smooth)))


def leap(kind: Table) -> dict[str, Clip]:
    """Small: he crouches into a ball under his rising cape, looking up, with the glaive upright."""
    ahead, up = kind["leap"]["speed"] / 90, kind["leap_speed"] / 60
    crouched = READY.but(hip=-4 - 17j, near_foot=-12, far_foot=10, lean=34, tilt=-16, hand=11 + 10j, aim=-88, spread=10,
                         slide=6, twist=.6, gale=.5)
    loaded = crouched.but(hip=-5 - 13j, lean=44, gale=1, near_toe=30, face="shout", hand=9 + 8j, slide=12)
    rising = READY.but(hip=-37j, near_foot=-10 + 0j, far_foot=9 - 15j, near_toe=70, far_toe=40, lean=6, tilt=-16,
                       hand=4 - 15j, aim=-100, spread=-12, twist=.3, speed=complex(ahead, -up), behind=True)
    top = rising.but(hip=-32j, near_foot=-20 - 16j, far_foot=6 - 15j, lean=-18, tilt=0, hand=-10 - 17j, aim=-168,
                     elbow=-1, twist=0, slide=6, speed=complex(ahead), face="shout")
    diving = top.but(near_foot=-20 - 9j, far_foot=14 - 3j, far_toe=0, lean=20, tilt=14, hand=8 - 16j, aim=-85, twist=.6,
                     speed=complex(ahead, up))
    slam = READY.but(hip=-4 - 16j, near_foot=-24, far_foot=13, near_toe=70, lean=46, tilt=18, hand=0 + 15j, aim=32,
                     spread=-13, slide=-21, twist=.8, face="shout", gale=.8)
    crouching = slam.but(gale=0, face="", hip=-4 - 18j)
    grounded = attack(kind, "leap", play(READY, (READY.plus(hip=-2j, aim=-12), 1, even), (crouched, 3, settle),
                                         (loaded, 5, smooth)),
                      [slam, slam.plus(hip=2j, lean=4, hand=-3j), slam.plus(hip=1j, lean=2, hand=-2j)],
                      play(slam, (crouching, 4, settle), (crouching.plus(lean=-10, tilt=-18, hand=4 + 3j), 3, smooth),
                           (READY, 5, smooth)), strike_after="air")
    air = Clip(play(rising, (rising, 2, even), (top, 4, smooth), (diving, 4, gather)), 44, "leap_wind_up")
    return {"leap_wind_up": grounded["leap_wind_up"], "leap_air": air, **grounded}


def firepot(kind: Table) -> dict[str, Clip]:
    """He leaves the glaive standing behind him, and hoists a burning pot in both hands."""
    fetched = THROWING.but(hip=-2 - 28j, rest=-31 - 33j, aim=-96, both=0, hand=4 + 17j, off_hand=17 + 15j, lean=14,
                           holding="pot")
    aloft = fetched.but(hip=-2 - 34j, lean=-5, tilt=-8, hand=-7 - 20j, elbow=-1, off_hand=6 - 21j)
    drawn = aloft.but(hip=-5 - 32j, lean=-18, hand=-13 - 18j, off_hand=-1 - 22j, far_toe=-25, face="shout")
    lobbed = fetched.but(hip=3 - 32j, lean=20, hand=20 - 4j, off_hand=22 - 10j, twist=.7, near_toe=40, face="shout",
                         holding="")
    through = lobbed.but(hip=4 - 28j, lean=32, hand=13 + 18j, off_hand=20 + 12j, face="")
    retrieving = fetched.but(hip=-4 - 32j, lean=-6, hand=-23 + 12j, holding="")
    return attack(kind, "firepot", play(READY, (fetched, 2, settle), (aloft, 3, settle), (drawn, 5, smooth)),
                  play(lobbed, (lobbed, 1, even), (through, 2, smooth)),
                  play(through, (through.plus(hand=-8 + 3j), 1, even), (retrieving, 3, smooth), (READY, 4, smooth)))


def punish(kind: Table) -> dict[str, Clip]:
    """A bull: head down and one fist on the floor, the blade high behind him. It scoops upwards as he stops."""
    speed = complex(kind["punish"]["speed"] / 60)
    pawing = READY.but(hip=-8 - 25j, near_foot=-30, far_foot=6, near_toe=55, lean=62, tilt=10, hand=-24 - 10j, elbow=-1,
                       aim=-140, edge=-1, slide=0, both=0, off_hand=8 + 32j, face="shout", gale=.7, behind=True)
    set_off = pawing.but(hip=-11 - 27j, lean=76, tilt=18, hand=-22 - 14j, aim=-128, off_hand=5 + 30j, gale=1)
    charge = READY.but(hip=-4 - 24j, near_foot=-36 - 8j, far_foot=10 - 6j, near_toe=90, far_toe=30, lean=68, tilt=20,
                       twist=.8, hand=-8 + 19j, aim=-14, edge=-1, spread=14, slide=-7, face="shout", speed=speed)
    other_foot = charge.but(near_foot=6 - 4j, far_foot=-32 - 10j, near_toe=10, far_toe=90)
    passing = charge.but(near_foot=-12 + 0j, far_foot=-10 - 12j, near_toe=40, far_toe=70).plus(hip=2j)
    tossed = READY.but(hip=-33j, near_foot=-20, far_foot=22, far_toe=-25, lean=-12, tilt=-20, hand=14 - 8j, aim=-72,
                       edge=-1, spread=-12, slide=0, twist=.7, face="shout", speed=-1 + 0j)
    winded = READY.but(hip=-3 - 25j, far_foot=22, lean=30, tilt=22, hand=0 + 22j, aim=14, spread=14, slide=0)
    return attack(kind, "punish",
                  play(READY, (pawing, 2, settle), (set_off, 5, smooth),
                       (charge.but(speed=0j, near_foot=-30, far_foot=6, aim=-50), 1, even)),
                  [charge, passing, other_foot, passing.but(near_foot=-10 - 12j, far_foot=-12 + 0j)] * 2,
                  play(charge, (tossed, 2, settle), (tossed.plus(aim=-14, lean=-4).but(speed=0j), 2, settle),
                       (winded, 3, smooth), (winded.plus(hip=1j), 2, even), (READY, 3, smooth)))


def clips(kind: Table) -> dict[str, Clip]:
    return cleave(kind) | sweep(kind) | lunge(kind) | knives(kind) | leap(kind) | firepot(kind) | punish(kind)
