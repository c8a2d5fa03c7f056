"""The duelist's five moves. Each starts from a different shape: high, low, level, open-handed, and behind a wheel."""
from enemies.motion import Clip, even, gather, play, settle, smooth
from enemies.pose import Pose
from enemies.tuning import Table, attack, planted

READY = Pose(-1 - 24.6j, -9, 10, hand=14 + 9j, off_hand=-17 - 3j, aim=18, off_aim=-100, lean=0, twist=.85, far_toe=14)
LOW_GUARD = READY.but(hip=-20j, near_foot=-11, far_foot=11, far_toe=0, lean=14, hand=7 + 14j, aim=26, off_hand=-14 + 1j)


def cut(kind: Table) -> dict[str, Clip]:
    """High: he rises on one leg with the blade laid back over his head, and falls into a long step."""
    dip = READY.plus(hip=2j, lean=6).but(hand=6 + 2j, aim=-70, off_hand=3 + 9j, off_aim=0, twist=.5)
    raised = READY.but(hip=-4 - 26j, near_foot=-5, far_foot=3 - 11j, far_toe=60, lean=-6, hand=-7 - 12j, aim=-128,
                       elbow=-1, off_hand=17 + 2j, off_aim=-20, twist=0, gale=.15)
    poised = raised.but(hip=-5 - 27j, near_toe=25, far_foot=2 - 15j, lean=-12, hand=-9 - 11j, aim=-158, gale=.3)
    loosed = poised.but(hip=-24j, lean=9, hand=3 - 13j, aim=-96, twist=.5, far_foot=14 - 5j, far_toe=-10,
                        off_hand=6 + 9j, face="shout")
    blow = READY.but(hip=1 - 19j, lean=24, near_foot=-11, far_foot=20, near_toe=40, far_toe=0, twist=1, hand=12 + 7j,
                     aim=4, off_hand=-15 + 0j, off_aim=-160, face="shout", speed=3 + 0j, gale=.4)
    through = blow.but(hip=2 - 16j, lean=36, hand=8 + 14j, aim=24, off_hand=-14 - 6j, off_aim=-130)
    strike = planted(kind["cut"], play(blow, (blow, 1, even), (through, 2, settle)))
    spent = strike[-1].but(speed=0j, face="", gale=0, hand=6 + 15j, aim=20)
    return attack(kind, "cut",
                  play(READY, (dip, 2, smooth), (raised, 4, settle), (poised, 6, smooth), (loosed, 1, even)), strike,
                  play(strike[-1], (spent, 4, settle), (LOW_GUARD, 4, smooth)))


def backcut(kind: Table) -> dict[str, Clip]:
    """Low: he sinks on crossed legs with the blade behind him, and unwinds upwards onto one toe."""
    sunk = LOW_GUARD.but(hip=-3 - 14j, near_foot=-13, far_foot=8, near_toe=50, lean=30, hand=-15 + 9j, aim=170, twist=0,
                         off_hand=13 + 5j, off_aim=-50)
    wound = sunk.but(hip=-4 - 11j, lean=40, hand=-17 + 3j, aim=190, off_hand=11 + 8j, gale=.2)
    loosed = wound.but(hip=-15j, lean=26, hand=2 + 16j, aim=30, twist=.6, far_foot=15 - 2j, off_hand=-4 + 9j,
                       face="shout")
    blow = READY.but(hip=4 - 23j, lean=10, near_foot=-7, far_foot=16, near_toe=50, far_toe=0, twist=1, hand=14 + 0j,
                     aim=-24, off_hand=-14 + 8j, off_aim=150, face="shout", speed=3 + 0j, gale=.4)
    through = blow.but(hip=3 - 26j, lean=-6, hand=10 - 10j, aim=-62, near_foot=-5 - 6j, near_toe=80, far_toe=25)
    strike = planted(kind["backcut"], play(blow, (blow, 1, even), (through, 2, settle)))
    held = strike[-1].but(speed=0j, face="", gale=.1, hand=9 - 11j, aim=-78, near_foot=-10 - 10j)
    circled = READY.but(hand=10 + 2j, aim=-30, far_foot=held.far_foot, off_hand=-14 + 3j).plus(hip=-2 + 2j)
    return attack(kind, "backcut",
                  play(LOW_GUARD, (sunk, 4, settle), (wound, 7, smooth), (loosed, 1, even)), strike,
                  play(strike[-1], (held, 5, settle), (circled, 4, smooth), (READY, 3, smooth)))


