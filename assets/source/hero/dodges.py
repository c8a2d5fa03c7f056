"""Her two dodges, with a frame for each tick. The hip stays level, so that any low gesture can sit on these legs."""
from dataclasses import replace

from hero.pose import HILT, Clip, Hand, Legs, Upper, tween
from hero.stances import CROUCHED, KNEEL

# Forwards she coils, dives, spins once round with a leg sweeping, and slides out of it feet first.
LUNGE = Legs(2 - 10j, -19 - 3j, -15 - 8j, 130, 140, -12 - 3j, billow=.6, rush=-14)
SLIDE = Legs(-1 - 8j, 22, -7 - 1j, -40, 120, -9 - 1j, billow=.3)
DIVE = Upper(Hand(-24 - 1j), Hand(14 + 5j), 72, nod=10, face="fierce", wind=-7 - 1j, rush=-12)
SPIN = Upper(Hand(-16 + 4j), Hand(16 + 4j), 0, -1.4, face="away", sink=5, wind=-4 + 1j)
LEANING = Upper(Hand(-9 + 13j), Hand(18 - 3j), -56, nod=-6, face="fierce", wind=-6 - 2j)
DODGE = Clip(
    [Legs(-3 - 9j, 6, -10 - 1j, 0, 60, 1 - 2j), Legs(1 - 9j, 1 - 1j, -19 - 1j, 50, 80, -7, billow=.4),
     LUNGE, replace(LUNGE, near=-18 - 5j, wind=-12 - 4j, rush=-20),
     Legs(-8j, -21 - 1j, -2, 110, 20, -6, spread=.8, whirl=200), Legs(-8j, -12 - 1j, -2, 90, 20, spread=1, whirl=120),
     Legs(-8j, -19 - 1j, -2, 80, 20, spread=1, whirl=40, turned=True),
     Legs(-8j, -21 - 1j, -2, 80, 20, spread=.9, whirl=320, turned=True),
     Legs(-8j, 14, -3, -20, 30, spread=1, whirl=130), replace(SLIDE, spread=.7, whirl=50),
     *tween((0, SLIDE), (2, replace(SLIDE, wind=-9 - 3j)), (4, replace(SLIDE, near=20, wind=-6, billow=.3)),
            (5, Legs(-9j, 17, -6, -20, 40, -2)), (7, replace(KNEEL, wind=1)))],
    [Upper(Hand(-14 + 2j), Hand(2 + 10j), 52, nod=14, face="fierce", sink=2),
     replace(DIVE, near=Hand(-21 + 3j), far=Hand(10 + 8j), lean=62, wind=-4, rush=0),
     DIVE, replace(DIVE, far=Hand(11 + 10j), lean=76, wind=-7 - 3j, rush=-18),
     replace(SPIN, lean=36, sink=3, nod=6, whirl=180), replace(SPIN, lean=10, whirl=100),
     replace(SPIN, far=Hand(10 + 11j), lean=36, sink=3, face="fierce", nod=10, whirl=20, turned=True),
     replace(SPIN, far=Hand(9 + 12j), lean=40, sink=3, face="fierce", whirl=300, turned=True),
     replace(SPIN, near=Hand(-13 + 9j), lean=-20, sink=4, face="front", whirl=160),
     replace(LEANING, lean=-44, sink=2, face="front", whirl=60),
     *tween((0, LEANING), (2, replace(LEANING, lean=-62, nod=-12, far=Hand(18 - 5j), wind=-6 - 4j)),
            (4, replace(LEANING, near=Hand(-6 + 14j), lean=-42, sink=1, far=Hand(17 + 2j), wind=-3))),
     Upper(Hand(-10 + 10j), Hand(13 + 6j), 2, face="fierce", sink=4, wind=2 - 1j),
     Upper(Hand(1 + 12j), HILT, 46, 0, 10, "fierce", 2, wind=3), replace(CROUCHED, lean=48, wind=1)])

# Mid-swing she cannot turn, so a dodge away from her blade is a spring backwards: she kicks off, flies folded in two,
# and skids to a stop with one leg far behind her and her fingers on the ground.
FOLDED = Legs(-5 - 10j, 17 - 2j, 11 - 1j, 25, 40, 11 + 1j, billow=.5, rush=16)
SKID = Legs(-2 - 8j, 7, -24, 0, 50, -7 - 4j, billow=.5)
BLOWN = Upper(Hand(17 + 6j), Hand(-16 + 1j), 47, .8, 6, "fierce", 4, wind=5)
CLAWING = Upper(Hand(9 + 11j), Hand(-20 - 7j), 64, 1, face="fierce", wind=3 - 4j)
DODGE_BACK = Clip(
    tween((0, Legs(1 - 9j, 8, -6, 0, 40, -3)), (1, Legs(-4 - 10j, 16, 4 - 1j, 10, 30, 6)), (2, FOLDED),
          (4, replace(FOLDED, near=17 - 5j, far=12 - 3j, wind=11 - 1j, rush=22)),
          (5, Legs(-5 - 10j, 11 - 4j, 4 - 3j, 40, 60, 6 - 2j, rush=12)),
          (6, Legs(-4 - 10j, 5 - 4j, -8 - 4j, 40, 80, -2 - 4j)),
          (8, replace(SKID, hip=-3 - 10j, near=6 - 2j, far=-22 - 3j, wind=-6 - 4j)), (9, SKID),
          (11, replace(SKID, wind=-7 - 6j)), (14, replace(SKID, wind=-7, billow=.4)), (17, KNEEL)),
    tween((0, replace(CROUCHED, near=Hand(-4 + 10j), lean=54, face="fierce")), (2, BLOWN),
          (4, replace(BLOWN, lean=50, wind=6 - 2j)), (6, replace(BLOWN, near=Hand(12 + 9j), far=Hand(6 + 8j), lean=56)),
          (7, replace(CLAWING, far=Hand(-16 + 0j), sink=1)), (9, CLAWING),
          (12, replace(CLAWING, near=Hand(11 + 11j), lean=68, wind=1 - 5j)),
          (14, replace(CLAWING, far=Hand(-19 + 0j), wind=-2)), (17, CROUCHED)))
