"""Her standing jump, her running leap, and their landings. In the air the hip hardly moves, so that gestures fit."""
from dataclasses import replace

from hero.pose import HILT, Clip, Hand, Legs, Upper, loop, tween
from hero.stances import STAND

# She leaves the ground as long and thin as an arrow.
STRETCHED = Legs(-25j, -3 + 2j, 1 + 2j, 85, 80, 6j, billow=.3)
ARROW = Upper(Hand(-7 + 18j), Hand(4 + 17j), -2, nod=-14, sink=-2, wind=-1 + 4j)
# The crane: one knee driven up, and one hand reaching for the sky.
KNEE_UP = Legs(-25j, -5 + 1j, 8 - 13j, 90, 75, -2 + 5j, billow=.5)
REACHING = Upper(Hand(-13 + 14j), Hand(16 - 8j), -4, -1.3, -12, sink=-1, wind=-2 + 2j)
TUCK = Legs(-2 - 25j, -1 - 16j, 3 - 17j, 70, 60, -4 + 3j, billow=.3)
CURLED = Upper(Hand(4 + 9j), Hand(7 + 8j), 36, .6, 20, "fierce", 2, wind=-3)
DROPPING = Legs(-24j, -5 - 4j, 5 + 1j, 75, 55, -8 - 5j, billow=.8)
WINGS = Upper(Hand(-16 - 6j, elbow=-1), Hand(17 - 3j), 2, -1.4, -4, sink=-1, hat=-2j, hat_tilt=-8, wind=-2 - 5j)

TAKE_OFF = Clip(tween((0, STRETCHED), (1, replace(STRETCHED, far=2 - 2j)), (2, replace(KNEE_UP, far=5 - 8j))),
                [ARROW, replace(ARROW, far=Hand(11 + 11j)), replace(REACHING, far=Hand(16 - 1j), sink=-2)])
RISE = Clip(tween((0, KNEE_UP), (2, replace(KNEE_UP, far=9 - 15j, wind=-4 + 4j)),
                  (3, replace(KNEE_UP, near=-7 - 5j, far=7 - 14j, wind=-4 + 2j))),
            tween((0, REACHING), (2, replace(REACHING, near=Hand(-16 + 10j), wind=-3 + 4j)),
                  (3, replace(REACHING, near=Hand(-16 + 8j), far=Hand(15 - 1j), lean=10, nod=0, sink=0))))
APEX = Clip(
    tween((0, replace(TUCK, hip=-25j, near=-6 - 13j, wind=-4 + 2j)), (1, TUCK),
          (4, replace(TUCK, wind=-6, billow=.4)), (6, Legs(-24j, -3 - 12j, 7 - 10j, 70, 45, -7 - 1j, billow=.6)),
          (7, replace(DROPPING, near=-5 - 8j, far=6 - 3j, wind=-8 - 3j, billow=.8))),
    tween((0, Upper(Hand(-8 + 12j), Hand(12 + 6j), 28, 0, 10, wind=-3 + 2j)), (1, CURLED),
          (3, replace(CURLED, lean=44, nod=26)), (4, replace(CURLED, wind=-3 - 2j)),
          (5, Upper(Hand(-11 + 10j), Hand(11 + 8j), 30, -.5, 12, wind=-3 - 2j)),
          (7, replace(WINGS, near=Hand(-17 + 2j), far=Hand(16 + 2j), lean=8, hat=-1j, hat_tilt=0, wind=-2 - 4j))))
FALL = Clip(loop([DROPPING, replace(DROPPING, near=-6 - 5j, wind=-9 - 3j, billow=.7)], 4),
            loop([WINGS, replace(WINGS, near=Hand(-16 - 8j, elbow=-1), hat=-3j, wind=-4 - 4j)], 4))

# A leap runs from the fastest rise to the fastest fall, so its middle is the top.
SPLIT = Legs(-23j, -23 - 14j, 23 - 16j, 155, 15, -12 - 1j, billow=.7)
SOARING = Upper(Hand(-23 - 3j), Hand(16 - 1j), 32, -1.2, face="fierce", wind=-7)
LEAP = Clip(
    tween((0, Legs(1 - 23j, -14 - 1j, 7 - 12j, 105, 60, -6 + 4j, billow=.4)),
          (2, Legs(1 - 24j, -18 - 6j, 10 - 18j, 125, 60, -9 + 3j, billow=.7)),
          (4, replace(SPLIT, near=-21 - 10j, far=18 - 16j, far_toe=25, wind=-11)), (6, SPLIT),
          (8, replace(SPLIT, near=-23 - 17j, far=23 - 17j, wind=-12 - 3j)),
          (10, replace(SPLIT, far=22 - 13j, wind=-11 - 2j)),
          (12, Legs(-23j, -18 - 13j, 18 - 7j, 140, 10, -9 - 3j, billow=.8)),
          (15, Legs(-23j, -10 - 11j, 11 - 1j, 110, 15, -8 - 4j, billow=.8))),
    tween((0, replace(SOARING, near=Hand(-17 + 13j), far=Hand(13 + 3j), lean=28, sink=-1, nod=-6, wind=-4 + 4j)),
          (2, replace(SOARING, near=Hand(-21 + 9j), far=Hand(16 - 4j), lean=32, sink=-1, nod=-8, wind=-5 + 3j)),
          (6, SOARING), (8, replace(SOARING, lean=35, wind=-7 - 3j)), (10, replace(SOARING, wind=-7 - 1j)),
          (12, replace(SOARING, near=Hand(-21 - 4j), lean=28, hat=-1j, wind=-5 - 5j)),
          (15, replace(WINGS, far=Hand(16 + 1j), lean=14, face="fierce", wind=-4 - 5j))))

# Its second half is also how she stands up from a squat.
SQUASHED = Legs(-3 - 8j, -9, 8, 25, 0, -6 - 6j, spread=1)
BOWED = Upper(Hand(-20 - 3j), Hand(7 + 10j), 54, -1.2, 14, "fierce", 2, hat=1j, wind=-2 - 5j)
LAND = Clip(
    [replace(SQUASHED, hip=-2 - 10j), SQUASHED, replace(SQUASHED, hip=-3 - 11j, near_toe=10, wind=-4, spread=.5),
     *(replace(STAND, hip=hip, wind=wind) for hip, wind in ((-2 - 15j, -3), (-1 - 19j, -1), (-22j, 0)))],
    [replace(BOWED, lean=44, hat=-1j), replace(BOWED, near=Hand(-21 + 2j), wind=-3 + 1j),
     replace(BOWED, near=Hand(-18 + 7j), lean=46, face="calm", nod=10, hat=0j, wind=-1 + 3j),
     *tween((0, Upper(Hand(-13 + 12j), Hand(8 + 13j), 32, nod=7, sink=1)), (2, Upper(Hand(-6 + 15j), HILT, 7)))])
LAND_MOVING = Clip(
    [Legs(-12j, -13 - 2j, 9, 80, 0, -8 - 5j, billow=.6), Legs(1 - 11j, -12 - 3j, 4, 90, 0, -8 - 2j, billow=.5),
     Legs(1 - 16j, -7 - 6j, -1, 80, 15, -6, billow=.2)],
    tween((0, replace(BOWED, lean=46)), (1, replace(BOWED, near=Hand(-22 + 3j), wind=-5)),
          (2, Upper(Hand(-17 + 8j), HILT, 36, face="fierce", wind=-2))))