def pierce(kind: Table) -> dict[str, Clip]:
    """Level: he sits back and sights along the blade like an archer, then flies behind its point."""
    drawn = READY.but(hip=-7 - 17j, near_foot=-12, far_foot=15, far_toe=-20, lean=0, hand=-14 + 5j, aim=0, twist=0,
                      off_hand=16 + 2j, off_aim=0, gale=.2, face="keen")
    taut = drawn.but(hip=-10 - 13j, far_foot=14, lean=9, hand=-19 + 4j, off_hand=18 + 2j, elbow=.5, gale=.85)
    sprung = taut.but(hip=-3 - 17j, near_toe=60, far_foot=10 - 3j, lean=38, hand=-2 + 5j, twist=.5, face="shout")
    flying = READY.but(hip=-10 - 23j, near_foot=-36 - 15j, far_foot=-30 - 6j, near_toe=130, far_toe=110, lean=68,
                       hand=15 + 2j, aim=0, twist=1, off_hand=-15 - 4j, off_aim=-170, face="shout", gale=1,
                       speed=8 + 0j)
    landed = READY.but(hip=2 - 14j, near_foot=-20, far_foot=15, near_toe=50, far_toe=0, lean=42, hand=15 + 2j, aim=2,
                       twist=1, off_hand=-14 - 5j, off_aim=-150, speed=3 + 0j, gale=.4)
    still = landed.but(speed=0j, gale=0, hand=13 + 7j, aim=12, face="shut").plus(hip=1j)
    shaken = READY.but(hip=-22j, far_foot=15, near_foot=-9, lean=9, hand=8 + 3j, aim=-50)
    return attack(kind, "pierce",
                  play(READY, (drawn, 4, settle), (taut, 10, smooth), (sprung, 1, even)),
                  [flying.plus(near_foot=frame % 2 * 1j, far_foot=-frame * .5) for frame in range(6)],
                  play(flying, (landed, 2, settle), (still, 7, settle), (shaken, 4, smooth), (READY, 3, settle)))


def dart(kind: Table) -> dict[str, Clip]:
    """Open-handed, with the sword put away behind him. He is on tiptoe, so that he can glide back as he throws."""
    lifted = READY.but(hip=-2 - 26j, near_foot=-4, far_foot=1 - 8j, near_toe=45, far_toe=70, lean=-3, hand=-6 + 15j,
                       aim=150, twist=0, off_hand=10 + 3j, off_aim=-50, holding="darts", behind=True)
    cocked = lifted.but(lean=-14, off_hand=13 - 9j, off_aim=-75, far_foot=3 - 12j, hand=-10 + 13j, aim=160, gale=.2)
    flung = cocked.but(hip=-1 - 24j, lean=14, off_hand=18 + 4j, off_aim=0, holding="", far_foot=-10 - 7j, far_toe=100,
                       near_foot=-1, hand=-14 + 7j, aim=185, face="shout", gale=.5)
    drifting = flung.but(lean=6, off_hand=16 + 8j, off_aim=25, face="", gale=0)
    return attack(kind, "dart",
                  play(READY, (lifted.but(holding=""), 2, settle), (lifted, 1, even), (cocked, 5, settle),
                       (cocked.plus(lean=-4, off_hand=-3, off_aim=-25), 4, smooth)),
                  play(flung, (flung, 1, even), (flung.plus(lean=4, off_hand=1j), 3, settle)),
                  play(flung, (drifting, 3, smooth), (READY.but(aim=60, hand=2 + 14j), 2, gather), (READY, 3, settle)))


def counter(kind: Table) -> dict[str, Clip]:
    """The blade whirls before him like a shield. Then he turns his back, and comes round with one great cut."""
    guard = READY.but(hip=-4 - 23j, near_foot=-10, far_foot=6, lean=-3, hand=17 + 6j, aim=-90, reach=.6,
                      off_hand=-16 - 7j, holding="whirl", face="keen", gale=.6)
    whirling = [guard.plus(aim=50 * frame, hip=.4j * frame) for frame in range(10)]
    away = READY.but(hip=2 - 17j, near_foot=-9, far_foot=9, lean=14, hand=13 + 9j, aim=20, off_hand=-9 + 6j,
                     turned=True, glance=True, face="keen", gale=.8)
    blow = READY.but(hip=3 - 18j, near_foot=-12, far_foot=21, near_toe=45, far_toe=0, lean=20, hand=15 + 2j, aim=-8,
                     twist=1, off_hand=-16 + 0j, off_aim=180, face="shout", speed=4 + 0j, gale=1)
    through = blow.but(hip=2 - 23j, lean=-6, hand=6 - 13j, aim=-100, off_hand=-14 + 8j, off_aim=140, far_foot=14)
    strike = play(blow, (blow, 1, even), (through, 3, settle))
    held = through.but(speed=0j, face="", gale=.1, aim=-118, hand=3 - 14j)
    return attack(kind, "counter", [*whirling, away, away.plus(hip=2j, lean=8, aim=-10)], strike,
                  play(through, (held, 4, settle), (READY, 6, smooth)))


def clips(kind: Table) -> dict[str, Clip]:
    return cut(kind) | backcut(kind) | pierce(kind) | dart(kind) | counter(kind)
